import { lastingGain } from '../../engine/effects.ts';
import { extended } from '../../engine/extended.ts';
import type { ModelRules } from '../../engine/ruleset.ts';
import { refuse, repeatedIds } from '../../engine/set-up.ts';
import { invalidField } from '../../input/input-error.ts';
import { immunityOf, traitsOf } from './abilities/held.ts';
import { unknownAbilities } from './abilities/unknown.ts';
import type { DarkAge, Model } from './game.ts';
import { gainPanic } from './rules/panic.ts';
import { takeAutomaticHit } from './rules/save.ts';
import { formsOf } from './rules/weapon.ts';
import type { ModelSetup } from './schemas/model.ts';
import type { Weapon } from './schemas/weapon.ts';
import { say } from './sentences/say.ts';

const doesNothing = ({ pw, test, onHit }: Weapon) => pw === undefined && !test && !onHit;

function validate({ weapons = [], powers }: ModelSetup, index: number): void {
  const pointer = `/board/models/${index}`;
  refuse('duplicate-id', repeatedIds(weapons, `${pointer}/weapons`));
  refuse('duplicate-id', repeatedIds(powers, `${pointer}/powers`));
  weapons.forEach((weapon, at) => {
    if (weapon.modes) refuse('duplicate-id', repeatedIds(weapon.modes, `${pointer}/weapons/${at}/modes`));
    // A mode can replace PW but not take it away.
    if (!doesNothing(weapon) || !formsOf(weapon).some(doesNothing)) return;
    throw invalidField('invalid-request', `${pointer}/weapons/${at}/pw`, 'is required, unless the weapon has a "test"');
  });
}

/** A model given with no health is dead, unless an ability keeps it on the table. */
function atNoHealth(model: Model): Model {
  const counters = traitsOf(model).find(({ ability }) => ability.atNoHealth)?.ability.atNoHealth;
  if (!counters) return { ...model, state: { ...model.state, removed: true } };
  const gained = Object.entries(counters).filter(([name]) => !immunityOf(model, name));
  if (gained.length === 0) return model;
  return {
    ...model,
    state: { ...model.state, ap: 0, counters: { ...model.state.counters, ...Object.fromEntries(gained) } },
  };
}

function ready(setup: ModelSetup): Model {
  const { stats, state } = setup;
  const model = extended(setup, { state: { hp: stats.hp, ap: stats.ap, ...state } });
  return model.state.hp === 0 && !model.state.removed ? atNoHealth(model) : model;
}

export const models: ModelRules<DarkAge> = {
  validate,
  ready,
  health: ({ state }) => state.hp,
  printedHealth: ({ stats }) => stats.hp,
  mostAp: (model) => model.stats.ap + lastingGain(model, 'ap'),
  atHealth: (hp) => ({ hp }),
  healthPhrase: say.health,
  termPhrase: say.term,
  clingsOn: (play, before) => traitsOf(before).some(({ ability }) => ability.clingsOn?.(play, before)),
  healed(play, model) {
    for (const { ability } of traitsOf(model)) ability.onHealed?.(play, model);
  },
  applyEffect(play, { id }, effect) {
    if (effect.type === 'panic') gainPanic(play, id);
    if (effect.type === 'hit')
      takeAutomaticHit(play, { target: id, rule: 'effects', pw: effect.pw, multiplier: effect.multiplier });
  },
  unknownAbilities,
};
