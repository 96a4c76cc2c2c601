/** The next thing to press, kept under the thumb: roll, answer, go on, undo. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Need, Point, Ruling, Schemas } from '../api/types.ts';
import { Faults } from '../controls/faults.tsx';
import { TextField } from '../controls/text-field.tsx';
import { useWords } from '../words/language.ts';
import { typedNumber } from '../words/numbers.ts';
import { freshSeed, type Position } from './position.ts';
import { Priced } from './priced.tsx';
import type { Change } from './use-history.ts';
import type { Table } from './use-table.ts';

export const FACES = '/dice/faces';

function FacesForm({ need: { count = 1, die = 0 }, onFaces }: { need: Need; onFaces(faces: number[]): void }) {
  const words = useWords();
  const [text, setText] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    // What is not a number goes as it is, and comes back as the API's error.
    onFaces((text.match(/[^\s,;]+/g) ?? []).map(typedNumber) as number[]);
  };
  return (
    <form class="row faces" onSubmit={submit}>
      <TextField
        label={words.table.faces(count, die)}
        pointer={FACES}
        inputMode="numeric"
        value={text}
        onChange={setText}
      />
      <button type="submit" class="primary">
        {words.table.enter}
      </button>
    </form>
  );
}

function Options({
  need,
  point,
  onAnswer,
}: {
  need: Need;
  point?: Point;
  onAnswer(answer: Schemas['AnswerOrOption']): void;
}) {
  const words = useWords();
  return (
    <fieldset class="options">
      <legend>{need.text}</legend>
      {need.options?.map(({ id, text, ap, special, weapon, mode }) => (
        <button key={text} type="button" onClick={() => onAnswer({ option: id, special, weapon, mode })}>
          <Priced text={text} ap={ap} />
        </button>
      ))}
      {point && (
        <button type="button" onClick={() => onAnswer({ point })}>
          {words.table.here}
        </button>
      )}
      {point && <p class="muted">{words.table.pickPoint}</p>}
    </fieldset>
  );
}

interface Props {
  table: Table;
  /** The marker's place, while a choice of a point is open. */
  point?: Point;
  change: Change;
  undo?(): void;
}

export function Dock({ table: { position, shown, preview, ruling }, point, change, undo }: Props) {
  const words = useWords();
  const check = preview.problem ? undefined : preview.value?.check;
  const { need, status, dice }: Partial<Ruling> = ruling.value ?? {};
  const send = (more: Partial<Position>) => {
    // A second press must not answer the question that the first one brings.
    if (!ruling.isStale) change({ ...position, ...more });
  };

  // The pressed button gives way to the next, and the keyboard must not lose its place.
  const dock = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body || dock.current?.contains(document.activeElement);
    if (position.dice && isLost)
      dock.current?.querySelector<HTMLElement>('input, .options button, .primary')?.focus({ preventScroll: true });
  }, [ruling.value]);

  const faceFault = ruling.problem?.errors?.find(({ pointer }) => pointer.startsWith(FACES));
  return (
    <div class="dock stack" ref={dock}>
      {need?.type === 'roll' && (
        <Faults.Provider value={faceFault && [{ ...faceFault, pointer: FACES }]}>
          <FacesForm
            key={dice?.faces?.length}
            need={need}
            onFaces={(faces) => send({ dice: { faces: [...(dice?.faces ?? []), ...faces] } })}
          />
        </Faults.Provider>
      )}
      {need?.id !== undefined && (
        <Options
          need={need}
          point={point}
          onAnswer={(answer) => send({ dice, choices: { ...position.choices, [need.id ?? '']: answer } })}
        />
      )}
      <div class="row">
        <button type="button" disabled={!undo} onClick={undo}>
          {words.table.undo}
        </button>
        {!position.dice && (
          <>
            <button type="button" class="grow" disabled={!check?.need} onClick={() => send({ dice: { faces: [] } })}>
              {words.table.realDice}
            </button>
            <button
              type="button"
              class="primary grow"
              disabled={check?.status !== 'legal'}
              onClick={() => send({ dice: { seed: freshSeed() } })}
            >
              {check?.status === 'legal' && !check.need ? words.table.play : words.table.roll}
            </button>
          </>
        )}
        {status === 'resolved' && !ruling.problem && (
          <button type="button" class="primary grow" onClick={() => ruling.isStale || change(shown)}>
            {words.table.goOn}
          </button>
        )}
      </div>
    </div>
  );
}
