import { repeatedIds } from '../../engine/judging/ids.ts';
import { lastingGain } from '../../engine/models/modifiers.ts';
import { withFields } from '../../engine/play/with-fields.ts';
import type { ModelRules } from '../../engine/rules.ts';
import { invalidField, refuse } from '../../input/input-error.ts';
import { readAvailability } from './forces/availability.ts';
import type { DarkAge, Model } from './game.ts';
import { panicModifiers } from './morale/panic.ts';
import type { ModelSetup } from './schemas/model.ts';
import type { Weapon } from './schemas/weapon.ts';
import { say } from './sentences.ts';
import { unknownAbilities } from './weapons/unknown-abilities.ts';
import { bestMeleeWeapon, formsOf } from './weapons/weapon.ts';

const doesNothing = ({ pw, test, onHit }: Weapon) => pw === undefined && !test && !onHit;

function validate({ weapons = [], powers, availability }: ModelSetup, pointer: string): void {
  if (availability !== undefined && !readAvailability(availability)) {
    throw invalidField('invalid-request', `${pointer}/availability`, {
      en: 'must be like "2/500", a number, "C" or "*"',
      ru: 'запишите как "2/500", числом, "C" или "*"',
    });
  }
  refuse('duplicate-id', repeatedIds(weapons, `${pointer}/weapons`));
  if (powers) refuse('duplicate-id', repeatedIds(powers, `${pointer}/powers`));
  weapons.forEach((weapon, at) => {
    if (weapon.modes) refuse('duplicate-id', repeatedIds(weapon.modes, `${pointer}/weapons/${at}/modes`));
    // A mode can replace PW but not take it away.
    if (!doesNothing(weapon) || !formsOf(weapon).some(doesNothing)) return;
    throw invalidField('invalid-request', `${pointer}/weapons/${at}/pw`, {
      en: 'is required, unless the weapon has a "test"',
      ru: 'нужно указать, если у оружия нет "test"',
    });
  });
}

const ready = (setup: ModelSetup): Model =>
  withFields(setup, { state: { hp: setup.stats.hp, ap: setup.stats.ap, ...setup.state } });

/** AS and PW are those of its best melee weapon. */
function printed(model: Model, stat: string): number {
  return stat === 'as' || stat === 'pw'
    ? (bestMeleeWeapon(model.weapons)?.[stat] ?? 0)
    : model.stats[stat as keyof Model['stats']];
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
  printed,
  stateTerms: panicModifiers,
  defendingStats: ['df', 'ar', 'ps'],
  unknownAbilities,
};
