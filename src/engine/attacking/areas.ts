/** Whom a blast, a spray or an area reaches, when solid terrain stands in its way. */
import type { Game, Placed } from '../game.ts';
import type { Play } from '../play/play.ts';
import { say } from '../sentences/say.ts';
import type { Spot } from '../table/measuring.ts';
import { sightPastSolids, solidsHolding } from '../table/sight.ts';

/** Whether an area that spreads from `origin` spares the model. It reports nothing. */
export const isSheltered = <G extends Game>({ house, table }: Play<G>, origin: Spot, model: Placed<G>): boolean =>
  house.peek('solidStopsAreas') && !sightPastSolids(table, origin, model).line;

/** An area that spreads from inside a solid piece reaches both sides of it, which players would not expect unless told. */
function noteSolidsAround<G extends Game>(play: Play<G>, origin: Spot): void {
  const pieces = play.house.peek('solidStopsAreas') ? solidsHolding(play.table, origin) : [];
  if (pieces.length === 0) return;
  play.logFinding({
    type: 'note',
    rule: 'sight',
    phrase: say.startsInside(pieces),
    terrain: pieces.map(({ id }) => id),
  });
}

/** Those of the covered models that the area reaches, with a step for each that it spares. */
export function reachedFrom<G extends Game>(play: Play<G>, origin: Spot, covered: readonly Placed<G>[]): Placed<G>[] {
  if (covered.length > 0) noteSolidsAround(play, origin);
  return covered.filter((model) => {
    const { line, blockedBy } = sightPastSolids(play.table, origin, model);
    if (line || !play.house.apply('solidStopsAreas')) return true;
    const [phrase, terrain] = [say.sheltered(model, blockedBy), blockedBy.map(({ id }) => id)];
    play.log({ type: 'note', rule: 'sight', phrase, model: model.id, terrain });
    return false;
  });
}
