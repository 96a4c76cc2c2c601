/** Which abilities and conditions are in force for a model or an attack. */
import { AbilityReader } from '../../../engine/abilities.ts';
import { counterOf } from '../../../engine/counters.ts';
import { titleOf } from '../../../engine/phrase.ts';
import type { Model, RuleId, Violation } from '../game.ts';
import type { Strike } from '../rules/strike.ts';
import type { ModelSetup } from '../schemas/model.ts';
import { say } from '../sentences/say.ts';
import type { Ability, Held } from './ability.ts';
import { attackAbilityList } from './attack-abilities.ts';
import { conditionList } from './conditions.ts';
import { modelAbilityList } from './model-abilities.ts';

let readers: Record<'model' | 'weapon', AbilityReader<Ability>> | undefined;

/**
 * A model's card may print any ability, and a weapon's only those about its attacks.
 * They are built on first use, because abilities and the rules that they hook into call each other.
 */
export function readerFor(card: 'model' | 'weapon'): AbilityReader<Ability> {
  readers ??= {
    model: new AbilityReader([...attackAbilityList, ...modelAbilityList]),
    weapon: new AbilityReader(attackAbilityList),
  };
  return readers[card];
}

/** A model's conditions, each with its count as `x`, then its abilities. */
export function traitsOf(model: ModelSetup): readonly Held[] {
  const abilities = readerFor('model').read(model.abilities);
  if (!model.state?.counters) return abilities;
  const conditions = conditionList.map((ability) => ({ ability, x: counterOf(model, ability.rule), keyword: '' }));
  return [...conditions.filter(({ x }) => x > 0), ...abilities];
}

/** Those of the weapon, and those on its bearer's card, which apply to all its weapons. */
export function attackAbilities({ attacker, weapon }: Pick<Strike, 'attacker' | 'weapon'>): readonly Held[] {
  const [own, bearers] = [readerFor('weapon').read(weapon.abilities), readerFor('weapon').read(attacker.abilities)];
  return bearers.length === 0 ? own : readerFor('weapon').merge([...own, ...bearers]);
}

/** The ability that keeps a counter off a model, if it has one. */
export function immunityOf(model: Model, counter: string): RuleId | undefined {
  return traitsOf(model).find(({ ability }) => ability.immuneTo?.includes(counter))?.ability.rule;
}

/** The conditions that stop a model from moving or from attacking. */
export function barsTo(deed: 'move' | 'attack', model: Model): Violation[] {
  return traitsOf(model)
    .filter(({ ability }) => ability.bars?.includes(deed))
    .map(({ ability: { rule } }) => ({ rule, phrase: say.isBarred(model, titleOf(rule)) }));
}
