/** How a special's effects reach a model: the roll to resist, then each effect in order. */
import { applyEffect, supersede } from '../../../engine/effects.ts';
import { push } from '../../../engine/movement.ts';
import { nameOf } from '../../../engine/phrase.ts';
import type { Placed, Play } from '../game.ts';
import { takeTest } from '../rules/dice.ts';
import { statTerms, subtracted } from '../rules/stats.ts';
import type { Special, SpecialEffect } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { effectsOf } from './kinds.ts';
import { beginUpkeep, isInForce, takeOverUpkeep } from './upkeep.ts';

export interface Delivery {
  user: string;
  special: Special;
  target: string;
  /** The life that the hit itself cost. */
  lost?: number;
}

/** d10 + Resistance at or over the special's number. Its user does not resist. */
function resists(play: Play, target: Placed, { user, special }: Delivery): boolean {
  if (special.resist === undefined || target.id === user) return false;
  const modifiers = [
    { rule: 'resist' as const, value: special.resist, phrase: say.special(special) },
    ...subtracted(statTerms(play, target, 'resistance', 'resist')),
  ];
  return takeTest(play, target, { purpose: 'resist', rule: 'resist', modifiers });
}

/** 1" for each life lost, straight away from the user. */
function throwBack(play: Play, { user, target }: Delivery, lifeBefore: number): void {
  const [thrower, thrown] = [play.table.placed(user), play.table.placed(target)];
  if (!thrower || !thrown || user === target || thrown.state.life >= lifeBefore) return;
  push(play, thrown, thrower, lifeBefore - thrown.state.life, 'throw');
}

function inflict(play: Play, delivery: Delivery, effects: readonly SpecialEffect[]): void {
  const target = play.table.placed(delivery.target);
  if (!target || effects.length === 0) return;
  const isAvoided = resists(play, target, delivery);
  if (target.id !== delivery.user) play.attempt(play.table.model(delivery.user), isAvoided ? 'fail' : 'pass');
  if (isAvoided) return;
  const given = { target: target.id, source: nameOf(delivery.special) };
  const fresh = effects.filter((effect) => !isInForce(target, delivery, effect));
  if (fresh.length === effects.length && effects.some(({ type }) => type === 'modifier')) {
    supersede(play, given);
    takeOverUpkeep(play, target, delivery);
  }
  for (const effect of fresh) {
    if (effect.type === 'throw') throwBack(play, delivery, target.state.life + (delivery.lost ?? 0));
    else applyEffect(play, { ...given, effect });
  }
  beginUpkeep(play, delivery);
}

export function inflictEffects(play: Play, delivery: Delivery): void {
  inflict(play, delivery, effectsOf(delivery.special).effects);
}

export function inflictOnHit(play: Play, delivery: Delivery): void {
  const { onHit, onDamage } = effectsOf(delivery.special);
  inflict(play, delivery, delivery.lost ? [...onHit, ...onDamage] : onHit);
}
