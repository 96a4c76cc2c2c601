/** The forms that leave the board alone. */

import type { Writes } from '../../api/games.ts';
import { TextField } from '../../controls/text-field.tsx';
import { typedFaces, typedNumber } from '../../words/numbers.ts';
import { openCallsIn } from '../seat.ts';
import { useRoleWords } from './words.ts';
import { type FormProps, useFields, WriteForm } from './write-form.tsx';

export function CallForm(props: FormProps) {
  const { call: words } = useRoleWords();
  const draft = useFields(props, 'call');
  const text = draft.field('/text');
  const send = () => props.seat.write('notes', { kind: 'judge-call', text: text.value.trim() || words.usual });
  return (
    <WriteForm draft={draft} label={words.send} send={send}>
      <TextField label={words.text} rows={3} {...text} />
    </WriteForm>
  );
}

export function RulingForm(props: FormProps) {
  const { seat, about: replyTo } = props;
  const { ruling: words } = useRoleWords();
  const draft = useFields(props, 'ruling');
  const text = draft.field('/text');
  // A ruling on no one call closes them all, and must not close one that the judge has yet to see.
  const seen = replyTo === undefined ? seat.game.seq : undefined;
  const calls = seen ? openCallsIn(seat.events, seat.game) : seat.events.filter(({ seq }) => seq === replyTo);
  const send = () => seat.write('notes', { kind: 'ruling', text: text.value, replyTo }, seen);
  return (
    <WriteForm draft={draft} label={words.send} needs={[text]} send={send}>
      {replyTo === undefined && <p>{words.closesAll}</p>}
      {calls.map((call) => (
        <p key={call.seq}>{call.text}</p>
      ))}
      <TextField label={words.text} rows={3} {...text} />
    </WriteForm>
  );
}

export function RollForm(props: FormProps) {
  const { roll: words } = useRoleWords();
  const draft = useFields(props, 'roll');
  const [label, faces] = [draft.field('/label'), draft.field('/faces')];
  const [die, count] = [draft.field('/die', '6'), draft.field('/count', '1')];
  const real = typedFaces(faces.value);
  // What is not a number goes as it is, and comes back as the API's error.
  const body = { label: label.value, die: typedNumber(die.value), count: typedNumber(count.value), faces: real };
  const send = () => props.seat.write('rolls', body as Writes['rolls']);
  return (
    <WriteForm draft={draft} label={real ? words.record : words.send} needs={[label, die]} send={send}>
      <TextField label={words.label} {...label} />
      <div class="fields">
        <TextField label={words.count} inputMode="numeric" {...count} />
        <TextField label={words.die} inputMode="numeric" {...die} />
      </div>
      <TextField label={words.faces} inputMode="decimal" {...faces} />
    </WriteForm>
  );
}
