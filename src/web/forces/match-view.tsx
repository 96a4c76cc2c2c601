import type { Board } from '../api/types.ts';
import { useCommand } from '../api/use-command.ts';
import { colorOf, sideName } from '../board/things.ts';
import { bringIntoView, ProblemNotice } from '../controls/faults.tsx';
import { WithRulebook } from '../ruling/rulebook.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { type Address, amend } from '../state/address.ts';
import { useKept } from '../state/kept.ts';
import { openOnTable } from '../table/opening.ts';
import { withForce } from './copies.ts';
import { ForceCheck } from './force-check.tsx';
import { ForcePicker } from './force-picker.tsx';
import { type MatchTerms, MatchTermsFields, useMatchTerms } from './match-terms.tsx';
import { useForce } from './use-force.ts';
import { useForceWords } from './words.ts';

/** A confirmed force is still checked, since the limit may change after it. */
function useSide({ ruleset, limit, sides }: MatchTerms, index: number) {
  const id = sides[index]?.side.id ?? '';
  const terms = { ruleset, limit: limit || undefined, storeAs: `match:${id}` };
  const [isConfirmed, setConfirmed] = useKept(`confirmed:${ruleset}:${id}`, false);
  return { id, terms, force: useForce(terms), isConfirmed, confirm: (is: boolean) => setConfirmed(() => is) };
}

function SideCard({ board, side }: { board: Board; side: ReturnType<typeof useSide> }) {
  const words = useForceWords();
  const { id, terms, force, isConfirmed, confirm } = side;
  return (
    <section class="card stack" aria-label={sideName(board, id)}>
      <div class="spread">
        <h2>
          <span class="side-badge" data-color={colorOf(board, id)}>
            {sideName(board, id)}
          </span>
        </h2>
        {isConfirmed && (
          <button type="button" ref={bringIntoView} onClick={() => confirm(false)}>
            {words.change}
          </button>
        )}
      </div>
      {isConfirmed ? <ForceCheck force={force} /> : <ForcePicker {...terms} onForce={async () => confirm(true)} />}
    </section>
  );
}

/** From a scenario and two forces to a Table that is ready to deploy: `#/match?ruleset=…`. */
export function MatchView({ parameters }: Address) {
  const words = useForceWords();
  const terms = useMatchTerms(parameters.ruleset, 'match');
  const { ruleset, board, limit } = terms;
  const api = useRulings(ruleset);
  const sides = [useSide(terms, 0), useSide(terms, 1)];
  const starting = useCommand(terms.draft);
  const isReady = !Number.isNaN(limit) && sides.every(({ force, isConfirmed }) => isConfirmed && force.isReady);

  async function start(empty: Board) {
    const full = sides.reduce((before, { id, force }) => withForce(before, id, force.models), empty);
    openOnTable({ ruleset, board: await api.validate(full) });
  }

  return (
    <WithRulebook ruleset={ruleset}>
      <div class="column">
        <section class="card stack">
          <h2>{words.newMatch}</h2>
          <MatchTermsFields terms={terms} onRuleset={(id) => amend('match', { ruleset: id })} />
        </section>
        {board && (
          <>
            {sides.map((side) => (
              <SideCard key={`${ruleset}:${side.id}`} board={board} side={side} />
            ))}
            {!isReady && <p class="muted">{words.needsForces}</p>}
            <ProblemNotice problem={starting.problem} onRetry={starting.retry} />
            <button
              type="button"
              class="primary"
              disabled={!isReady || starting.isBusy}
              onClick={() => starting.run(() => start(board))}
            >
              {words.start}
            </button>
          </>
        )}
      </div>
    </WithRulebook>
  );
}
