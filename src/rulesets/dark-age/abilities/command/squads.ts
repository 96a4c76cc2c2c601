/** Who may link with whom, and who acts next. */
import { attack, guard, model, moveTo, raider, scene } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2013, of2017, takesNumber } from '../entry.ts';
import { activate, having, redsTurn, squire, use } from '../example-scenes.ts';
import { anotherFriend } from '../shorthand.ts';

export const squads: AbilityEntries = {
  commander: {
    ...of2017,
    title: { en: 'Commander', ru: 'Командир' },
    text: {
      en: 'Whatever keyword a Squadlink asks for, this model has it.',
      ru: 'Какое бы ключевое слово ни требовала Связка, у этой модели оно есть.',
    },
    house: {
      en: "When it activates first it may lead any one squad, up to the largest size that its own or a friend's Squadlink gives for that keyword.",
      ru: 'Активируясь первой, она может повести любую одну связку — наибольшего размера, какой даёт для этого слова её собственная Связка или Связка союзника.',
    },
    definition: { clauses: [{ type: 'trigger', on: 'activation-start', do: [{ type: 'link-squad' }] }] },
    example: redsTurn([guard(having('Commander')), squire(having('Squadlink (Pack) (2)')), raider(9)], activate),
  },
  'guerrilla-tactics': {
    ...of2017,
    title: { en: 'Guerrilla Tactics', ru: 'Партизанская тактика' },
    alsoPrinted: ['Guerilla Tactics'],
    text: {
      en: 'Its link in a squad may span 8", and leaving melee costs it no more than any move.',
      ru: 'Её звено в связке может тянуться на 8", а выход из боя стоит ей не больше обычного перемещения.',
    },
    house: {
      en: 'It is enough that one of the two models has it.',
      ru: 'Достаточно, чтобы способность была у одной из двух моделей.',
    },
    definition: {
      clauses: [
        { type: 'standing', atLeast: { linkRange: 8 } },
        { type: 'standing', while: { action: ['move', 'charge'], engaged: true }, atMost: { apCost: 1 } },
      ],
    },
    example: scene([guard(having('Guerrilla Tactics')), raider()], moveTo(7)),
  },
  'brood-mind': {
    ...of2017,
    title: { en: 'Brood Mind', ru: 'Разум выводка' },
    text: {
      en: "All of a side's models with it activate as one squad, however far apart, and join no other. They neither give nor get a gang-up bonus, and do nothing for their side's objectives.",
      ru: 'Все модели стороны с этой способностью активируются одной связкой на любом расстоянии и ни в какую другую не входят. Они не дают и не получают Поддержки и никак не помогают своей стороне с целями сценария.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'activation-start',
          do: [{ type: 'link-squad', where: { another: true, ability: 'brood-mind' } }],
        },
        { type: 'standing', forbid: ['link', 'gang-up', 'control-objective', 'use-objective'], waive: ['gang-up'] },
      ],
    },
    example: scene([guard(having('Brood Mind')), raider(), model('squire', 'red', 12, 10)], attack, [11]),
  },
  command: {
    ...of2013,
    title: { en: 'Command', ru: 'Командование' },
    text: {
      en: 'For 1 AP it names a friend within 8" that has yet to activate, and that friend goes next. It can do so x times in a game, once in an activation, and never from within a squad. The friend may lead a squad, but cannot Command in that round.',
      ru: 'За одно очко действия модель называет ещё не ходившего союзника в 8", и тот ходит следующим. Это можно сделать x раз за игру, один раз за активацию и только вне связки. Союзник может повести связку, но сам в этом раунде командовать не может.',
    },
    definition: {
      takes: takesNumber,
      clauses: [
        {
          type: 'action',
          if: { inSquad: false, not: { has: 'command' } },
          cost: { ap: 1 },
          limit: { per: 'game', times: '$x' },
          target: { ...anotherFriend, activated: false, within: 8 },
          do: [
            { type: 'activate-next', to: 'target' },
            { type: 'gain', to: 'target' },
            { type: 'gain', to: 'self' },
          ],
        },
      ],
      counter: { most: 1, lasts: 'round', quiet: true },
    },
    example: redsTurn([guard(having('Command (2)')), squire(), raider(9)], use('command', 'squire')),
  },
  inspire: {
    ...of2013,
    title: { en: 'Inspire', ru: 'Воодушевление' },
    text: {
      en: 'The friend that it Commands, and any squad which that friend leads, have +1 AS and +1 PW for that activation.',
      ru: 'Союзник, которым она командует, и связка, которую тот ведёт, получают на эту активацию +1 AS и +1 PW.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'action-end',
          if: { using: 'command' },
          do: [
            {
              type: 'grant',
              to: 'target',
              lasts: 'activation',
              clauses: [
                {
                  type: 'trigger',
                  on: 'activation-start',
                  do: [
                    {
                      type: 'grant',
                      to: { where: { any: [{ is: 'self' }, { linked: true }] } },
                      lasts: 'activation',
                      clauses: [{ type: 'standing', change: { as: 1, pw: 1 } }],
                    },
                  ],
                },
              ],
            },
          ],
        },
      ],
    },
    example: redsTurn([guard(having('Command (2)', 'Inspire')), squire(), raider(9)], use('command', 'squire')),
  },
};
