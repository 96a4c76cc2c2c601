/** What a condition can ask of an attack's weapon, and of how all its rolls went. */
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { flagFact, ofAttack } from '../../../engine/abilities/vocabulary/fact-kinds.ts';
import { ofMoment } from '../../../engine/abilities/vocabulary/quantities.ts';
import { countIn } from '../../../engine/models/counters.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import { line } from '../../../input/vocabulary.ts';
import { canAttack } from '../attacks/free-attack.ts';
import type { DarkAge } from '../game.ts';
import { weaponsCalled } from '../weapons/weapon.ts';

const { fact, quantity } = wordsFor<DarkAge>();

export const volleyFacts = {
  weapon: fact({
    about: {
      en: "The attack's weapon has this id, name or group. `AG #1` is the group `1`, or else the card's first.",
      ru: 'У оружия атаки такой id, имя или группа. `AG #1` — это группа `1`, а если такой нет, первая на карте.',
    },
    takes: line(LIMITS.nameLength),
    example: 'claws',
    ...ofAttack,
    holds: (name, { play, reading: { attack } }) =>
      attack !== undefined &&
      weaponsCalled(play.table.model(attack.attacker).weapons, name).some(({ id }) => id === attack.weapon.id),
    says: {
      en: (name, say) => `is made with the weapon or group ${say.anyWord(name)}`,
      ru: (name, say) => `ведётся оружием или группой ${say.anyWord(name)}`,
    },
  }),
  attackable: flagFact<DarkAge>(
    {
      about: {
        en: "The verb `attack` could attack it now: for a weapon's ability, with that weapon.",
        ru: 'Глагол `attack` мог бы её сейчас атаковать; у способности оружия — этим оружием.',
      },
    },
    { en: "is within the bearer's power to attack", ru: 'доступна для атаки владельца' },
    canAttack,
  ),
  allHit: flagFact<DarkAge>(
    {
      about: {
        en: 'Every roll of the group hit, and all hit one model. It is known at `rolls-done`.',
        ru: 'Все броски группы попали, и все по одной модели. Известно в момент `rolls-done`.',
      },
      needsRoll: true,
      ...ofAttack,
    },
    { en: 'has landed every roll on one model', ru: 'попала всеми бросками по одной модели' },
    ({ reading }) => reading.attack?.allHit === true,
  ),
  bestArmored: flagFact<DarkAge>(
    {
      about: {
        en: 'The rolls hit it, and no model with more AR. It is known at `rolls-done`.',
        ru: 'Броски попали по ней и ни по одной модели с большей AR. Известно в момент `rolls-done`.',
      },
      needs: 'attack',
      needsRoll: true,
    },
    { en: 'has the highest AR of those hit', ru: 'имеет наибольшую AR среди получивших попадание' },
    ({ play, reading, model }) => {
      const { struck = [] } = reading.attack ?? {};
      const armorOf = (id: string) => play.abilities.stat(play.table.model(id), 'ar');
      return struck.includes(model.id) && armorOf(model.id) === Math.max(...struck.map(armorOf));
    },
  ),
};

export const volleyQuantities = {
  weaponUses: quantity({
    needs: 'attack',
    touches: 'models',
    of: ({ play, reading: { attack } }) =>
      attack ? countIn(play.table.model(attack.attacker).state.used, attack.weapon.id) : 0,
    ...ofMoment(
      "the number of the weapon's uses in this round (this one included)",
      'число применений оружия в этом раунде (считая нынешнее)',
    ),
  }),
};
