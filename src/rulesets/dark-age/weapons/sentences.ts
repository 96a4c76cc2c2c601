import { english, russian } from '../../../engine/sentences/grammar.ts';
import { type Name, sentences, type Words } from '../../../engine/sentences/phrase.ts';

export const say = sentences(
  'dark-age',
  {
    weapons: (weapons: Name[]) => english.listOf(weapons),
    whichWeapon: (who: Name) => `Which weapon does ${who} use?`,
    attacksWithGroup: (who: Name, weapons: Name[]) => `${who} uses the whole group: ${english.listOf(weapons)}`,
    skipsWeapon: (weapon: Name, why: Words) => `${weapon} is skipped: ${why}`,
    usesMode: (who: Name, mode: string) => `${who} selects the mode ${mode}`,
    hasNoWeapon: (who: Name, melee: boolean) => `${who} has no ${melee ? 'melee ' : ''}weapon for this`,
    needsMode: (weapon: Name, modes: string[]) => `${weapon} needs a mode, one of: ${modes.join(', ')}`,
    rateOfFireSpent: (weapon: Name, rf: number) =>
      `${weapon} is spent: it may be used in ${english.counted(rf, 'action')} a round`,
    aimsInMelee: () => 'A melee attack cannot be aimed',
    chargesWithRanged: (weapon: Name) => `${weapon} is ranged, and a charge ends in melee`,
  },
  {
    weapons: (weapons) => russian.listOf(weapons),
    whichWeapon: (who) => `Каким оружием атакует ${who}?`,
    attacksWithGroup: (who, weapons) => `${who} атакует всей группой оружия: ${russian.listOf(weapons)}`,
    skipsWeapon: (weapon, why) => `Оружие ${weapon} пропускается. ${why}`,
    usesMode: (who, mode) => `${who} выбирает режим ${mode}`,
    hasNoWeapon: (who, melee) => `У модели ${who} нет подходящего ${melee ? 'рукопашного ' : ''}оружия`,
    needsMode: (weapon, modes) => `Для оружия ${weapon} нужно выбрать режим: ${modes.join(', ')}`,
    rateOfFireSpent: (weapon, rf) =>
      `Оружие ${weapon} исчерпало скорострельность: ${russian.counted(rf, 'действие', 'действия', 'действий')} за раунд`,
    aimsInMelee: () => 'В рукопашной атаке прицеливаться нельзя',
    chargesWithRanged: (weapon) => `${weapon} — стрелковое оружие, а при нападении бьют только рукопашным`,
  },
);
