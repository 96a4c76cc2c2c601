import { reachedFrom } from '../../../engine/attacking/areas.ts';
import { extended } from '../../../engine/play/extended.ts';
import { apart, task } from '../../../engine/play/task.ts';
import { radiusOf } from '../../../engine/table/measuring.ts';
import { degreesOf, offset, type Point, unitAt, unitToward } from '../../../geometry/point.ts';
import { polygon } from '../../../geometry/region.ts';
import { roundLength, roundPoint } from '../../../geometry/rounding.ts';
import type { Placed, RuleId, Task } from '../game.ts';
import { say } from '../sentences/say.ts';
import { backfire, resolveHit } from './hit.ts';
import { rollAtModel } from './roll-at-model.ts';
import { rangeLimitOf, type Strike } from './strike.ts';
import { coveredBy, coverPhrase, rollDirection } from './template.ts';
import { rollToHit } from './to-hit.ts';

const NARROW_END = 0.5;
const WIDE_END = { spray: 3, stream: 1 };

function sizeOf(strike: Strike) {
  const { pattern } = strike.weapon;
  const shape = pattern?.type === 'stream' ? 'stream' : 'spray';
  const width = pattern && 'width' in pattern ? pattern.width : undefined;
  return { shape, length: rangeLimitOf(strike), width: width ?? WIDE_END[shape] } as const;
}

/** A trapezoid whose narrow end touches the shooter's base. */
function outlineOf(strike: Strike, axis: Point): Point[] {
  const { length, width } = sizeOf(strike);
  const corner = (ahead: number, across: number) =>
    offset(strike.attacker, axis, radiusOf(strike.attacker) + ahead, across / 2);
  return [corner(0, -NARROW_END), corner(length, -width), corner(length, width), corner(0, NARROW_END)];
}

function modelsInRange(strike: Strike): Placed[] {
  const { length, width } = sizeOf(strike);
  return strike.play.table.within(strike.attacker, length + width + NARROW_END);
}

/** Lays the template, and returns the models that it covers. */
function lay(strike: Strike, axis: Point, rule: RuleId): Placed[] {
  const { play, attacker } = strike;
  const { shape, length, width } = sizeOf(strike);
  const outline = outlineOf(strike, axis);
  const under = coveredBy(strike, polygon(outline), modelsInRange(strike));
  // The target is in sight, if only by the players' word.
  const reached = reachedFrom(
    play,
    attacker,
    under.filter(({ id }) => id !== strike.mark.id),
  );
  const covered = under.filter((model) => model.id === strike.mark.id || reached.includes(model));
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
function strayRolls(strike: Strike, models: readonly Placed[]): Task[] {
  const { attack, attacker } = strike;
  // A friend's death lifts the penalty for shooting into its melee, which ties the rolls together.
  const areLinked = models.some(({ side }) => side === attacker.side);
  return models.map(({ id }) => {
    const roll = task(rollAtModel, extended(attack, { at: id, stray: true }));
    return areLinked ? roll : apart(id, roll);
  });
}

/** The template goes a random way, and then the shooter takes an automatic hit. */
function malfunction(strike: Strike): void {
  const { play, attack, attacker } = strike;
  const rule = 'spray-malfunction';
  const templateAt = (degrees: number) => polygon(outlineOf(strike, unitAt(degrees)));
  const direction = rollDirection(strike, { rule, templateAt, models: modelsInRange(strike) });
  play.queue([...strayRolls(strike, lay(strike, unitAt(direction), rule)), apart(attacker.id, task(backfire, attack))]);
}

/** The axis runs at the target's center. Roll to hit the target, then each other covered model. */
export function fireSpray(strike: Strike): void {
  const { play, attack, attacker, mark } = strike;
  const others = lay(strike, unitToward(attacker, mark), 'spray').filter(({ id }) => id !== mark.id);
  const outcome = rollToHit(strike);
  if (outcome === 'malfunction') {
    malfunction(strike);
    return;
  }
  if (outcome !== 'miss') resolveHit(play, { ...attack, at: mark.id });
  play.queue(strayRolls(strike, others));
}
