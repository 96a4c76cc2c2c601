/** The forms that end a game. */

import type { Writes } from '../../api/games.ts';
import { nameOf } from '../../board/things.ts';
import { type Option, Radios } from '../../controls/choices.tsx';
import { TextField } from '../../controls/text-field.tsx';
import { RuleLink } from '../../ruling/rulebook.tsx';
import { typedNumber } from '../../words/numbers.ts';
import { useRoleWords } from './words.ts';
import { type FormProps, useFields, WriteForm } from './write-form.tsx';

type Outcome = [body: Writes['result'], text: string];

/** A side proposes it, and a judge declares it. */
export function ResultForm(props: FormProps) {
  const { game, role, write } = props.seat;
  const { result: words, anyReason, ...titles } = useRoleWords();
  const own = titles[role === 'judge' ? 'declare' : 'propose'];
  const draft = useFields(props, 'result');
  const [outcome, reason] = [draft.field('/outcome'), draft.field('/reason')];
  const scores = game.sides.map((side) => ({ side, field: draft.field(`/scores/${side.id}`) }));
  const outcomes: Outcome[] = [
    ...(game.board.models.length > 0 ? [[{ scoreNow: true }, words.scoreNow] satisfies Outcome] : []),
    ...game.sides.map((side): Outcome => [{ winner: side.id }, words.wins(nameOf(side))]),
    [{ draw: true }, words.draw],
    [{ void: true }, words.void],
  ];
  const chosen: Writes['result'] = JSON.parse(outcome.value || '{}');

  function send() {
    const typed = scores.filter(({ field }) => field.value.trim() !== '');
    const given = Object.fromEntries(typed.map(({ side, field }) => [side.id, typedNumber(field.value) as number]));
    const stated = { scores: typed.length > 0 ? given : undefined, reason: reason.value.trim() || own.usual };
    return write('result', chosen.scoreNow ? chosen : { ...chosen, ...stated }, game.seq);
  }
  const options = outcomes.map(([body, text]): Option => [JSON.stringify(body), text]);
  return (
    <WriteForm draft={draft} label={own.send} needs={[outcome]} send={send}>
      <Radios look="rows" label={words.outcome} options={options} {...outcome} />
      {chosen.scoreNow && (
        <p class="muted">
          {words.howScored} <RuleLink id="victory" />
        </p>
      )}
      {outcome.value && !chosen.scoreNow && (
        <>
          <div class="fields">
            {scores.map(({ side, field }) => (
              <TextField key={side.id} label={words.score(nameOf(side))} inputMode="decimal" {...field} />
            ))}
          </div>
          <TextField label={anyReason} {...reason} />
        </>
      )}
    </WriteForm>
  );
}

export function ConcedeForm(props: FormProps) {
  const { concede: words } = useRoleWords();
  const send = () => props.seat.write('result', { concede: true });
  return (
    <WriteForm draft={useFields(props, 'concede')} label={words.send} send={send}>
      <p>{words.warning}</p>
    </WriteForm>
  );
}

export function SealForm(props: FormProps) {
  const { game, write } = props.seat;
  const { seal: words } = useRoleWords();
  return (
    <WriteForm draft={useFields(props, 'seal')} label={words.send} send={() => write('seal', {}, game.seq)}>
      <p>{words.warning}</p>
    </WriteForm>
  );
}
