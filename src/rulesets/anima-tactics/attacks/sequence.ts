/** The course of an attack: the reaction, the attack die, the dodge die, the damage, and any blow in return. */

import { beforeRoll, happenToBoth, sceneOf } from '../../../engine/attacking/attacks.ts';
import { statTerms } from '../../../engine/models/stats.ts';
import { task } from '../../../engine/play/task.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { titleOf } from '../../../engine/sentences/phrase.ts';
import { distanceTo } from '../../../engine/table/measuring.ts';
import type { AnimaTactics, Modifier, Placed, Play } from '../game.ts';
import { hiddenViolations, reveal } from '../hiding/hidden.ts';
import { choosesToStrikeBack, RETURN_BLOW_PENALTY, returnBlow } from '../reactions/counterattack.ts';
import { chooseLateDodge, chooseReaction } from '../reactions/reactions.ts';
import { MOST_ATTACKS } from '../schemas/specials.ts';
import { shotPenalties } from '../shooting/shot.ts';
import { type Attack, rollAttack, settleAttack, totalOf } from './attack-roll.ts';
import { say } from './sentences.ts';

const BONUS = { charge: 2, counterattack: RETURN_BLOW_PENALTY };

interface PendingAttack {
  attack: Attack;
  target: string;
  /** How far apart the two stood when the attack was declared. */
  apart: number;
}

/** Whether an attack that is no action of its own may be made: the attacker can act, and its target is not hidden. */
export const mayAttack = (play: Play, attacker: Placed, target: Placed): boolean =>
  hiddenViolations(play, attacker, target).length === 0 &&
  (['action', 'attack'] as const).every(
    (deed) => play.abilities.bars(deed, { subject: attacker.id, target: target.id }).length === 0,
  );

/** The two models, unless one has since been removed, thrown or hidden, or the attacker can no longer act. */
function pairOf(play: Play, pending: PendingAttack): [attacker: Placed, target: Placed] | undefined {
  const attacker = play.table.placed(pending.attack.attacker);
  const target = play.table.placed(pending.target);
  if (!attacker || !target) return undefined;
  return mayAttack(play, attacker, target) && distanceTo(attacker, target) === pending.apart
    ? [attacker, target]
    : undefined;
}

function mannerTerms(play: Play, attack: Attack, attacker: Placed, mark: Placed): Modifier[] {
  const { manner, measured } = attack;
  if (manner === 'shot') return shotPenalties(play, { attacker, mark, measured }, sceneOf({ attack, target: mark.id }));
  return manner === 'melee' ? [] : [{ rule: manner, value: BONUS[manner], phrase: titleOf(manner) }];
}

/** An ability may leave the attack no chance, and then no die is rolled and no reaction is asked for. */
function missesUnrolled(play: Play, aimed: PendingAttack): boolean {
  const [bar] = play.abilities.bars('be-hit', sceneOf(aimed, aimed.target));
  if (!bar) return false;
  const attacker = play.table.model(aimed.attack.attacker);
  play.log({ type: 'note', ...bar, model: aimed.target });
  play.announce('attack', say.missesUnrolled(attacker, play.table.model(aimed.target)));
  play.attempt(attacker, 'miss', 'hit');
  happenToBoth(play, ['misses', 'is-missed'], aimed);
  return true;
}

function attackOnce(play: Play, pending: PendingAttack): void {
  const aimed = pairOf(play, pending) && beforeRoll(play, pending);
  const [attacker, target] = aimed ? [play.table.placed(aimed.attack.attacker), play.table.placed(aimed.target)] : [];
  if (!aimed || !attacker || !target) return;
  const { attack } = aimed;
  const scene = sceneOf<AnimaTactics>(aimed);
  const apart = distanceTo(attacker, target);
  if (attacker.state.hidden && !play.abilities.waives('revealing', scene)) reveal(play, attacker, 'hidden');
  if (missesUnrolled(play, aimed)) return;
  const modifiers = statTerms(play, scene, 'attack', 'attack', mannerTerms(play, attack, attacker, target));
  const declared = chooseReaction(play, attack, target);
  const blow = rollAttack(play, attack, modifiers, target, declared);
  const reaction = declared.kind === 'none' ? chooseLateDodge(play, attack, target, totalOf(blow)) : declared;
  const { isHit, didHarm } = settleAttack(play, blow, target, reaction);
  const settled = withFields(blow, { settled: { isHit, stood: { x: target.x, y: target.y } } });
  play.abilities.happen('after-attack', { ...scene, attack: settled });
  const back = returnBlow(play, target, attack, reaction, didHarm);
  if (back) play.queue([task(offerReturnBlow, { attack: back, target: attacker.id, apart })]);
}

function offerReturnBlow(play: Play, pending: PendingAttack): void {
  const [defender, attacker] = pairOf(play, pending) ?? [];
  if (defender && attacker && choosesToStrikeBack(play, defender, attacker))
    beginAttacks(play, pending.attack, attacker);
}

/** Queues an attack, or a run of them. Only the first has the force of a charge. */
export function beginAttacks(play: Play, attack: Attack, target: Placed): void {
  const attacker = play.table.placed(attack.attacker);
  if (!attacker) return;
  const first: PendingAttack = { attack, target: target.id, apart: distanceTo(attacker, target) };
  const next = attack.manner === 'charge' ? { ...attack, manner: 'melee' as const, charging: undefined } : attack;
  const later = (number: number) => ({ ...first, attack: { ...next, number } });
  const length = Math.min(MOST_ATTACKS, play.abilities.loggedValue('attacks', sceneOf(first), 1));
  play.queue(Array.from({ length }, (_, index) => task(attackOnce, index === 0 ? first : later(index + 1))));
}
