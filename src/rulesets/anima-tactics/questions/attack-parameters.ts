import {
  conditionParameter,
  coverParameter,
  flagParameter,
  lengthParameter,
  wholeParameter,
  withOtherNames,
  wordParameter,
} from '../../../engine/ask/parameters.ts';
import { type Line, lineParameter } from '../../../engine/ask/stat-line.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import type { Translated } from '../../../engine/sentences/phrase.ts';
import { columns } from '../cards/importing/columns.ts';
import { pairParameters } from './stage.ts';

export const STATS = ['attack', 'damage', 'defense', 'armor', 'life', 'resistance'] as const;

const REACTIONS = {
  none: { en: 'none', ru: 'нет' },
  dodge: { en: 'dodge', ru: 'Уклонение' },
  counterattack: { en: 'counterattack', ru: 'Контратака' },
};

const statLine = (about: Translated, implies: (line: Line) => Line) =>
  lineParameter(
    about,
    {
      columns,
      order: [...STATS, 'movement'],
      example: { en: 'Attack 5 Damage 4 Defense 9 Armor 2 Life 14', ru: 'Атака 5 Урон 4 Защита 9 Броня 2 Жизнь 14' },
    },
    implies,
  );

const life = (en: string, ru: string) => wholeParameter({ en, ru }, 1, LIMITS.stat);

/** The other stats of both models, which only the return blow of a counterattack needs. */
export const counterParameters = {
  targetAttack: wholeParameter({ en: "the target's Attack", ru: 'Атака цели' }),
  targetDamage: wholeParameter({
    en: "the target's Damage",
    ru: 'Повреждения цели',
  }),
  attackerDefense: wholeParameter({
    en: "the attacker's Defense",
    ru: 'Защита атакующего',
  }),
  attackerArmor: wholeParameter({
    en: "the attacker's Armor",
    ru: 'Доспех атакующего',
  }),
  attackerLife: life("the attacker's life left", 'оставшаяся жизнь атакующего'),
  attackerReaction: wordParameter(
    { en: 'how the attacker meets a counterattack', ru: 'чем атакующий отвечает на Контратаку' },
    REACTIONS,
  ),
};

const blowParameters = {
  attack: wholeParameter({ en: "the attacker's Attack", ru: 'Атака атакующего' }),
  defense: wholeParameter({ en: "the target's Defense", ru: 'Защита цели' }),
  damage: wholeParameter({ en: "the attacker's Damage", ru: 'Повреждения атакующего' }),
  armor: wholeParameter({ en: "the target's Armor", ru: 'Доспех цели' }),
  life: life("the target's life left", 'оставшаяся жизнь цели'),
  distance: lengthParameter({
    en: 'the gap between the bases, before any charge',
    ru: 'исходный зазор между базами',
  }),
  run: lengthParameter({ en: "for a charge, the attacker's Run", ru: 'для Нападения: Бег атакующего' }),
  reaction: wordParameter({ en: "the target's reaction", ru: 'реакция цели' }, REACTIONS),
  ...counterParameters,
  attacker: statLine({ en: "the attacker's stats", ru: 'характеристики атакующего' }, (line) => ({
    attack: line.attack,
    damage: line.damage,
    attackerDefense: line.defense,
    attackerArmor: line.armor,
    run: line.movement?.split('/')[1]?.trim(),
  })),
  target: statLine({ en: "the target's stats", ru: 'характеристики цели' }, (line) => ({
    defense: line.defense,
    armor: line.armor,
    targetAttack: line.attack,
    targetDamage: line.damage,
  })),
  lifeLost: wholeParameter({ en: 'the life that the target has lost', ru: 'потерянная целью жизнь' }),
  attackerLifeLost: wholeParameter({ en: 'the life that the attacker has lost', ru: 'потерянная атакующим жизнь' }),
  ...pairParameters,
};

export const chargeParameters = withOtherNames(blowParameters, {
  attack: 'атака',
  defense: 'def, df, защита',
  damage: 'dmg, повреждения, урон',
  armor: 'доспех, броня',
  life: 'hp, health, жизнь, здоровье',
  distance: 'дистанция, расстояние',
  run: 'бег',
  reaction: 'реакция',
  gnosis: 'гнозис',
  abilities: 'способности',
  attacker: 'атакующий',
  target: 'цель',
});

const approachParameters = {
  charge: flagParameter({ en: 'the attack is a charge', ru: 'атака совершается с Нападения' }),
  range: lengthParameter({ en: "the attacker's range", ru: 'дальность атакующего' }),
  cover: coverParameter({ en: "the target's cover against a shot", ru: 'укрытие цели от дистанционной атаки' }),
  targetEngaged: conditionParameter({
    en: "a friend of the shooter's touches the target",
    ru: 'вплотную к цели стоит союзник стрелка',
  }),
  friends: wholeParameter(
    { en: "the shooter's friends touching the target", ru: 'союзники стрелка вплотную к цели' },
    0,
    100,
  ),
};

export const attackParameters = {
  ...chargeParameters,
  ...withOtherNames(approachParameters, {
    charge: 'нападение, чардж',
    range: 'дальность',
    cover: 'укрытие',
    friends: 'allies, союзники',
  }),
};
