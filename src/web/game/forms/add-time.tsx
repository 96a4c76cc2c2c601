import { nameOf } from '../../board/things.ts';
import { TextField } from '../../controls/text-field.tsx';
import { secondsIn, typedNumber } from '../../words/numbers.ts';
import { useRoleWords } from './words.ts';
import { type FormProps, useFields, WriteForm } from './write-form.tsx';

function typedSeconds(minutes: string): number {
  const typed = typedNumber(minutes);
  // What is not a number goes as it is, and comes back as the API's error.
  return (typeof typed === 'number' ? secondsIn(typed) : typed) as number;
}

export function AddTimeForm(props: FormProps) {
  const { game, write } = props.seat;
  const { time: words, anyReason } = useRoleWords();
  const draft = useFields(props, 'time');
  const reason = draft.field('/reason');
  const sideFields = game.sides.map((side) => ({ side, field: draft.field(`/add/${side.id}`) }));
  const typed = sideFields.filter(({ field }) => field.value.trim() !== '');
  const add = Object.fromEntries(typed.map(({ side, field }) => [side.id, typedSeconds(field.value)]));
  const send = () => write('clock', { add, reason: reason.value.trim() || undefined });
  return (
    <WriteForm draft={draft} label={words.send} needs={[typed[0]?.field ?? { value: '' }]} send={send}>
      <div class="fields">
        {sideFields.map(({ side, field }) => (
          <TextField key={side.id} label={words.minutes(nameOf(side))} inputMode="decimal" {...field} />
        ))}
      </div>
      <TextField label={anyReason} {...reason} />
    </WriteForm>
  );
}
