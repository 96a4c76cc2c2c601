/** The course of an attack: the reaction, the attack die, the dodge die, the damage, and any blow in return. */
import { titleOf } from '../../../engine/phrase.ts';
import { task } from '../../../engine/play/task.ts';
import type { Measured } from '../../../engine/schemas/actions.ts';
import { distanceTo } from '../../../engine/table/measuring.ts';
import { forbidden } from '../abilities/moments.ts';
import type { Modifier, Placed, Play } from '../game.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { spreadBlow } from '../specials/area.ts';
import { bonusOf } from '../specials/specials.ts';
import { faceBlow, rollAttack } from './attack-roll.ts';
import { reveal } from './hidden.ts';
import { shotPenalties } from './ranged.ts';
import { chooseReaction, type Manner } from './reactions.ts';
import { statTerms } from './stats.ts';

const BONUS = { charge: 2, counterattack: -2 };

interface Style {
  manner: Exclude<Manner, 'area'>;
  special?: Special;
  measured?: Measured;
}

interface Strike extends Style {
  attacker: string;
  target: string;
  /** How far apart the two stood when the attack was declared. */
  apart: number;
}

/** The two models, unless one has since been removed, thrown or hidden, or the attacker can no longer act. */
function pairOf({ table }: Play, strike: Strike): [attacker: Placed, target: Placed] | undefined {
  const attacker = table.placed(strike.attacker);
  const target = table.placed(strike.target);
  if (!attacker || !target || target.state.hidden || forbidden(attacker, 'action').length > 0) return undefined;
  return distanceTo(attacker, target) === strike.apart ? [attacker, target] : undefined;
}

function mannerTerms(play: Play, attacker: Placed, mark: Placed, { manner, measured }: Style): Modifier[] {
  if (manner === 'shot') return shotPenalties(play, { attacker, mark, measured });
  return manner === 'melee' ? [] : [{ rule: manner, value: BONUS[manner], phrase: titleOf(manner) }];
}

function strikeOnce(play: Play, strike: Strike): void {
  const [attacker, target] = pairOf(play, strike) ?? [];
  if (!attacker || !target) return;
  const { manner, special, apart } = strike;
  reveal(play, attacker, 'hidden');
  const situation = [...mannerTerms(play, attacker, target, strike), ...bonusOf(special, 'attack')];
  const modifiers = statTerms(play, attacker, 'attack', 'attack', situation);
  const reaction = chooseReaction(play, target, manner, say.askReaction(target, attacker));
  const blow = rollAttack(play, { attacker: attacker.id, special, modifiers }, target, reaction);
  const { isHit, didHarm } = faceBlow(play, blow, target, reaction);
  const isRanged = play.corrects('melee-area-spreads') ? special?.kind === 'ranged' : manner === 'shot';
  if (isHit || !isRanged) spreadBlow(play, blow, attacker, target, isRanged);
  if (reaction.kind !== 'counterattack') return;
  if (didHarm) play.note('counterattack', say.losesCounterattack(target), target);
  else {
    const riposte = { attacker: target.id, target: attacker.id, special: reaction.special, apart };
    play.queue([task(offerCounterattack, { ...riposte, manner: 'counterattack' as const })]);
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
  if (id === 'strike') beginAttacks(play, defender, attacker, strike);
}

/** Queues an attack, or a special's run of them. Only the first has the force of a charge. */
export function beginAttacks(play: Play, attacker: Placed, target: Placed, style: Style): void {
  const first: Strike = { ...style, attacker: attacker.id, target: target.id, apart: distanceTo(attacker, target) };
  const later = first.manner === 'charge' ? { ...first, manner: 'melee' as const } : first;
  const length = style.special?.attacks ?? 1;
  play.queue(Array.from({ length }, (_, index) => task(strikeOnce, index === 0 ? first : later)));
}
