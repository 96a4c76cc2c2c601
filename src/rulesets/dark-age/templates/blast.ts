import { isSheltered, reachedFrom } from '../../../engine/attacking/areas.ts';
import { rangeOf } from '../../../engine/attacking/line-of-fire.ts';
import type { Step } from '../../../engine/play/record.ts';
import { apart, task } from '../../../engine/play/task.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { distanceTo, radiusOf, spotAt } from '../../../engine/table/measuring.ts';
import { offset, type Point, unitAt } from '../../../geometry/point.ts';
import { disc } from '../../../geometry/region.ts';
import { roundCoordinate, roundPoint } from '../../../geometry/rounding.ts';
import { type Attack, type LiveAttack, liveAttack } from '../attacks/attack.ts';
import { type Hit, resolveHit } from '../damage/hit.ts';
import type { Placed, Play } from '../game.ts';
import { D20 } from '../rolls/d20.ts';
import { rollToHit } from '../rolls/to-hit.ts';
import { isMelee } from '../weapons/weapon.ts';
import { say } from './sentences.ts';
import { coveredBy, coverPhrase, rollDirection } from './template.ts';

const radiusOfBlast = ({ weapon: { pattern } }: LiveAttack) => (pattern?.type === 'blast' ? pattern.radius : 0);

const baseOf = (model: Placed) => ({ x: model.x, y: model.y, radius: radiusOf(model) });

type Drift = Pick<Step, 'from' | 'distance' | 'direction'>;

/** Lays a round template, and returns the models that it covers. */
export function layDisc(live: LiveAttack, at: Point, radius: number, drift: Drift = {}): Placed[] {
  const { play, attacker } = live;
  const center = roundPoint(at);
  const covered = reachedFrom(play, spotAt(at), coveredBy(live, disc(at, radius), play.table.exposed()));
  const phrase = say.blastLands(radius, center.x, center.y, coverPhrase(covered));
  const covers = covered.map(({ id }) => id);
  play.log({
    type: 'template',
    rule: 'blast',
    phrase,
    model: attacker.id,
    shape: 'blast',
    center,
    radius,
    covers,
    ...drift,
  });
  return covered;
}

/** Every covered model takes one automatic hit. */
function explode(live: LiveAttack, at: Point, drift?: Drift): void {
  const { play, attack, attacker, weapon } = live;
  const covered = layDisc(live, at, radiusOfBlast(live), drift);
  // In melee a hit can harm a neighbor.
  const areLinked = isMelee(weapon);
  play.queue(
    covered.map(({ id }) => {
      const hit = task(resolveHit, { ...attack, at: id } satisfies Hit);
      // A hit on the shooter can change its later hits.
      return id === attacker.id || areLinked ? hit : apart(id, hit);
    }),
  );
}

/** The blast moves half a d20 in inches, but no more than half the distance shot. */
function scatter(live: LiveAttack): void {
  const { play, attacker, mark } = live;
  const [radius, limit] = [radiusOfBlast(live), rangeOf(live) / 2];
  const distanceOf = (face: number) => Math.min(face / 2, limit);
  const roll = { purpose: 'scatter', rule: 'scatter', die: D20, model: attacker.id, side: attacker.side } as const;
  const face = play.rollOne(withFields(roll, { phrase: say.mustRollScatter(attacker, limit), classOf: distanceOf }));
  const distance = roundCoordinate(distanceOf(face));
  play.log({
    type: 'roll',
    ...roll,
    phrase: say.rollsScatter(attacker, face, distance, face / 2 > limit),
    faces: [face],
    distance,
  });

  const centerAt = (degrees: number) => offset(mark, unitAt(degrees), distance);
  const models = play.table.exposed().filter((model) => distanceTo(spotAt(mark), model) <= distance + radius + 1);
  const direction = rollDirection(live, {
    rule: 'scatter',
    from: mark,
    templateAt: (degrees) => disc(centerAt(degrees), radius),
    spares: (degrees, model) => isSheltered(play, spotAt(centerAt(degrees)), model),
    models,
  });
  explode(live, centerAt(direction), { from: { x: mark.x, y: mark.y }, distance, direction });
}

/** For a shot at a point: the first other side that still has a model, or failing that any other. */
function opponentOf({ play: { table }, attacker }: LiveAttack): string | undefined {
  const others = table.sides.map(({ id }) => id).filter((id) => id !== attacker.side);
  return others.find((id) => table.board.models.some(({ side, state }) => side === id && !state.removed)) ?? others[0];
}

/** On a malfunction the opponent centers it anywhere on the shooter's base. */
function misfire(live: LiveAttack): void {
  const { play, attack, attacker, target } = live;
  const side = target?.side ?? opponentOf(live);
  play.note('malfunction', say.blastMisfires(attacker), attacker);
  const phrase = say.whereIsBlast(play.table.side(side ?? attacker.side), attacker);
  const center = play.choosePoint({
    kind: 'misfire',
    rule: 'blast',
    model: attacker,
    side,
    within: baseOf(attacker),
    phrase,
  });
  explode({ ...live, attack: { ...attack, backfire: true } }, center);
}

/** The attacker centers it anywhere on a model's base. */
function explodeOn(live: LiveAttack, model: Placed): void {
  const { play, attacker } = live;
  const phrase = say.whereIsBlast(play.table.side(attacker.side), model);
  explode(live, play.choosePoint({ kind: 'blast', rule: 'blast', model: attacker, within: baseOf(model), phrase }));
}

/** A blast that takes no roll, on its maker's own base. */
export function blastFrom(play: Play, attack: Attack): void {
  const live = liveAttack(play, attack);
  explodeOn(live, live.attacker);
}

/** On a hit the attacker centers it anywhere on the target's base. A miss scatters, and so does any shot at a point. */
export function fireBlast(live: LiveAttack): void {
  const { play, target } = live;
  if (!target) play.attempted ??= 'nothing';
  const outcome = rollToHit(live);
  if (outcome === 'malfunction') misfire(live);
  else if (outcome === 'miss' || !target) scatter(live);
  else explodeOn(live, target);
}
