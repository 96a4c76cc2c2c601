import { reachedFrom } from '../../../engine/attacking/areas.ts';
import { apart, task } from '../../../engine/play/task.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { radiusOf } from '../../../engine/table/measuring.ts';
import { degreesOf, offset, type Point, unitAt, unitToward } from '../../../geometry/point.ts';
import { polygon } from '../../../geometry/region.ts';
import { roundLength, roundPoint } from '../../../geometry/rounding.ts';
import { type LiveAttack, rangeLimitOf } from '../attacks/attack.ts';
import { backfire, resolveHit } from '../damage/hit.ts';
import type { Placed, RuleId, Task } from '../game.ts';
import { rollAtModel } from '../rolls/roll-at-model.ts';
import { rollToHit } from '../rolls/to-hit.ts';
import { say } from './sentences.ts';
import { coveredBy, coverPhrase, rollDirection } from './template.ts';

const NARROW_END = 0.5;
const WIDE_END = { spray: 3, stream: 1 };

function sizeOf(live: LiveAttack) {
  const { pattern } = live.weapon;
  const shape = pattern?.type === 'stream' ? 'stream' : 'spray';
  const width = pattern && 'width' in pattern ? pattern.width : undefined;
  return { shape, length: rangeLimitOf(live), width: width ?? WIDE_END[shape] } as const;
}

/** A trapezoid whose narrow end touches the shooter's base. */
function outlineOf(live: LiveAttack, axis: Point): Point[] {
  const { length, width } = sizeOf(live);
  const corner = (ahead: number, across: number) =>
    offset(live.attacker, axis, radiusOf(live.attacker) + ahead, across / 2);
  return [corner(0, -NARROW_END), corner(length, -width), corner(length, width), corner(0, NARROW_END)];
}

function modelsInRange(live: LiveAttack): Placed[] {
  const { length, width } = sizeOf(live);
  return live.play.table.within(live.attacker, length + width + NARROW_END);
}

/** Lays the template, and returns the models that it covers. */
function lay(live: LiveAttack, axis: Point, rule: RuleId): Placed[] {
  const { play, attacker } = live;
  const { shape, length, width } = sizeOf(live);
  const outline = outlineOf(live, axis);
  const under = coveredBy(live, polygon(outline), modelsInRange(live));
  // The target is in sight, if only by the players' word.
  const reached = reachedFrom(
    play,
    attacker,
    under.filter(({ id }) => id !== live.mark.id),
  );
  const covered = under.filter((model) => model.id === live.mark.id || reached.includes(model));
  for (const { id } of covered) play.involve(id);
  const direction = roundLength(degreesOf(axis)) % 360;
  play.logFinding({ type: 'note', rule: 'template-size', phrase: say.templateSize(length, NARROW_END, width) });
  play.log({
    type: 'template',
    rule,
    phrase: say.sprayLies(shape, direction, coverPhrase(covered)),
    model: attacker.id,
    shape,
    direction,
    outline: outline.map(roundPoint),
    covers: covered.map(({ id }) => id),
  });
  return covered;
}

/** A roll at each model, against its own DF, without aim or malfunction. */
function laterRolls(live: LiveAttack, models: readonly Placed[]): Task[] {
  const { attack, attacker } = live;
  // A friend's death lifts the penalty for shooting into its melee, which ties the rolls together.
  const areLinked = models.some(({ side }) => side === attacker.side);
  return models.map(({ id }) => {
    const roll = task(rollAtModel, withFields(attack, { at: id, isLaterRoll: true }));
    return areLinked ? roll : apart(id, roll);
  });
}

/** The template goes a random way, and then the shooter takes an automatic hit. */
function malfunction(live: LiveAttack): void {
  const { play, attack, attacker } = live;
  const rule = 'spray-malfunction';
  const templateAt = (degrees: number) => polygon(outlineOf(live, unitAt(degrees)));
  const direction = rollDirection(live, { rule, from: attacker, templateAt, models: modelsInRange(live) });
  play.queue([...laterRolls(live, lay(live, unitAt(direction), rule)), apart(attacker.id, task(backfire, attack))]);
}

/** The axis runs at the target's center. Roll to hit the target, then each other covered model. */
export function fireSpray(live: LiveAttack): void {
  const { play, attack, attacker, mark } = live;
  const others = lay(live, unitToward(attacker, mark), 'spray').filter(({ id }) => id !== mark.id);
  const outcome = rollToHit(live);
  if (outcome === 'malfunction') {
    malfunction(live);
    return;
  }
  if (outcome !== 'miss') resolveHit(play, { ...attack, at: mark.id });
  play.queue(laterRolls(live, others));
}
