/** The ways to answer what a ruling waits for. */

import { useEffect } from 'preact/hooks';
import type { Need, Point } from '../api/types.ts';
import { distanceBetween } from '../board/things.ts';
import { TextField } from '../controls/text-field.tsx';
import { keep, useKept } from '../state/kept.ts';
import { typedFaces } from '../words/numbers.ts';
import type { Reply } from './play.ts';
import { Priced } from './priced.tsx';
import { usePlayWords } from './words.ts';

interface Props {
  need: Need;
  /** It tells this question from the next, which may read alike. */
  questionKey: string;
  /** The marker's place, for a question that is answered on the board. */
  point?: Point;
  isBusy: boolean;
  onReply(reply: Reply): void;
}

function Faces({ need: { count = 1, die = 0 }, questionKey, isBusy, onReply }: Props) {
  const words = usePlayWords();
  const storeAs = `faces:${questionKey}`;
  const [text, setText] = useKept(storeAs, '');
  // What is typed outlasts a reload, but not its question.
  useEffect(() => () => keep(storeAs, undefined), []);
  const typed = typedFaces(text);
  const submit = (event: Event) => {
    event.preventDefault();
    // What is not a number goes as it is, and comes back as the API's error.
    if (typed) onReply({ faces: typed as number[] });
  };
  return (
    <form class="row faces" onSubmit={submit}>
      <TextField
        label={words.faces(count, die)}
        inputMode={count > 1 ? 'decimal' : 'numeric'}
        value={text}
        onChange={(typing) => setText(() => typing)}
      />
      <button type="submit" class="primary" disabled={isBusy || !typed}>
        {words.enter}
      </button>
    </form>
  );
}

/** The face of the direction die that points from one place toward another. */
function faceToward(from: Point, to: Point, die: number): number {
  const turns = Math.atan2(to.y - from.y, to.x - from.x) / (2 * Math.PI);
  return (Math.round(turns * die) + die) % die || die;
}

function Direction({ need: { from, die = 0 }, point, isBusy, onReply }: Props) {
  const words = usePlayWords();
  const face = from && point && distanceBetween(from, point) > 0 ? faceToward(from, point, die) : undefined;
  return (
    <div class="options">
      <p class="muted">{words.pickDirection}</p>
      <button
        type="button"
        class="primary"
        disabled={isBusy || !face}
        onClick={() => face && onReply({ faces: [face] })}
      >
        {words.thisWay}
      </button>
    </div>
  );
}

function Options({ need: { id = '', options = [] }, point, isBusy, onReply }: Props) {
  const words = usePlayWords();
  return (
    <div class="options">
      {options.map(({ id: option, text, ap, special, weapon, mode }) => (
        <button
          key={text}
          type="button"
          disabled={isBusy}
          onClick={() => onReply({ choices: { [id]: { option, special, weapon, mode } } })}
        >
          <Priced text={text} ap={ap} />
        </button>
      ))}
      {point && <p class="muted">{words.pickPoint}</p>}
      {point && (
        <button
          type="button"
          class="primary"
          disabled={isBusy}
          onClick={() => onReply({ choices: { [id]: { point: { x: point.x, y: point.y } } } })}
        >
          {words.here}
        </button>
      )}
    </div>
  );
}

function Consent({ isBusy, onReply }: Props) {
  const words = usePlayWords();
  return (
    <div class="row">
      <button type="button" class="grow" disabled={isBusy} onClick={() => onReply({ accept: false })}>
        {words.decline}
      </button>
      <button type="button" class="primary grow" disabled={isBusy} onClick={() => onReply({ accept: true })}>
        {words.accept}
      </button>
    </div>
  );
}

export function Question(props: Props) {
  const { type, from } = props.need;
  if (type === 'roll') return from ? <Direction {...props} /> : <Faces {...props} />;
  if (type === 'consent') return <Consent {...props} />;
  return type === 'choice' ? <Options {...props} /> : null;
}
