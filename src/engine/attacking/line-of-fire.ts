/** What lies between an attacker and its mark, as the board shows it or as the players declared it. */

import { roundLength, roundPoint } from '../../geometry/rounding.ts';
import type { Scene } from '../abilities/running/scene.ts';
import type { Game, Placed, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import type { Measured } from '../schemas/actions.ts';
import type { Cover } from '../schemas/board.ts';
import type { Named } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import { type CoverFound, coverBetween } from '../table/cover.ts';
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
export function engagedWith<G extends Game>(table: Table<G>, line: LineOfFire<G>): Named[] {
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

/** The enemies whose contact stops a shot. */
export function stoppingAShot<G extends Game>(play: Play<G>, line: LineOfFire<G>, scene: Scene<G>): Named[] {
  const enemies = engagedWith(play.table, line);
  return enemies.length > 0 && play.abilities.waiver('engaged-shooting', scene) ? [] : enemies;
}

/** A step for each rule of shooting that an ability has let the attacker off. */
export function logWaivers<G extends Game>(play: Play<G>, line: LineOfFire<G>, scene: Scene<G>, isShot: boolean): void {
  const { abilities } = play;
  if (isShot && abilities.waiver('engaged-shooting', scene) && engagedWith(play.table, line).length > 0) {
    abilities.waives('engaged-shooting', scene);
  }
  if (abilities.waiver('sight', scene) && sightViolations(play, line).length > 0) abilities.waives('sight', scene);
}

/** The cover against a shot, with no step. */
export const coverOf = <G extends Game>(play: Play<G>, line: LineOfFire<G>): Cover =>
  line.measured?.cover ?? findCover(play, line).best?.cover ?? 'none';

export function findCover<G extends Game>(play: Play<G>, { attacker, mark }: LineOfFire<G>): CoverFound {
  const { actions } = play.ruleset;
  const depth = play.house.peek('terrainDepth');
  const found = coverBetween(play.table, attacker, mark, actions.coverControlRange(play, false), depth);
  if (found.tooDeep.length > 0) play.house.apply('terrainDepth');
  if (found.controlled.length > 0) actions.coverControlRange(play, true);
  return found;
}

/** The cover that counts against a shot, with a step for it and for any that the shooter ignores. */
export function takeCover<G extends Game>(
  play: Play<G>,
  line: LineOfFire<G>,
  rules: Record<'cover' | 'control', RuleId<G>>,
) {
  const declared = line.measured?.cover;
  if (declared) return { cover: declared, phrase: say.cover(declared, []) };
  const { best, controlled } = findCover(play, line);
  const model = line.attacker.id;
  if (controlled.length > 0) {
    const phrase = say.ignoresCover(line.attacker, controlled);
    play.logFinding({
      type: 'cover',
      rule: rules.control,
      phrase,
      model,
      cover: 'none',
      terrain: controlled.map(({ id }) => id),
    });
  }
  const cover: Cover = best?.cover ?? 'none';
  if (best) {
    const phrase = say.coverBetween(best, cover);
    play.logFinding({ type: 'cover', rule: rules.cover, phrase, model, cover, terrain: [best.id] });
  }
  return { cover, phrase: say.cover(cover, best ? [best] : []) };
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
