/** d10 + Attack against Defense, with a second d10 for a dodge. */
import { type Outcome, sumOf } from '../../../engine/record.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import { criticalOf } from '../abilities/moments.ts';
import type { Model, Modifier, Options, Placed, Play, RuleId } from '../game.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { inflictOnHit } from '../specials/effects.ts';
import { bonusOf } from '../specials/specials.ts';
import { dealDamage } from './damage.ts';
import { bestOf, DIE, rollBest } from './dice.ts';
import type { Reaction } from './reactions.ts';
import { statTerms } from './stats.ts';

/** An attack whose die has been rolled. Every model in its area faces the same one. */
export interface Blow {
  attacker: string;
  special?: Special;
  modifiers: Modifier[];
  faces: number[];
  /** The model that it was rolled against. */
  aimedAt: string;
}

const FACES = Array.from({ length: DIE }, (_, index) => index + 1);

export const totalOf = ({ faces, modifiers }: Pick<Blow, 'faces' | 'modifiers'>): number =>
  bestOf(faces) + sumOf(modifiers);

const criticalFor = (attacker: Model): { from: number; rule: RuleId } =>
  criticalOf(attacker) ?? { from: DIE, rule: 'critical-hit' };

/** A higher total hits and a lower one misses. The text does not cover a tie. */
const hitsBy = (margin: number, tie: Options['tiedAttack']): boolean => margin > 0 || (margin === 0 && tie === 'hits');

const defenseTerms = (play: Play, target: Model, { special }: Reaction): Modifier[] =>
  statTerms(play, target, 'defense', 'attack', bonusOf(special, 'defense'));

export function rollAttack(
  play: Play,
  attack: Omit<Blow, 'faces' | 'aimedAt'>,
  target: Model,
  reaction: Reaction,
): Blow {
  const { modifiers, special } = attack;
  const attacker = play.table.model(attack.attacker);
  const [bonus, defense] = [sumOf(modifiers), sumOf(defenseTerms(play, target, reaction))];
  const critical = criticalFor(attacker).from;
  const lowest = FACES.find((face) => hitsBy(face + bonus - defense, play.house.peek('tiedAttack'))) ?? DIE;
  const faces = rollBest(
    play,
    attacker,
    { purpose: 'attack', rule: 'attack', modifiers, dice: special?.dice },
    (dice) =>
      reaction.kind === 'none'
        ? say.mustHit(attacker, target, Math.min(lowest, critical), dice, bonus, defense)
        : say.mustBeatDodge(attacker, target, critical, dice, bonus, defense),
  );
  return { ...attack, faces, aimedAt: target.id };
}

function defend(play: Play, blow: Blow, target: Model, reaction: Reaction) {
  const modifiers = defenseTerms(play, target, reaction);
  const dodge = { purpose: 'dodge', rule: 'dodge', modifiers, dice: reaction.special?.dice } as const;
  const faces =
    reaction.kind === 'none'
      ? []
      : rollBest(play, target, dodge, (dice) => say.mustDodge(target, dice, sumOf(modifiers), totalOf(blow)));
  return { faces, modifiers, total: totalOf({ faces, modifiers }) };
}

function outcomeOf(play: Play, isCritical: boolean, margin: number): Outcome {
  if (isCritical) return 'critical';
  return play.house.weigh('tiedAttack', (tie) => hitsBy(margin, tie)) ? 'hit' : 'miss';
}

/** Settles a blow against one model. `didHarm` is judged before Armor. */
export function faceBlow(play: Play, blow: Blow, target: Placed, reaction: Reaction) {
  const { faces, modifiers, special } = blow;
  const attacker = play.table.model(blow.attacker);
  const against = defend(play, blow, target, reaction);
  const total = totalOf(blow);
  const margin = total - against.total;
  const critical = criticalFor(attacker);
  const isCritical = bestOf(faces) >= critical.from;
  const outcome = outcomeOf(play, isCritical, margin);
  const result = [total, against.total, common.outcome(outcome)] as const;
  const phrase =
    target.id === blow.aimedAt ? say.rollsAttack(attacker, target, faces, ...result) : say.facesArea(target, ...result);
  const roll = { purpose: 'attack', model: attacker.id, target: target.id, die: DIE, faces, modifiers, total };
  play.log({ type: 'roll', rule: 'attack', phrase, ...roll, against, outcome });
  play.attempt(attacker, outcome);
  if (outcome === 'miss') return { isHit: false, didHarm: false };

  if (isCritical) play.note(critical.rule, say.critical(bestOf(faces)), attacker);
  const { lost, didHarm } = dealDamage(play, { attacker, target, special, reaction, margin, isCritical });
  if (special) inflictOnHit(play, { user: attacker.id, special, target: target.id, lost });
  return { isHit: true, didHarm };
}
