/** What the rules can read on a board, but its author is unlikely to have meant. No ruling depends on a warning. */

import { boundsOf, crossesItself } from '../../geometry/outline.ts';
import { distanceBetween } from '../../geometry/point.ts';
import type { Region } from '../../geometry/region.ts';
import { roundLength } from '../../geometry/rounding.ts';
import { readAbilities } from '../abilities/reading/set-up.ts';
import type { Game, Setup } from '../game.ts';
import { deadEndsOn } from '../match/dead-ends.ts';
import { say as match } from '../match/sentences.ts';
import { healthStatOf } from '../models/health.ts';
import type { Rules } from '../rules.ts';
import type { Terrain } from '../schemas/board.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import { CONTACT, radiusOf } from '../table/measuring.ts';
import { standsIn } from '../table/route.ts';
import { isPlaced, sidesOf, sizeOf } from '../table/table.ts';
import { type Piece, piecesOf, regionOf } from '../table/terrain.ts';

export interface Warning {
  code: string;
  pointer: string;
  phrase: Phrase;
}

const MOST_WARNINGS = 20;
/** A warning is no cause to refuse a request, so on a board far past any real one the search for bases in terrain stops. */
const MOST_EDGES_TESTED = 100_000;

interface Slips {
  crossing: Phrase;
  overhanging(inches: number): Phrase;
}

function shapeWarnings(
  board: Setup,
  shape: Terrain['shape'],
  region: Region,
  pointer: string,
  slips: Slips,
): Warning[] {
  const { width, depth } = sizeOf(board);
  const warnings: Warning[] = [];
  if (shape.type === 'polygon' && crossesItself(shape.points))
    warnings.push({ code: 'self-crossing', pointer, phrase: slips.crossing });
  const { center, radius } = region;
  if (Math.min(center.x, center.y, width - center.x, depth - center.y) >= radius) return warnings;
  const { least, most } = boundsOf(region);
  const overhang = roundLength(Math.max(-least.x, -least.y, most.x - width, most.y - depth));
  if (overhang > CONTACT) warnings.push({ code: 'off-table', pointer, phrase: slips.overhanging(overhang) });
  return warnings;
}

const terrainWarnings = (board: Setup, pieces: readonly Piece[]): Warning[] =>
  (board.terrain ?? []).flatMap(({ shape }, index) => {
    const piece = pieces[index] as Piece;
    return shapeWarnings(board, shape, piece.region, `/board/terrain/${index}/shape`, {
      crossing: say.crossesItself(piece),
      overhanging: (inches) => say.overhangsTable(piece, inches),
    });
  });

/** A round zone may well be meant to overhang, as a quarter circle in a corner does. */
const zoneWarnings = (board: Setup): Warning[] =>
  (board.scenario?.zones ?? []).flatMap(({ side: id, shape }, index) => {
    const { width, depth } = sizeOf(board);
    if (shape.type === 'circle' && Math.min(shape.x, shape.y, width - shape.x, depth - shape.y) >= 0) return [];
    const side = sidesOf(board).find((each) => each.id === id) ?? { id };
    return shapeWarnings(board, shape, regionOf(shape), `/board/scenario/zones/${index}/shape`, {
      crossing: match.zoneCrossesItself(side),
      overhanging: (inches) => match.zoneOverhangs(side, inches, shape.type === 'rect'),
    });
  });

/** A board does not say where AP came from, so any ability on it that can lift them past the maximum may have. */
function mayHaveGivenAp<G extends Game>({ language, models: { apCap } }: Rules<G>, board: Setup<G>): boolean {
  const abilities = readAbilities(language, board);
  return (apCap === undefined ? ['gives:ap', 'number:ap'] : [`number:${apCap}`]).some((key) =>
    abilities.survey.mayHave(key),
  );
}

function modelWarnings<G extends Game>(ruleset: Rules<G>, board: Setup<G>, pieces: readonly Piece[]): Warning[] {
  const { models } = ruleset;
  let isApExplained: boolean | undefined;
  const impassable = pieces.filter(({ movement }) => movement === 'impassable');
  const warnings: Warning[] = [];
  let edgesTested = 0;
  for (const [index, setup] of board.models.entries()) {
    const warn = (code: string, field: string, phrase: Phrase) =>
      warnings.push({ code, pointer: `/board/models/${index}${field}`, phrase });
    if (impassable.length > 0 && isPlaced(setup) && edgesTested < MOST_EDGES_TESTED) {
      const [center, radius] = [{ x: setup.x, y: setup.y }, radiusOf(setup)];
      const near = impassable.filter(({ region }) => distanceBetween(region.center, center) <= region.radius + radius);
      for (const { region } of near) edgesTested += region.edges?.length ?? 1;
      const under = near.filter((piece) => standsIn(setup, piece));
      if (under.length > 0) warn('in-impassable', '', say.standsInImpassable(setup, under));
    }
    if (!setup.state || setup.state.removed) continue;
    const model = models.ready(setup);
    const [health, printed, mostAp] = [models.health(model), models.printedHealth(model), models.mostAp(model)];
    if (health > printed) {
      warn(
        'above-maximum',
        `/state/${healthStatOf(ruleset)}`,
        say.healthAboveMost(model, models.healthPhrase(health), printed),
      );
    }
    if (model.state.ap <= mostAp) continue;
    isApExplained ??= mayHaveGivenAp(ruleset, board);
    if (!isApExplained) warn('above-maximum', '/state/ap', say.apAboveMost(model, model.state.ap, mostAp));
  }
  return warnings;
}

/** For a board that `setUp` has passed. */
export function warningsAbout<G extends Game>(ruleset: Rules<G>, board: Setup<G>): Warning[] {
  const pieces = board.terrain ? piecesOf(board.terrain) : [];
  const deadEnds = deadEndsOn(ruleset, board).map(({ side: _side, ...warning }) => warning);
  return [
    ...deadEnds,
    ...zoneWarnings(board),
    ...terrainWarnings(board, pieces),
    ...modelWarnings(ruleset, board, pieces),
  ].slice(0, MOST_WARNINGS);
}
