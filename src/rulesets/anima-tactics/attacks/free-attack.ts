import type { Clause, Role } from '../../../engine/abilities/language/definition.ts';
import { optionalPart } from '../../../engine/abilities/language/parts.ts';
import { type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite } from '../../../engine/abilities/reading/ability.ts';
import { grantedBy } from '../../../engine/attacking/attacks.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import { flag, optional } from '../../../input/vocabulary.ts';
import type { AnimaTactics } from '../game.ts';
import { planAttackOn } from './attack.ts';
import { say } from './sentences.ts';
import { beginAttacks, mayAttack } from './sequence.ts';

interface FreeAttack {
  by?: Role;
  anyRange?: boolean;
  clauses?: readonly Clause[];
}

/** The attack, ready to be made, if it can be. */
function prepared(
  { by = 'self', anyRange, clauses }: FreeAttack,
  { play, reading, model: target }: Doing<AnimaTactics>,
) {
  const { ability } = reading;
  const attacker = play.abilities.modelIn(reading, by);
  if (!attacker || !isPlaced(attacker) || attacker.id === target.id) return undefined;
  const granted = {
    attacker: attacker.id,
    ...grantedBy(reading, attacker.id, clauses),
  };
  const blows = anyRange
    ? { violations: [], perform: () => beginAttacks(play, { ...granted, manner: 'melee' }, target) }
    : planAttackOn(play, granted, attacker, target);
  if (!mayAttack(play, attacker, target) || blows.violations.length > 0) return undefined;
  return () => {
    play.note(cite<AnimaTactics>(ability).rule, say.attacks(attacker, target), attacker);
    blows.perform();
  };
}

export const freeAttack = wordsFor<AnimaTactics>().verb({
  about: {
    en: 'It is attacked for free, in melee or at range, if the attack can be made. It may react as usual.',
    ru: 'Получателя бесплатно атакуют, в ближнем бою или на дистанции, если атака возможна. Он может реагировать как обычно.',
  },
  fields: {
    by: optionalPart('role', 'The bearer by default.'),
    anyRange: optional(flag('It is a melee attack, whatever the distance.')),
    clauses: optionalPart('clauses', 'In force for the attack.'),
  },
  example: {},
  wouldAct: (effect, doing) => prepared(effect, doing) !== undefined,
  perform: (effect, doing) => prepared(effect, doing)?.(),
  says: {
    en: ({ by = 'self', anyRange, clauses }, say, who) =>
      `${say.role(by)} makes a free attack on ${who}${anyRange ? ', in melee at any distance' : ''}${clauses ? `, and for that attack ${say.clauses(clauses, by)}` : ''}`,
    ru: ({ by = 'self', anyRange, clauses }, say, who) =>
      `${who} подвергается бесплатной атаке ${say.role(by, 'genitive')}${anyRange ? ' в ближнем бою на любой дистанции' : ''}${clauses ? `, и для этой атаки ${say.clauses(clauses, by)}` : ''}`,
  },
});
