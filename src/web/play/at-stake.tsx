import { definitionsOn } from '../board/definitions.ts';
import { modelOf } from '../board/things.ts';
import { AbilitiesInWords } from '../ruling/abilities-in-words.tsx';
import { actorOf } from './actions.ts';
import type { Play } from './play.ts';

/** Tells the abilities that a question offers, or that the chosen action uses. */
export function AbilitiesAtStake({ play: { board, need, intent } }: { play: Play }) {
  const { ability, special } = (intent.action ?? {}) as { ability?: string; special?: string };
  const offered = need?.type === 'choice' ? [need.ability, ...(need.options ?? []).map((each) => each.special)] : [];
  const ids = (need ? offered : [ability, special]).filter((id) => id !== undefined);
  if (ids.length === 0) return null;
  const bearer = modelOf(board, need ? need.model : actorOf(intent.action));
  const defined = definitionsOn({ ...board, definitions: undefined });
  return (
    <section class="card stack at-stake">
      <AbilitiesInWords
        abilities={ids.map((id) => defined.get(id) ?? id)}
        specials={bearer && 'specials' in bearer ? bearer.specials : undefined}
        definitions={board.definitions}
        options={board.options}
      />
    </section>
  );
}
