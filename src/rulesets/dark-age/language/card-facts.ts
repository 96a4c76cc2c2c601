/** What a condition can ask about a card and its weapons. */
import { listed } from '../../../engine/abilities/language/definition.ts';
import { type Asking, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { nameKey } from '../../../engine/abilities/reading/printed.ts';
import { flagFact, ofAttack } from '../../../engine/abilities/vocabulary/fact-kinds.ts';
import { id } from '../../../engine/schemas/board.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import { oneOrMore, whole } from '../../../input/vocabulary.ts';
import { forces } from '../forces/availability.ts';
import type { DarkAge } from '../game.ts';
import { MOST_MODES, MOST_WEAPONS } from '../schemas/weapon.ts';
import { everyVolley, isOfGroup } from '../weapons/armament.ts';
import { inMode, isMelee, modesOf } from '../weapons/weapon.ts';

const { fact } = wordsFor<DarkAge>();

/** Those modes of the attack's weapon that are in use, or that are not. */
function modesIn({ play, reading: { attack } }: Asking<DarkAge>, areInUse: boolean): string[] {
  const weapon = attack && play.table.model(attack.attacker).weapons?.find((each) => each.id === attack.weapon.id);
  if (!weapon) return [];
  return modesOf([weapon]).filter((mode) => (inMode(weapon, mode)?.name === attack.weapon.name) === areInUse);
}

const ofModes = (areInUse: boolean) => ({
  takes: oneOrMore(id(), MOST_MODES),
  example: 'powered',
  ...ofAttack,
  holds: (wanted: string | readonly string[], asking: Asking<DarkAge>) =>
    modesIn(asking, areInUse).some((mode) => listed(wanted).map(nameKey).includes(nameKey(mode))),
});

export const cardFacts = {
  character: flagFact<DarkAge>(
    {
      about: {
        en: 'Its availability is C, or it has the keyword Character or Unique.',
        ru: 'Её доступность — C, либо у неё есть ключевое слово Character или Unique.',
      },
      touches: 'models',
    },
    { en: 'is a Character', ru: 'является персонажем' },
    ({ model }) => forces.isUnique(model),
  ),
  mode: fact({
    about: {
      en: "The attack's weapon is in one of these modes.",
      ru: 'Оружие атаки работает в одном из этих режимов.',
    },
    ...ofModes(true),
    says: {
      en: (modes, say) => `is made in the mode ${say.anyWord(modes)}`,
      ru: (modes, say) => `ведётся в режиме ${say.anyWord(modes)}`,
    },
  }),
  otherMode: fact({
    about: {
      en: "The attack's weapon has one of these modes, but is in another.",
      ru: 'У оружия атаки есть один из этих режимов, но работает оно в другом.',
    },
    ...ofModes(false),
    says: {
      en: (modes, say) => `is made with a weapon whose mode ${say.anyWord(modes)} is left unused`,
      ru: (modes, say) => `ведётся оружием, чей режим ${say.anyWord(modes)} не включён`,
    },
  }),
  inRangeOf: fact({
    about: {
      en: 'The bearer could shoot it now with this weapon group. The first listed is 1.',
      ru: 'Владелец мог бы сейчас выстрелить в неё этой группой оружия. Первая по списку — 1.',
    },
    takes: whole(1, MOST_WEAPONS),
    example: 1,
    holds(group, { play, reading, model }) {
      const attacker = play.table.placed(reading.self);
      if (!attacker || !isPlaced(model) || attacker.id === model.id) return false;

      const volleys = everyVolley(play, { attacker, marks: [model.id] });
      return volleys.some((volley) => isOfGroup(attacker, volley, group) && !volley.used.some(isMelee));
    },
    rulesOutBearer: () => true,
    says: {
      en: (group, say) => `can be shot by ${say.role('self', 'genitive')} weapon group ${group}`,
      ru: (group, say) => `доступна для выстрела группой оружия ${group} ${say.role('self', 'genitive')}`,
    },
  }),
};
