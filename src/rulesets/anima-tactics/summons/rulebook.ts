import type { AbilityEntries } from '../abilities/entry.ts';
import { borin, type Entries, ilsa, scene, startRound } from '../rulebook/scenes.ts';

const { stats } = ilsa({ stats: { life: 6, apRecovery: 2 } });
const wisp = { name: 'Wisp', keywords: ['Light'], base: 25.4, stats, summon: { ap: 3, bind: 2 } };
export const summoner = ilsa({ abilities: ['Summoner (1)', 'Affinity (Light)'], cards: [wisp] });
export const summonWisp = { type: 'summon', actor: 'Ilsa', card: 'Wisp', to: { x: 14, y: 10 } } as const;
const summoning = scene([summoner], summonWisp);

const newRoundWith = (points: number, faces: number[]) => {
  const granted = [{ ability: 'Summoned (6)', lasts: 'game' as const, giver: 'Ilsa' }];
  const summon = ilsa({ id: 'Wisp', x: 14, state: { granted, counters: { 'bind-point': points } } });
  return scene([ilsa(), summon, borin(12)], startRound, [...faces, 8, 3]);
};

export const summonRules = {
  summons: {
    basis: 'published',
    title: { en: 'Summons', ru: 'Призыв' },
    text: {
      en: "A Summoner pays a summon's cost in AP and sets it down in its own control zone. The summon comes with its Bind Points, and with as many AP as it recovers in a round.",
      ru: 'Призыватель платит цену призыва в очках действия и ставит существо в своей зоне контроля. Оно появляется со своими очками Привязки и с таким числом очков действия, какое восстанавливает за раунд.',
    },
    house: {
      en: "Summoning is an action of the summoner's activation, engaged or not. The summon may not touch an enemy, and has an activation of its own in that round. A card may be summoned again. A summon brings its side no Gnosis. Umpire makes no Shock checks, so no summoner loses life to one.",
      ru: 'Призыв — действие в активации призывателя, в том числе в ближнем бою. Существо не может касаться противника и получает свою активацию в том же раунде. Одну карту можно призывать повторно. Гнозиса существо стороне не даёт. Проверок Шока Umpire не делает, поэтому призыватели не теряют от них жизнь.',
    },
    example: summoning,
  },
} satisfies Entries;

export const summonAbilities: AbilityEntries = {
  summoner: {
    basis: 'house',
    since: 2,
    title: { en: 'Summoner', ru: 'Призыватель' },
    text: {
      en: 'This model can summon. The levels of its summons on the table add up to no more than the number in brackets, as in Summoner (2). A summon is of level 1 unless its card says otherwise.',
      ru: 'Персонаж может призывать. Сумма уровней его существ на столе не превышает числа в скобках, например Summoner (2). Уровень существа равен 1, если на его карте не указано иное.',
    },
    definition: {
      takes: [{ type: 'number', default: 1 }],
      clauses: [{ type: 'standing', set: { summonerLevel: '$x' } }],
    },
    example: summoning,
  },
  affinity: {
    basis: 'house',
    since: 2,
    title: { en: 'Affinity', ru: 'Сродство' },
    text: {
      en: 'A Summoner summons only a card that has the keyword of one of its Affinities, as in Affinity (Light).',
      ru: 'Призыватель призывает только карту с ключевым словом одного из своих Сродств, например Affinity (Light).',
    },
    definition: {
      takes: [{ type: 'keyword' }],
      clauses: [{ type: 'standing', while: { summoning: '$x' }, waive: ['affinity'] }],
    },
    example: summoning,
  },
  summoned: {
    basis: 'published',
    since: 2,
    title: { en: 'Summoned', ru: 'Призванное существо' },
    text: {
      en: 'A summon loses a Bind Point in each upkeep. Once it has none to lose, it needs a roll to stay.',
      ru: 'В каждой фазе поддержания призванное существо теряет очко Привязки. Когда терять нечего, ему нужен бросок, чтобы остаться.',
    },
    house: {
      en: 'That comes after upkeep is paid. It stays if a d10 reaches the number in brackets, which is 6 unless its card gives another; otherwise it is removed as a casualty. It is removed with its summoner too, and counts for nothing when the game is scored.',
      ru: 'Это происходит после оплаты поддержания. Существо остаётся, если d10 не меньше числа в скобках (6, если на карте не указано иное); иначе оно погибает. Погибает оно и вместе со своим призывателем, а при подведении итогов ничего не стоит.',
    },
    definition: {
      takes: [{ type: 'number', default: 6 }],
      clauses: [
        {
          type: 'trigger',
          on: 'upkeep-end',
          do: [
            {
              type: 'if',
              if: { has: 'bind-point' },
              do: [{ type: 'clear', counter: 'bind-point', amount: 1 }],
              else: [
                {
                  type: 'roll',
                  do: [{ type: 'if', if: { not: { rolled: { atLeast: '$x' } } }, do: [{ type: 'remove' }] }],
                },
              ],
            },
          ],
        },
        { type: 'standing', atMost: { worth: 0 } },
        { type: 'trigger', on: 'dies', for: { is: 'giver' }, do: [{ type: 'remove', to: 'self' }] },
      ],
    },
    example: newRoundWith(0, [4]),
  },
  'bind-point': {
    basis: 'published',
    since: 2,
    title: { en: 'Bind Point', ru: 'Очко Привязки' },
    text: {
      en: 'Each one keeps a summon on the table through an upkeep with no roll. Abilities can add them or take them away.',
      ru: 'Каждое позволяет призванному существу пережить одну фазу поддержания без броска. Способности могут добавлять и отнимать их.',
    },
    definition: { counter: {} },
    example: newRoundWith(2, []),
  },
};
