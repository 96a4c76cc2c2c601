/** What a leader does as a round starts. */
import type { Clause, Effect } from '../../../../engine/abilities/language/definition.ts';
import type { Words } from '../../language/words.ts';
import { guard, moveTo, raider, scene } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2017 } from '../entry.ts';
import { answering, firstRound, having } from '../example-scenes.ts';
import { enemy, rerollsAnAttack, trueborn } from '../shorthand.ts';

const onceAGame = (effect: Effect<Words>): Clause<Words> => ({
  type: 'trigger',
  on: 'round-start',
  optional: true,
  limit: { per: 'game' },
  do: [{ type: 'test', stat: 'ps', pass: [effect] }],
});

const invoked = (id: string) =>
  answering({ [`guard.${id}`]: 'use' }, firstRound([guard({ ...having(id), keywords: ['Trueborn'] }), raider(9)], [8]));

export const preparation: AbilityEntries = {
  'mark-for-death': {
    ...of2017,
    title: { en: 'Mark For Death', ru: 'Метка смерти' },
    text: {
      en: 'As a round starts it picks an enemy in sight and within 12". For that round every attack on that enemy has +1 AS and +1 PW.',
      ru: 'В начале раунда модель выбирает видимого противника в 12". До конца раунда все атаки по нему получают +1 AS и +1 PW.',
    },
    house: {
      en: 'Two such models count once.',
      ru: 'Две такие модели считаются за одну.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'round-start',
          pick: { ...enemy, within: 12, inSight: true },
          do: [
            {
              type: 'grant',
              to: 'picked',
              lasts: 'round',
              clauses: [{ type: 'standing', for: 'attacker', change: { as: 1, pw: 1 } }],
            },
          ],
        },
      ],
    },
    example: firstRound([guard(having('Mark For Death')), raider(9)]),
  },
  'we-are-the-wind': {
    ...of2017,
    title: { en: 'We Are The Wind', ru: 'Мы — ветер' },
    text: {
      en: 'At the start of one round in a game it can test PS. A pass lets as many as six friendly Trueborn each make a move, which is never a charge.',
      ru: 'В начале одного раунда за игру модель может пройти тест PS. При успехе до шести союзников Trueborn делают по перемещению, которое не бывает нападением.',
    },
    house: {
      en: 'An engaged model may make it too. It provokes no Parting Blow, and may end in contact with an enemy, with no attack.',
      ru: 'Ангажированная модель тоже может его сделать. Оно не вызывает Удара вдогонку и может закончиться вплотную к противнику, без атаки.',
    },
    definition: {
      clauses: [onceAGame({ type: 'move', to: { where: trueborn, choose: 6 }, distance: { stat: 'mv', of: 'it' } })],
    },
    example: invoked('we-are-the-wind'),
  },
  'our-vengeance-is-eternal': {
    ...of2017,
    title: { en: 'Our Vengeance Is Eternal!', ru: 'Наша месть вечна!' },
    text: {
      en: 'At the start of one round in a game it can test PS. After a pass, a friendly Trueborn that charges in that round can roll one failed attack again.',
      ru: 'В начале одного раунда за игру модель может пройти тест PS. При успехе союзник Trueborn, нападающий в этом раунде, может перебросить одну неудачную атаку.',
    },
    house: { en: 'It has one such roll in each charge.', ru: 'Такой переброс есть в каждом нападении.' },
    definition: {
      clauses: [
        onceAGame({
          type: 'grant',
          to: { where: trueborn },
          lasts: 'round',
          clauses: [
            {
              ...rerollsAnAttack,
              if: { roll: 'to-hit', outcome: 'failure', charging: true },
              limit: { per: 'action' },
            },
          ],
        }),
      ],
    },
    example: invoked('our-vengeance-is-eternal'),
  },
  'darkness-consume-you': {
    ...of2017,
    title: { en: 'Darkness Consume You!', ru: 'Да поглотит вас тьма!' },
    text: {
      en: 'At the start of one round in a game it can test PS. A pass blinds as many as four enemies, anywhere on the table.',
      ru: 'В начале одного раунда за игру модель может пройти тест PS. При успехе до четырёх противников в любом месте стола получают жетон Ослепления.',
    },
    definition: { clauses: [onceAGame({ type: 'gain', to: { where: enemy, choose: 4 }, counter: 'blind' })] },
    example: invoked('darkness-consume-you'),
  },
  'unforgiving-ground': {
    ...of2017,
    title: { en: 'Unforgiving Ground', ru: 'Безжалостная земля' },
    text: {
      en: 'For one round in a game, after a passed PS test, the ground within 4" of friendly Trueborn hinders enemies. Umpire knows the name, and leaves this to the players.',
      ru: 'На один раунд за игру, после успешного теста PS, земля в 4" от союзников Trueborn мешает противникам. Umpire знает это название, но оставляет способность игрокам.',
    },
    definition: {
      leftOut: [
        {
          en: 'the PS test, and the ground around Trueborn that turns rough or dangerous for enemies',
          ru: 'тест PS и земля вокруг моделей Trueborn, которая становится для противников трудной или опасной',
        },
      ],
    },
    example: scene([guard(having('Unforgiving Ground'))], moveTo(14)),
  },
};
