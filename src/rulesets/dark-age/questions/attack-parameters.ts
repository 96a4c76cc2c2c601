import {
  abilitiesParameter,
  bonusParameter,
  conditionParameter,
  coverParameter,
  flagParameter,
  lengthParameter,
  wholeParameter,
  withOtherNames,
  wordParameter,
} from '../../../engine/ask/parameters.ts';
import { MOST_ATTACKS } from '../schemas/weapon.ts';
import { conditionParameters } from './conditions.ts';
import { powerParameter } from './stage.ts';

const MOST_FRIENDS = 5;
const SIZES = {
  small: { en: 'small', ru: 'малый' },
  medium: { en: 'medium', ru: 'средний' },
  large: { en: 'large', ru: 'большой' },
  huge: { en: 'huge', ru: 'огромный' },
  gigantic: { en: 'gigantic', ru: 'гигантский' },
};

export const saveParameters = {
  pw: powerParameter,
  ar: wholeParameter({ en: "the target's AR", ru: 'AR цели' }),
  hp: wholeParameter({ en: 'the HP that the target has left', ru: 'оставшиеся очки здоровья цели' }, 1),
};

export const malParameter = wholeParameter(
  { en: 'the malfunction number', ru: 'значение неисправности (MAL)' },
  1,
  100,
);

const parameters = {
  as: wholeParameter({ en: "the weapon's AS", ru: 'AS оружия' }),
  df: wholeParameter({ en: "the target's DF", ru: 'DF цели' }),
  distance: {
    ...lengthParameter({
      en: 'the gap between the bases; none means contact',
      ru: 'зазор между базами; без него — вплотную',
    }),
    title: { en: 'inches between the bases', ru: 'дюймов между базами' },
  },
  cover: coverParameter({ en: "the target's cover, which implies a shot", ru: 'укрытие цели; означает выстрел' }),
  aim: flagParameter({ en: 'the shot is aimed', ru: 'выстрел с прицеливанием' }),
  charge: flagParameter({ en: 'the attacker charges across the distance', ru: 'нападение с указанной дистанции' }),
  friends: wholeParameter(
    {
      en: "the attacker's friends touching the target; under a template they have its stats",
      ru: 'союзники атакующего вплотную к цели; под шаблоном у них её характеристики',
    },
    0,
    MOST_FRIENDS,
  ),
  ...saveParameters,
  attacks: wholeParameter({ en: 'the number of attack rolls', ru: 'число атак' }, 1, MOST_ATTACKS),
  rn: lengthParameter({ en: "the weapon's range", ru: 'дальность оружия' }),
  mal: malParameter,
  mv: lengthParameter({ en: "a charger's MV", ru: 'MV нападающего' }),
  panicked: conditionParameter({ en: 'the attacker has Panic', ru: 'атакующий в панике' }),
  targetPanicked: conditionParameter({ en: 'the target has Panic', ru: 'цель в панике' }),
  pattern: wordParameter(
    { en: 'the kind of attack', ru: 'тип атаки' },
    {
      reach: { en: 'reach', ru: 'длинное оружие' },
      arc: { en: 'arc', ru: 'арочная атака' },
      blast: { en: 'blast', ru: 'бласт' },
      spray: { en: 'spray', ru: 'спрей' },
      stream: { en: 'stream', ru: 'струя' },
    },
  ),
  radius: lengthParameter({ en: "a blast's radius", ru: 'радиус бласта' }),
  mod: bonusParameter({ en: 'any other modifier to hit', ru: 'прочий модификатор на попадание' }),
  abilities: abilitiesParameter({
    en: "the attacker's and the weapon's abilities",
    ru: 'способности атакующего и оружия',
  }),
  targetAbilities: abilitiesParameter({ en: "the target's abilities", ru: 'способности цели' }),
  targetKeywords: abilitiesParameter({
    en: "the target's keywords, for Hatred",
    ru: 'ключевые слова цели, для Ненависти',
  }),
  targetAs: wholeParameter({ en: "the target's melee AS, for Parry", ru: 'рукопашная AS цели, для Парирования' }),
  size: wordParameter({ en: "the attacker's size", ru: 'размер атакующего' }, SIZES),
  targetSize: wordParameter({ en: "the target's size", ru: 'размер цели' }, SIZES),
  ownAr: wholeParameter({ en: "the attacker's AR, for a malfunction", ru: 'AR атакующего, для неисправности' }),
  ownHp: wholeParameter(
    { en: "the attacker's HP, for a malfunction", ru: 'здоровье атакующего, для неисправности' },
    1,
  ),
  ps: wholeParameter({
    en: 'the PS of whoever tests it, as for Cause Panic or Unstoppable',
    ru: 'PS того, кто проходит тест, например от способности «Вселяет панику» или за Несгибаемость',
  }),
  ...conditionParameters,
};

export const attackParameters = withOtherNames(parameters, {
  as: 'attack, assault, атака',
  df: 'def, defense, defence, защита',
  ar: 'armor, armour, броня, доспех',
  pw: 'power, damage, сила, урон',
  hp: 'health, life, здоровье, жизнь',
  rn: 'дальность',
  mv: 'move, movement, движение',
  distance: 'дистанция, расстояние',
  cover: 'укрытие',
  aim: 'прицел, прицеливание',
  charge: 'нападение, чардж',
  friends: 'gang-up, gang, allies, поддержка, союзники',
  abilities: 'способности',
  weapon: 'оружие',
  attacker: 'атакующий',
  target: 'цель',
});
