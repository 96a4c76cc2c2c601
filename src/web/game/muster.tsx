import { sideName } from '../board/things.ts';
import { type Option, Radios } from '../controls/choices.tsx';
import { Fold } from '../controls/containers.tsx';
import { numbered } from '../forces/copies.ts';
import { ForcePicker } from '../forces/force-picker.tsx';
import { useKept } from '../state/kept.ts';
import { forcesAwaited, type Seat } from './seat.ts';
import { useGameWords } from './words.ts';

/** A side submits its force, and may replace it until all are in. A judge submits for any side that has yet to. */
export function Muster({ seat }: { seat: Seat }) {
  const { role, game, events, write, storeAs } = seat;
  const { muster: words } = useGameWords();
  const awaited = forcesAwaited(game);
  const [picked, pick] = useKept(`${storeAs}:muster`, '');
  const side = role === 'judge' ? (awaited.find((id) => id === picked) ?? awaited[0]) : seat.side;
  if (side === undefined || awaited.length === 0) return null;

  const picker = (
    <ForcePicker
      key={side}
      ruleset={game.ruleset}
      limit={game.forces?.limit}
      storeAs={`${storeAs}:force:${side}`}
      onForce={(models) => write('forces', { models: numbered(models), side })}
    />
  );
  if (!awaited.includes(side))
    return (
      events.some(({ payload }) => payload.side === side) && (
        <section class="card">
          <Fold title={words.replace}>{picker}</Fold>
        </section>
      )
    );
  const options = awaited.map((id): Option => [id, sideName(game.board, id)]);
  return (
    <section class="card stack muster">
      <h2>{words.title}</h2>
      {role === 'judge' && (
        <Radios look="segments" label={words.whose} options={options} value={side} onChange={(id) => pick(() => id)} />
      )}
      {picker}
    </section>
  );
}
