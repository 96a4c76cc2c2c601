/** The course of an attack: the reaction, the attack die, the dodge die, the damage, and any blow in return. */
import { beforeRoll, sceneOf } from '../../../engine/attacking/attacks.ts';
import { statTerms } from '../../../engine/models/stats.ts';
import { task } from '../../../engine/play/task.ts';
import { titleOf } from '../../../engine/sentences/phrase.ts';
import { distanceTo } from '../../../engine/table/measuring.ts';
import type { AnimaTactics, Modifier, Placed, Play } from '../game.ts';
import { MOST_ATTACKS } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { type Attack, faceBlow, rollAttack } from './attack-roll.ts';
import { hiddenViolations, reveal } from './hidden.ts';
import { shotPenalties } from './ranged.ts';
import { chooseReaction } from './reactions.ts';

const BONUS = { charge: 2, counterattack: -2 };

interface Strike {
  attack: Attack;
  target: string;
  /** How far apart the two stood when the attack was declared. */
  apart: number;
}

/** The two models, unless one has since been removed, thrown or hidden, or the attacker can no longer act. */
function pairOf(play: Play, strike: Strike): [attacker: Placed, target: Placed] | undefined {
  const attacker = play.table.placed(strike.attack.attacker);
  const target = play.table.placed(strike.target);
  if (!attacker || !target || hiddenViolations(play, attacker, target).length > 0) return undefined;
  const isBarred = (['action', 'attack'] as const).some(
    (deed) => play.abilities.bars(deed, { subject: attacker.id, target: target.id }).length > 0,
  );
  return !isBarred && distanceTo(attacker, target) === strike.apart ? [attacker, target] : undefined;
}

function mannerTerms(play: Play, attack: Attack, attacker: Placed, mark: Placed): Modifier[] {
  const { manner, measured } = attack;
  if (manner === 'shot') return shotPenalties(play, { attacker, mark, measured }, sceneOf({ attack, target: mark.id }));
  return manner === 'melee' ? [] : [{ rule: manner, value: BONUS[manner], phrase: titleOf(manner) }];
}

function strikeOnce(play: Play, strike: Strike): void {
  const aimed = pairOf(play, strike) && beforeRoll(play, strike);
  const [attacker, target] = aimed ? [play.table.placed(aimed.attack.attacker), play.table.placed(aimed.target)] : [];
  if (!aimed || !attacker || !target) return;
  const { attack } = aimed;
  const scene = sceneOf<AnimaTactics>(aimed);
  const apart = distanceTo(attacker, target);
  if (attacker.state.hidden && !play.abilities.waives('revealing', scene)) reveal(play, attacker, 'hidden');
  const modifiers = statTerms(play, scene, 'attack', 'attack', mannerTerms(play, attack, attacker, target));
  const reaction = chooseReaction(play, attack, target, say.askReaction(target, attacker));
  const blow = rollAttack(play, attack, modifiers, target, reaction);
  const { isHit, didHarm } = faceBlow(play, blow, target, reaction);
  const settled = { ...blow, settled: { isHit, stood: { x: target.x, y: target.y } } };
  play.abilities.happen('after-attack', { ...scene, attack: settled });
  if (reaction.kind !== 'counterattack') return;
  if (didHarm) play.note('counterattack', say.losesCounterattack(target), target);
  else {
    const special = reaction.boost && { boosts: [reaction.boost], isRangedSpecial: false };
    play.queue([
      task(offerCounterattack, {
        attack: { attacker: target.id, manner: 'counterattack' as const, ...special },
        target: attacker.id,
        apart,
      }),
    ]);
  }
}

/** If the attack did no harm before Armor, the defender may attack in its turn, at no further cost. */
function offerCounterattack(play: Play, strike: Strike): void {
  const [defender, attacker] = pairOf(play, strike) ?? [];
  if (!defender || !attacker) return;
  const { id } = play.choose({
    kind: 'strike',
    rule: 'counterattack',
    model: defender,
    phrase: say.askStrike(defender, attacker),
    options: [
      { id: 'strike', phrase: say.strikeBack(BONUS.counterattack) },
      { id: 'decline', phrase: say.decline() },
    ],
  });
  play.note('counterattack', say.strikesBack(defender, attacker, id === 'strike'), defender);
  if (id === 'strike') beginAttacks(play, strike.attack, attacker);
}

/** Queues an attack, or a run of them. Only the first has the force of a charge. */
export function beginAttacks(play: Play, attack: Attack, target: Placed): void {
  const attacker = play.table.placed(attack.attacker);
  if (!attacker) return;
  const first: Strike = { attack, target: target.id, apart: distanceTo(attacker, target) };
  const later =
    attack.manner === 'charge'
      ? { ...first, attack: { ...attack, manner: 'melee' as const, charging: undefined } }
      : first;
  const length = Math.min(MOST_ATTACKS, play.abilities.settle('attacks', sceneOf(first), 1));
  play.queue(Array.from({ length }, (_, index) => task(strikeOnce, index === 0 ? first : later)));
}
