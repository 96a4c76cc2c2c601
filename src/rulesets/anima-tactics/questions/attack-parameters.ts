import { flagParameter, lengthParameter, wholeParameter, wordParameter } from '../../../engine/ask/parameters.ts';
import { COVERS } from '../../../engine/schemas/board.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import { pairParameters } from './stage.ts';

const life = (en: string, ru: string) => wholeParameter({ en, ru }, 1, LIMITS.stat);

/** The other stats of both models, which only the return blow of a counterattack needs. */
export const counterParameters = {
  targetAttack: wholeParameter({ en: "for a counterattack, the target's Attack", ru: 'для Контратаки: Атака цели' }),
  targetDamage: wholeParameter({
    en: "for a counterattack, the target's Damage",
    ru: 'для Контратаки: Повреждения цели',
  }),
  attackerDefense: wholeParameter({
    en: "for a counterattack, the attacker's Defense",
    ru: 'для Контратаки: Защита атакующего',
  }),
  attackerArmor: wholeParameter({
    en: "for a counterattack, the attacker's Armor",
    ru: 'для Контратаки: Доспех атакующего',
  }),
  attackerLife: life("the attacker's life left", 'оставшаяся жизнь атакующего'),
  attackerReaction: wordParameter(
    { en: 'how the attacker meets a counterattack', ru: 'чем атакующий отвечает на Контратаку' },
    ['none', 'dodge', 'counterattack'],
  ),
};

export const chargeParameters = {
  attack: wholeParameter({ en: "the attacker's Attack", ru: 'Атака атакующего' }),
  defense: wholeParameter({ en: "the target's Defense", ru: 'Защита цели' }),
  damage: wholeParameter({ en: "the attacker's Damage", ru: 'Повреждения атакующего' }),
  armor: wholeParameter({ en: "the target's Armor", ru: 'Доспех цели' }),
  life: life("the target's life left", 'оставшаяся жизнь цели'),
  distance: lengthParameter({
    en: 'the gap between the bases, before any charge',
    ru: 'зазор между базами до Нападения',
  }),
  run: lengthParameter({ en: "for a charge, the attacker's Run", ru: 'для Нападения: Бег атакующего' }),
  reaction: wordParameter({ en: "the target's reaction", ru: 'реакция цели' }, ['none', 'dodge', 'counterattack']),
  ...counterParameters,
  ...pairParameters,
};

export const attackParameters = {
  ...chargeParameters,
  charge: flagParameter({ en: 'the attack is a charge', ru: 'атака совершается с Нападения' }),
  range: lengthParameter({ en: "the attacker's range", ru: 'дальность атакующего' }),
  cover: wordParameter({ en: "the target's cover against a shot", ru: 'укрытие цели от дистанционной атаки' }, COVERS),
  friends: wholeParameter(
    { en: "the shooter's friends touching the target", ru: 'союзники стрелка вплотную к цели' },
    0,
    100,
  ),
};
