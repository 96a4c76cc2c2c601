/** What lies between an attacker and its mark, as the board shows it or as the players declared it. */

import { roundLength, roundPoint } from '../../geometry/rounding.ts';
import type { Scene } from '../abilities/running/scene.ts';
import type { Game, Placed } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import type { Measured } from '../schemas/actions.ts';
import type { Named, Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import { asDistance, distanceTo, lineBetween, type Spot } from '../table/measuring.ts';
import { type Sight, sightPastModels, sightPastTerrain } from '../table/sight.ts';
import type { Table } from '../table/table.ts';

export interface LineOfFire<G extends Game = Game> {
  attacker: Placed<G>;
  mark: Spot;
  measured?: Measured;
}

export function rangeOf<G extends Game>({ attacker, mark, measured }: LineOfFire<G>): number {
  return measured?.distance === undefined ? distanceTo(attacker, mark) : asDistance(roundLength(measured.distance));
}

/** The enemies that the attacker is in contact with, given what was measured to its mark. */
function engagedWith<G extends Game>(table: Table<G>, line: LineOfFire<G>): Named[] {
  const others = table.engaging(line.attacker).filter(({ id }) => id !== line.mark.id);
  const isEnemy = line.mark.base !== 0 && table.model(line.mark.id).side !== line.attacker.side;
  return isEnemy && rangeOf(line) === 0 ? [line.mark, ...others] : others;
}

function sightToDepth<G extends Game>(play: Play<G>, { attacker, mark }: LineOfFire<G>, depth: number): Sight {
  const pastTerrain = sightPastTerrain(play.table, attacker, mark, depth);
  if (!pastTerrain.line) return pastTerrain;
  const pastModels = sightPastModels(play.table, attacker, mark, depth);
  const isBlocked = play.house.weigh('modelsBlockSight', (modelsBlock) => modelsBlock && !pastModels.line);
  return isBlocked || play.house.peek('modelsBlockSight') ? pastModels : pastTerrain;
}

export function sightOf<G extends Game>(play: Play<G>, line: LineOfFire<G>): Sight {
  const sight = sightToDepth(play, line, play.house.peek('terrainDepth'));
  if (sight.isTooDeep) play.house.apply('terrainDepth');
  return sight;
}

export function sightViolations<G extends Game>(play: Play<G>, line: LineOfFire<G>): Violation<'sight'>[] {
  const { attacker, mark, measured } = line;
  if (rangeOf(line) === 0 || measured?.sight) return [];
  if (measured?.sight === false) return [{ rule: 'sight', phrase: say.noSight(attacker, mark, []) }];
  const { line: clear, blockedBy } = sightOf(play, line);
  const terrain = blockedBy.map(({ id }) => id);
  return clear ? [] : [{ rule: 'sight', phrase: say.noSight(attacker, mark, blockedBy), terrain }];
}

/** As `sightViolations`, for an attack whose maker's abilities may waive it. */
export function unseenViolations<G extends Game>(
  play: Play<G>,
  line: LineOfFire<G>,
  scene: Scene<G>,
): Violation<'sight'>[] {
  const violations = sightViolations(play, line);
  return violations.length > 0 && play.abilities.waiver('sight', scene) ? [] : violations;
}

/** Contact with an enemy stops a shot. Each game has its own words for that. */
export function engagedViolations<G extends Game>(
  play: Play<G>,
  line: LineOfFire<G>,
  scene: Scene<G>,
  describe: (shooter: Named, enemies: readonly Named[]) => Phrase,
): Violation<'ranged'>[] {
  const enemies = engagedWith(play.table, line);
  if (enemies.length === 0 || play.abilities.waiver('engaged-shooting', scene)) return [];
  return [{ rule: 'ranged', phrase: describe(line.attacker, enemies) }];
}

/** A step for each rule of shooting that an ability has let the attacker off. */
export function logWaivers<G extends Game>(play: Play<G>, line: LineOfFire<G>, scene: Scene<G>, isShot: boolean): void {
  const { abilities } = play;
  if (isShot && abilities.waiver('engaged-shooting', scene) && engagedWith(play.table, line).length > 0) {
    abilities.waives('engaged-shooting', scene);
  }
  if (abilities.waiver('sight', scene) && sightViolations(play, line).length > 0) abilities.waives('sight', scene);
}

/** A step for the distance of an attack that is not made in contact. */
export function logRange<G extends Game>(play: Play<G>, line: LineOfFire<G>): void {
  const { attacker, mark } = line;
  const distance = rangeOf(line);
  if (distance === 0) return;
  const { from, to } = lineBetween(attacker, mark);
  play.logFinding({
    type: 'measure',
    rule: line.measured?.distance === undefined ? 'measuring' : 'declared',
    phrase: say.distance(attacker, mark, distance),
    model: attacker.id,
    ...(mark.base !== 0 && { target: mark.id }),
    distance,
    from: roundPoint(from),
    to: roundPoint(to),
  });
}
