/** Abilities and bonuses that one model gives to others. */
import { attack, guard, moveTo, raider, scene, stroke } from '../../rulebook/scenes.ts';
import { type AbilityEntries, type AbilityEntry, inAnAttack, of2017, takesNumber } from '../entry.ts';
import { firstRound, having, squire } from '../example-scenes.ts';
import { anotherFriend, called, takesAbilities, takesModelsAndAbilities, upToSix, whenDeployed } from '../shorthand.ts';

/** A bonus, where a card prints one in place of an ability. */
function bonus(stat: 'as' | 'pw' | 'ar' | 'mv' | 'ps', example: AbilityEntry['example']): AbilityEntry {
  const name = stat.toUpperCase();
  const isOfAttacks = stat === 'as' || stat === 'pw';
  return {
    ...of2017,
    title: { en: `${name} Bonus`, ru: `Бонус к ${name}` },
    text: {
      en: `Printed as +x ${name}, usually within another ability. It adds x to ${isOfAttacks ? `the ${name} of the model's attacks` : `the model's ${name}`}.`,
      ru: `Печатается как +x ${name}, обычно внутри другой способности. Прибавляет x к ${name} ${isOfAttacks ? 'атак ' : ''}модели.`,
    },
    house: {
      en: 'The bonuses of different abilities add up, unless each is the very same one, given for a while.',
      ru: 'Бонусы разных способностей складываются, если только это не один и тот же бонус, выданный на время.',
    },
    isForWeapons: isOfAttacks,
    definition: {
      keywords: ['bonus'],
      takes: takesNumber,
      clauses: [{ type: 'standing', ...(stat === 'as' && { while: inAnAttack }), change: { [stat]: '$x' } }],
    },
    example,
  };
}

const panicked = guard({ ...having('+2 PS'), state: { morale: 'panic' } });

export const gifts: AbilityEntries = {
  'as-bonus': bonus('as', stroke({ abilities: ['+2 AS'] }, [13])),
  'pw-bonus': bonus('pw', stroke({ abilities: ['+2 PW'] }, [5, 9])),
  'ar-bonus': bonus('ar', stroke({}, [5, 12], having('+2 AR'))),
  'mv-bonus': bonus('mv', scene([guard(having('+2 MV'))], moveTo(16))),
  'ps-bonus': bonus('ps', scene([panicked], { type: 'rally', actor: 'guard' }, [12])),
  'field-order': {
    ...of2017,
    title: { en: 'Field Order', ru: 'Полевой приказ' },
    text: {
      en: 'With Field Order (x) (y) the model has y, and so do friends called x within 8" of it.',
      ru: 'С Field Order (x) (y) модель обладает y, как и союзники x в 8" от неё.',
    },
    definition: {
      takes: takesModelsAndAbilities,
      clauses: [
        { type: 'standing', grant: ['$y'] },
        { type: 'standing', for: { ...anotherFriend, within: 8, ...called('$x') }, grant: ['$y'] },
      ],
    },
    example: scene([guard(), squire(having('Field Order (guard) (+2 AS)')), raider()], attack, [13]),
  },
  'marius-cherub': {
    ...of2017,
    title: { en: "Marius' Cherub", ru: 'Херувим Мариуса' },
    text: {
      en: 'It lends x to a friend called Grand Templar Marius who is within 4" of it.',
      ru: 'Даёт x союзнику по имени Grand Templar Marius, пока тот в 4" от неё.',
    },
    definition: {
      takes: takesAbilities,
      clauses: [
        {
          type: 'standing',
          for: { ...anotherFriend, within: 4, named: ['Grand Templar Marius', 'Marius'] },
          grant: ['$x'],
        },
      ],
    },
    example: scene([guard({ name: 'Marius' }), squire(having("Marius' Cherub (+2 AS)")), raider()], attack, [13]),
  },
  enhance: {
    ...of2017,
    title: { en: 'Enhance', ru: 'Улучшение' },
    text: {
      en: 'Enhance (x) (y) gives y, for the whole game, to as many as six friends called x. They are picked as the model is deployed.',
      ru: 'Enhance (x) (y) на всю игру даёт y не более чем шести союзникам x. Их выбирают при выставлении модели.',
    },
    house: {
      en: 'A model that is posted on the table picks as the first round starts.',
      ru: 'Модель, сразу стоящая на столе, выбирает в начале первого раунда.',
    },
    definition: {
      takes: takesModelsAndAbilities,
      clauses: [
        whenDeployed({ type: 'each', to: upToSix('$x'), do: [{ type: 'grant', ability: '$y', lasts: 'game' }] }),
      ],
    },
    example: firstRound([guard(having('Enhance (squire) (Brutal)')), squire(), raider(9)]),
  },
  'mental-link': {
    ...of2017,
    title: { en: 'Mental Link', ru: 'Ментальная связь' },
    text: {
      en: "Friends called x, wherever they are, test PS on this model's value as it stands, and add their own modifiers to that.",
      ru: 'Союзники x, где бы они ни были, проходят тесты PS по нынешнему значению этой модели и прибавляют к нему свои модификаторы.',
    },
    definition: {
      takes: [{ type: 'keyword' }],
      clauses: [
        { type: 'standing', for: { ...anotherFriend, ...called('$x') }, set: { ps: { stat: 'ps', of: 'self' } } },
      ],
    },
    example: scene(
      [
        guard({ state: { morale: 'panic' } }),
        squire({ ...having('Mental Link (guard)'), stats: { ...guard().stats, ps: 16 } }),
      ],
      { type: 'rally', actor: 'guard' },
      [14],
    ),
  },
};
