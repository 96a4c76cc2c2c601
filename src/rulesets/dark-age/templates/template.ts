import { withFields } from '../../../engine/play/with-fields.ts';
import { COST } from '../../../engine/play/work.ts';
import type { Phrase } from '../../../engine/sentences/phrase.ts';
import { nearestFirst, radiusOf } from '../../../engine/table/measuring.ts';
import type { Point } from '../../../geometry/point.ts';
import { type Region, signedDistance } from '../../../geometry/region.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import type { LiveAttack } from '../attacks/attack.ts';
import type { Placed, RuleId } from '../game.ts';
import { say } from './sentences.ts';

export const D360 = 360;

/** A template covers a model, friend or enemy, when its rounded gap to the base is 0 or less. */
function under({ play }: LiveAttack, template: Region, models: readonly Placed[]): Placed[] {
  play.table.work.spend(models.length * (template.edges?.length ?? 1) * COST.edge);
  return models.filter((model) => roundLength(signedDistance(template, model) - radiusOf(model)) <= 0);
}

/** Those of `models` that a template covers, nearest the attacker first. */
export const coveredBy = (live: LiveAttack, template: Region, models: readonly Placed[]): Placed[] =>
  nearestFirst(live.attacker, under(live, template, models));

interface DirectionRoll {
  rule: RuleId;
  from: Point;
  templateAt(degrees: number): Region;
  /** For a template whose origin moves with the direction. */
  spares?(degrees: number, model: Placed): boolean;
  /** All that the template could cover, whichever way it goes. */
  models: readonly Placed[];
}

/** Directions that cover the same models are one class for the odds. */
export function rollDirection(live: LiveAttack, { rule, from, templateAt, spares, models }: DirectionRoll): number {
  const { play, attacker } = live;
  const roll = { purpose: 'direction', rule, die: D360, model: attacker.id, side: attacker.side };
  const classOf = (degrees: number) =>
    under(live, templateAt(degrees), models).reduce(
      (key, model) => (spares?.(degrees, model) ? key : `${key}\n${model.id}`),
      '',
    );
  const classedBy = () => [
    templateAt(0),
    templateAt(180),
    models.map(({ id, x, y, base }) => [id, x, y, base]),
    play.table.board.terrain,
  ];
  const face = play.rollOne(
    withFields(roll, { phrase: say.mustRollDirection(attacker), from: { x: from.x, y: from.y }, classOf, classedBy }),
  );
  play.log({ type: 'roll', ...roll, phrase: say.rollsDirection(attacker, face), faces: [face] });
  return face;
}

export const coverPhrase = (models: readonly Placed[]): Phrase =>
  models.length > 0 ? say.covers(models) : say.coversNobody();
