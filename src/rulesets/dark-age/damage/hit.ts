/** What follows a hit, in order: the target's chance to discard it, what it does on a hit, the save, and what follows that. */

import { beforeHit, happenToBoth, sceneOf } from '../../../engine/attacking/attacks.ts';
import { loseHealth } from '../../../engine/models/health.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { task } from '../../../engine/play/task.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { type Attack, type LiveAttack, liveAttack } from '../attacks/attack.ts';
import type { Placed, Play } from '../game.ts';
import { weaponFields } from '../language/card-fields.ts';
import { powerModifiers } from '../rolls/modifiers.ts';
import { MOST_MULTIPLIER } from '../schemas/effects.ts';
import { holdsBack } from './held-back.ts';
import { ORDINARY_WOUND, type Severity, takeSave } from './save.ts';
import { say } from './sentences.ts';

/** An attack that has hit a model. */
export interface Hit extends Attack {
  at: string;
}

interface Saving {
  hit: Hit;
  /** What the target had before the hit. */
  hp: number;
}

function severityOf({ play, scene }: LiveAttack): Severity {
  const base = { rule: ORDINARY_WOUND.rule, value: ORDINARY_WOUND.hp, phrase: say.failedSave() };
  const terms = play.abilities.terms('wound', scene, [base]);
  return { rule: (terms.at(-1) ?? base).rule, hp: Math.max(1, sumOf(terms)) };
}

/** A critical hit wounds with no save. Without PW there is no save and no wound. Returns whether it beat the armor, or nothing if it was discarded. */
function beatArmor(live: LiveAttack, target: Placed): boolean | undefined {
  const { play, scene, weapon } = live;
  if (weapon.pw === undefined) return false;
  const severity = severityOf(live);
  const harm = withFields(scene, { subject: target.id, cause: 'attack' });
  if (live.critical) {
    play.note('critical-hit', say.allowsNoSave(target), target);
    loseHealth(play, harm, severity.hp, severity.rule);
    return true;
  }
  const power = powerModifiers(live);
  const printed = weapon.multiplier ?? 1;
  const multiplier = live.backfire ? printed : play.abilities.loggedValue('multiplier', scene, printed);
  return takeSave(play, harm, { power, multiplier: Math.max(1, Math.min(MOST_MULTIPLIER, multiplier)), severity });
}

/** The hit, with the effects that its weapon lists. */
function withWeaponFields(hit: Hit) {
  const fields = weaponFields(hit);
  return {
    attack: fields.length > 0 ? withFields(hit, { boosts: [...(hit.boosts ?? []), ...fields] }) : hit,
    target: hit.at,
  };
}

function countWounds(play: Play, { hit, hp }: Saving): void {
  const lost = hp - play.table.model(hit.at).state.hp;
  if (lost > 0) happenToBoth(play, ['wounds', 'is-wounded'], { attack: hit, target: hit.at }, lost);
}

function resolveSave(play: Play, { hit, hp }: Saving): void {
  const { abilities, table } = play;
  const target = table.placed(hit.at);
  const saved = withFields(hit, { wounded: target !== undefined && beatArmor(liveAttack(play, hit), target) });
  if (saved.wounded === undefined) return;
  if (saved.wounded) abilities.happen('beats-armor', sceneOf(withWeaponFields(saved)));
  if (hit.boosts || table.abilities.survey.hears('wounds') || table.abilities.survey.hears('is-wounded'))
    play.queue([task(countWounds, { hit: saved, hp })]);
  if (target) abilities.happen('after-save', sceneOf({ attack: saved, target: hit.at }));
}

/** A hit that can no longer be discarded. */
export function landHit(play: Play, hit: Hit): void {
  const saving = { hit, hp: play.table.model(hit.at).state.hp };
  const hasQueued = play.whetherQueued(() => happenToBoth(play, ['hits', 'is-hit'], withWeaponFields(hit)));
  if (hasQueued) play.queue([task(resolveSave, saving)]);
  else resolveSave(play, saving);
}

export function resolveHit(play: Play, hit: Hit): void {
  if (!play.table.placed(hit.at)) return;
  play.involve(hit.at);
  // A roll that was drawn onto a model leaves its hit free to be passed on.
  const fresh = hit.isRedirected ? { ...hit, isRedirected: false } : hit;
  const landed = beforeHit(play, { attack: fresh, target: hit.at });
  if (!landed || !play.table.placed(landed.target)) return;
  const sure = landed.attack === fresh ? hit : { ...landed.attack, at: landed.target };
  if (!holdsBack(play, sure)) landHit(play, sure);
}

/** The attacker is hit by its own weapon, with no bonuses. */
export function backfire(play: Play, attack: Attack): void {
  const { attacker, weapon } = attack;
  const model = play.table.placed(attacker);
  if (!model) return;
  play.note('malfunction', say.hitByOwnWeapon(model, weapon), model);
  resolveHit(play, { attacker, weapon, at: attacker, backfire: true });
}
