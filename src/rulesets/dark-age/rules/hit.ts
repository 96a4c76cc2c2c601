/** What follows a hit, in order: the target's chance to deflect it, `onHit`, the weapon's test, the save, `onWound`. */

import { effectTasks } from '../../../engine/effects.ts';
import { extended } from '../../../engine/extended.ts';
import { loseHealth } from '../../../engine/health.ts';
import { nameOf } from '../../../engine/phrase.ts';
import { task } from '../../../engine/play/task.ts';
import { attackAbilities, traitsOf } from '../abilities/held.ts';
import { attackMoment, defenseMoment } from '../abilities/moments.ts';
import type { DarkAge, Modifier, Placed, Play } from '../game.ts';
import { say } from '../sentences/say.ts';
import { powerModifiers } from './bonuses.ts';
import { ORDINARY_WOUND, type Severity, takeSave } from './save.ts';
import { statOf } from './stats.ts';
import { type Attack, type Strike, strikeOf } from './strike.ts';
import { rollTest } from './test.ts';

/** An attack that has hit a model. */
export interface Hit extends Attack {
  at: string;
  critical?: boolean;
  /** Known once the save is done. A critical hit counts as a failed save. */
  wounded?: boolean;
}

export type Landed = Strike & Omit<Hit, 'attacker'> & { target: Placed };

export const landedOf = (play: Play, hit: Hit) => strikeOf(play, hit) as Landed;

/** A model that is hit tests the weapon's stat, and suffers `onFail` if it fails. */
function takeWeaponTest(play: Play, { at, weapon }: Hit): void {
  const model = play.table.placed(at);
  if (!model || !weapon.test) return;
  const { stat, modifier, onFail } = weapon.test;
  const rule = 'offensive-psychogenics';
  const harder: Modifier[] = modifier ? [{ rule, value: modifier, phrase: say.testOf(weapon) }] : [];
  const modifiers = [...statOf(play, model, stat, 'test'), ...harder];
  if (rollTest(play, { rule, model, aim: say.toResist(weapon), modifiers }) === 'fail')
    play.queue(effectTasks<DarkAge>(at, onFail, nameOf(weapon)));
}

function severityOf(landed: Landed): Severity {
  for (const held of attackAbilities(landed)) {
    const hp = held.ability.woundCost?.(landed, held);
    if (hp !== undefined) return { rule: held.ability.rule, hp };
  }
  return ORDINARY_WOUND;
}

/** A critical hit wounds with no save. Without PW there is no save and no wound. Returns whether it wounded. */
function strikeHome(landed: Landed): boolean {
  const { play, target, weapon } = landed;
  if (weapon.pw === undefined) return false;
  const severity = severityOf(landed);
  if (!landed.critical)
    return takeSave(play, target, { power: powerModifiers(landed), multiplier: weapon.multiplier, severity });
  play.note('critical-hit', say.allowsNoSave(target), target);
  loseHealth(play, target.id, severity.hp, severity.rule);
  return true;
}

/** `hp` is what the target had before the hit. */
function resolveSave(play: Play, { hit, hp }: { hit: Hit; hp: number }): void {
  const landed = landedOf(play, hit);
  const isThere = !landed.target.state.removed;
  const wounded = isThere && strikeHome(landed);
  if (wounded) play.queue(effectTasks<DarkAge>(hit.at, hit.weapon.onWound));
  play.queue(defenseMoment(landed.target, hit, hp));
  if (isThere) play.queue(attackMoment('afterSave', landed, extended(hit, { wounded })));
}

export function resolveHit(play: Play, hit: Hit): void {
  const landed = landedOf(play, hit);
  const { target, weapon } = landed;
  if (target.state.removed) return;
  play.involve(target.id);
  if (traitsOf(target).some(({ ability }) => ability.deflects?.(landed))) return;
  const beforeSave = [
    ...effectTasks<DarkAge>(hit.at, weapon.onHit),
    ...attackMoment('onHit', landed, hit),
    ...(weapon.test ? [task(takeWeaponTest, hit)] : []),
  ];
  const save = { hit, hp: target.state.hp };
  if (beforeSave.length > 0) play.queue([...beforeSave, task(resolveSave, save)]);
  else resolveSave(play, save);
}

/** The attacker is hit by its own weapon, with no bonuses. */
export function backfire(play: Play, { attacker, weapon }: Attack): void {
  const model = play.table.placed(attacker);
  if (!model) return;
  play.note('malfunction', say.hitByOwnWeapon(model, weapon), model);
  resolveHit(play, { attacker, weapon, at: attacker, backfire: true });
}
