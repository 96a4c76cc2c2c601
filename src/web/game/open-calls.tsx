import { useOpenForm } from './role-menu.tsx';
import { isOwn, openCallsIn, type Seat } from './seat.ts';
import { useGameWords } from './words.ts';
import { WriteButton } from './write-button.tsx';

/** The calls that wait for a judge, who answers them here. */
export function OpenCalls({ seat }: { seat: Seat }) {
  const [words, openForm] = [useGameWords(), useOpenForm()];
  return openCallsIn(seat.events, seat.game).map((call) => (
    <section key={call.seq} class="card news call">
      <p role="status">{call.text}</p>
      {seat.role === 'judge' && (
        <button type="button" class="primary" onClick={() => openForm('ruling', call.seq)}>
          {words.answerCall}
        </button>
      )}
      {seat.role === 'side' && isOwn(seat, call) && !seat.game.clock && (
        <WriteButton label={words.withdrawCall} send={() => seat.write('withdrawals', { of: call.seq })} />
      )}
    </section>
  ));
}
