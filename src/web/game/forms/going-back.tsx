/** The forms that undo something. */

import type { GameEvent } from '../../api/types.ts';
import { nameOf } from '../../board/things.ts';
import { type Option, SelectField } from '../../controls/choices.tsx';
import { TextField } from '../../controls/text-field.tsx';
import { isOwn, type Seat } from '../seat.ts';
import { useRoleWords } from './words.ts';
import { type FormProps, useFields, WriteForm } from './write-form.tsx';

const LONGEST_OPTION = 90;

/** The newest first. No revert goes back past the forces. */
export function earlierEvents({ events }: Seat): GameEvent[] {
  const shown = events.findLastIndex(({ type }) => type === 'force');
  return events.slice(Math.max(0, shown), -1).reverse();
}

const optionOf = ({ seq, text }: GameEvent): Option => [
  `${seq}`,
  `${seq}. ${text.length > LONGEST_OPTION ? `${text.slice(0, LONGEST_OPTION)}…` : text}`,
];

const MOST_TOLD = 2;

/** What going back to an event would undo. Rolls are told before all else, since they would be rolled again. */
export function Undone({ events, revertTo }: { events: GameEvent[]; revertTo: number }) {
  const { revert: words } = useRoleWords();
  const undone = events
    .slice(revertTo)
    .filter(({ payload, rolls, revertedBy }) => !revertedBy && (payload.patch ?? payload.result ?? rolls?.length));
  if (undone.length === 0) return null;
  const rolled = undone.filter(({ rolls }) => rolls?.length);
  const told = (rolled.length > 0 ? rolled : undone).slice(-MOST_TOLD);
  const dice = rolled.flatMap(({ rolls }) => rolls).length;
  const texts = told.map(({ text }) => text).join(' ');
  return <p class="muted">{words.undoes(undone.length, dice, told.length < undone.length ? `… ${texts}` : texts)}</p>;
}

/** A side asks the others, and a judge does it. */
export function GoBackForm(props: FormProps) {
  const { seat, about } = props;
  const words = useRoleWords();
  const draft = useFields(props, 'back');
  const isJudge = seat.role === 'judge';
  const earlier = earlierEvents(seat);
  const toUndo = seat.events.findLast((event) =>
    isJudge ? event.type === 'action' || event.payload.result : event.type === 'action' && isOwn(seat, event),
  );
  const usual = earlier.find(({ seq }) => seq === (about ?? (toUndo?.seq ?? 0) - 1)) ?? earlier[0];
  const { sides, clock } = seat.game;
  const outOfTime = sides.filter(({ id }) => clock?.left?.[id] === 0).map(nameOf);
  const [to, reason] = [draft.field('/revertTo', `${usual?.seq}`), draft.field('/reason')];
  const revertTo = Number(to.value);
  function send() {
    // The usual event follows the game, and a second try must name the one that the first did.
    to.onChange(to.value);
    return isJudge
      ? seat.write('corrections', { revertTo, reason: reason.value }, seat.game.seq)
      : seat.write('takebacks', { revertTo, reason: reason.value.trim() || undefined }, seat.game.seq);
  }
  return (
    <WriteForm
      draft={draft}
      label={words[isJudge ? 'revert' : 'takeback'].send}
      needs={isJudge ? [reason] : []}
      send={send}
    >
      <SelectField label={words.revert.to} options={earlier.map(optionOf)} {...to} />
      <Undone events={seat.events} revertTo={revertTo} />
      {outOfTime.length > 0 && <p class="fault">{words.revert.outOfTime(outOfTime.join(', '))}</p>}
      <TextField label={isJudge ? words.reason : words.anyReason} {...reason} />
    </WriteForm>
  );
}

export function CancelForm(props: FormProps) {
  const { game, write } = props.seat;
  const words = useRoleWords();
  const draft = useFields(props, 'cancel');
  const reason = draft.field('/reason');
  const send = () => write('corrections', { cancel: true, reason: reason.value }, game.seq);
  return (
    <WriteForm draft={draft} label={words.cancel.send} needs={[reason]} send={send}>
      <p>{game.pending?.need.text}</p>
      <TextField label={words.reason} {...reason} />
    </WriteForm>
  );
}
