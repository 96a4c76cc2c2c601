/** A volley, once chosen: its weapons are counted as used, and its rolls become tasks. */
import type { Boost } from '../../../engine/abilities/running/scene.ts';
import { countIn, withCount } from '../../../engine/models/counters.ts';
import { task } from '../../../engine/play/task.ts';
import { makeAttack } from '../attacks/make-attack.ts';
import { say as sayOfAttacks } from '../attacks/sentences.ts';
import { rollTogether, waitsForAllRolls } from '../attacks/together.ts';
import type { Placed, Play, Task } from '../game.ts';
import { sweepArc } from '../melee/arc.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { say } from './sentences.ts';
import { involveWeapons } from './unknown-abilities.ts';
import { type Roll, sceneFor, type Volley } from './volley.ts';

/** The rolls, with what abilities give each weapon as it is taken up. */
function opened(play: Play, rolls: readonly Roll[]): readonly Roll[] {
  if (!play.table.abilities.survey.hears('opens-attack')) return rolls;
  const gifts = new Map<Weapon, readonly Boost[]>();
  return rolls.map(({ attack, targets }) => {
    const { weapon, boosts = [] } = attack;
    const given =
      gifts.get(weapon) ??
      play.abilities.impend('opens-attack', sceneFor(attack), () => sayOfAttacks.theUse(weapon)).boosts ??
      [];
    gifts.set(weapon, given);
    return { attack: { ...attack, boosts: [...boosts, ...given] }, targets };
  });
}

function tasksOf(play: Play, rolls: readonly Roll[]): Task[] {
  const taskOf = ({ attack, targets }: Roll) =>
    targets ? task(sweepArc, { attack, targets }) : task(makeAttack, attack);
  if (!rolls.some(({ attack }) => waitsForAllRolls(play, attack))) return rolls.map(taskOf);
  const heldBack = rolls.map(({ attack, targets }) => taskOf({ attack: { ...attack, isHeldBack: true }, targets }));
  return [task(rollTogether, heldBack)];
}

/** Counts one use of each weapon, and gives the volley's attacks. */
export function useVolley(play: Play, attacker: Placed, { used, skipped, rolls, firsts, mode }: Volley): Task[] {
  if (mode !== undefined) play.note('select-fire', say.usesMode(attacker, mode), attacker);
  if (used.length > 1) play.note('weapon-groups', say.attacksWithGroup(attacker, used), attacker);
  for (const { weapon, violations } of skipped) {
    if (violations[0]) play.note('weapon-groups', say.skipsWeapon(weapon, violations[0].phrase), attacker);
  }
  for (const first of firsts) play.abilities.loggedValue('attacks', sceneFor(first), first.weapon.attacks ?? 1);
  involveWeapons(play, attacker, used, mode);
  for (const { id } of used) {
    const { used: counts } = play.table.model(attacker.id).state;
    play.table.update(attacker.id, { used: withCount(counts, id, countIn(counts, id) + 1) });
  }
  return tasksOf(play, opened(play, rolls));
}
