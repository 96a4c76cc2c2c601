/** A side's pool of Bio-Energy: what fills it, and what it buys. */
import type { Clause } from '../../../../engine/abilities/language/definition.ts';
import type { Words } from '../../language/words.ts';
import { guard, raider, scene, stroke } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2017 } from '../entry.ts';
import { firstRound, frail, having, squire, use } from '../example-scenes.ts';
import { onceAnActivation, takesAbility, whenItKillsAnEnemy } from '../shorthand.ts';
import { casting } from './psychogenics.ts';

const fills = (amount: number) => ({ type: 'pool', counter: 'bio-energy', amount }) as const;
const eachRound: Clause<Words> = { type: 'trigger', on: 'round-start', do: [fills(1)] };
const oneFromThePool = { pool: { 'bio-energy': 1 } };

const charged = { sides: [{ id: 'red', state: { counters: { 'bio-energy': 2 } } }] };
const inSquad = { 'this-round:squad': 1 };

const RITUALS = {
  en: 'which rituals are active, and changing them: a ritual that you put on the card can always be cast',
  ru: 'какие ритуалы активны и как их менять: ритуал, вписанный в карту, можно применять всегда',
};

export const bioEnergy: AbilityEntries = {
  'bio-energy': {
    ...of2017,
    title: { en: 'Bio-Energy', ru: 'Биоэнергия' },
    text: {
      en: 'A counter of a whole side, kept in `sides[].state.counters`. Your own definition of a ritual can name it in `cost.pool`.',
      ru: 'Жетон всей стороны; хранится в `sides[].state.counters`. Ваше определение ритуала может назвать его в `cost.pool`.',
    },
    definition: { counter: {} },
    example: firstRound([guard(having('Master of Death')), raider(9)]),
  },
  'master-of-death': {
    ...of2017,
    title: { en: 'Master of Death', ru: 'Повелитель смерти' },
    text: {
      en: 'Its side gains 1 Bio-Energy as each round starts.',
      ru: 'В начале каждого раунда её сторона получает жетон Биоэнергии.',
    },
    definition: { clauses: [eachRound] },
    example: firstRound([guard(having('Master of Death')), raider(9)]),
  },
  'life-siphon': {
    ...of2017,
    title: { en: 'Life-Siphon', ru: 'Вытягивание жизни' },
    text: {
      en: "Each enemy that this weapon kills brings its bearer's side 1 Bio-Energy.",
      ru: 'Каждый противник, убитый этим оружием, приносит стороне его владельца жетон Биоэнергии.',
    },
    isForWeapons: true,
    definition: { clauses: [whenItKillsAnEnemy(fills(1))] },
    example: stroke({ abilities: ['Life-Siphon'] }, [5, 15], frail),
  },
  'ritual-sacrifice': {
    ...of2017,
    title: { en: 'Ritual Sacrifice', ru: 'Ритуальная жертва' },
    text: {
      en: 'When it dies it tests PS, and a pass brings its side 1 Bio-Energy.',
      ru: 'Погибая, модель проходит тест PS, и успех приносит её стороне жетон Биоэнергии.',
    },
    house: { en: 'It always tests, since that costs nothing.', ru: 'Тест делается всегда, ведь он ничего не стоит.' },
    definition: { clauses: [{ type: 'trigger', on: 'dies', do: [{ type: 'test', stat: 'ps', pass: [fills(1)] }] }] },
    example: stroke({}, [5, 15, 8], { ...frail, ...having('Ritual Sacrifice') }),
  },
  'bio-enhance': {
    ...of2017,
    title: { en: 'Bio-Enhance', ru: 'Биоусиление' },
    text: {
      en: "In its activation, 1 of its side's Bio-Energy buys it x until that ends. Each of its Bio-Enhances works once in an activation.",
      ru: 'В свою активацию модель может за жетон Биоэнергии стороны получить x до её конца. Каждое её Биоусиление работает раз за активацию.',
    },
    house: {
      en: 'It is a free `use`, named as the card prints it.',
      ru: 'Это бесплатное действие `use`, названное так, как напечатано на карте.',
    },
    definition: {
      takes: takesAbility,
      clauses: [
        {
          type: 'action',
          id: 'Bio-Enhance ($x)',
          name: { en: 'Bio-Enhance ($x)', ru: 'Биоусиление ($x)' },
          cost: oneFromThePool,
          ...onceAnActivation,
          do: [{ type: 'grant', ability: '$x', lasts: 'activation' }],
        },
      ],
    },
    example: scene([guard(having('Bio-Enhance (Brutal)'))], use('bio-enhance'), [], charged),
  },
  'construct-mastery': {
    ...of2017,
    title: { en: 'Construct Mastery', ru: 'Власть над конструктами' },
    text: {
      en: 'For 1 AP and 1 Bio-Energy it takes one of the counters that Unstoppable leaves off another model of its squad.',
      ru: 'За одно очко действия и жетон Биоэнергии модель снимает с другой модели своей связки один из жетонов, которые оставляет Unstoppable.',
    },
    definition: {
      clauses: [
        {
          type: 'action',
          cost: { ap: 1, ...oneFromThePool },
          target: { linked: true, has: 'unstoppable' },
          do: [{ type: 'clear', to: 'target', counter: 'unstoppable', amount: 1 }],
        },
      ],
    },
    example: scene(
      [
        guard({ ...having('Construct Mastery'), state: { counters: inSquad } }),
        squire({ state: { counters: { ...inSquad, unstoppable: 2 } } }),
      ],
      use('construct-mastery', 'squire'),
      [],
      charged,
    ),
  },
  'technomantic-apprentice': {
    ...of2017,
    title: { en: 'Technomantic Apprentice', ru: 'Ученик техноманта' },
    text: {
      en: "It casts the ritual x, at most once in an activation. Bring that as a power, a weapon or an ability's action whose id is x.",
      ru: 'Модель применяет ритуал x не чаще раза за активацию. Передайте его как психогенику, оружие или действие способности с id x.',
    },
    definition: {
      takes: [{ type: 'keyword' }],
      clauses: [
        {
          type: 'trigger',
          on: 'action-end',
          if: { using: '$x' },
          do: [
            {
              type: 'grant',
              lasts: 'activation',
              clauses: [{ type: 'standing', while: { using: '$x' }, forbid: ['action'] }],
            },
          ],
        },
        {
          type: 'trigger',
          on: 'attacks',
          if: { weapon: '$x' },
          limit: { per: 'action' },
          do: [
            {
              type: 'later',
              do: [
                {
                  type: 'grant',
                  to: 'self',
                  lasts: 'activation',
                  clauses: [{ type: 'standing', while: { weapon: '$x' }, forbid: ['wield'] }],
                },
              ],
            },
          ],
        },
      ],
    },
    example: casting('Technomantic Apprentice (Mend)', [8]),
  },
  technomancy: {
    ...of2017,
    title: { en: 'Technomancy', ru: 'Техномантия' },
    text: {
      en: 'It casts rituals. Bring each as a power or a definition; the rules for choosing among them are left to the players.',
      ru: 'Модель применяет ритуалы. Передайте каждый как психогенику или определение; правила выбора между ними остаются игрокам.',
    },
    definition: { leftOut: [RITUALS] },
    example: casting('Technomancy', [8]),
  },
  'scion-of-the-moon': {
    ...of2017,
    title: { en: 'Scion of the Moon', ru: 'Наследник луны' },
    text: {
      en: 'As Technomancy, with one lunar ritual that is always at hand beside the chosen one.',
      ru: 'Как Техномантия, но один лунный ритуал всегда доступен в придачу к выбранному.',
    },
    definition: { leftOut: [RITUALS] },
    example: casting('Scion of the Moon', [8]),
  },
  'ritual-engine': {
    ...of2017,
    title: { en: 'Ritual Engine', ru: 'Ритуальная машина' },
    text: {
      en: 'As Technomancy, with one more ritual. Its side gains 1 Bio-Energy as each round starts, and 4 when it dies.',
      ru: 'Как Техномантия, но ритуалов на один больше. Её сторона получает жетон Биоэнергии в начале каждого раунда и четыре — когда модель погибает.',
    },
    definition: {
      takes: [{ type: 'text', default: '1' }],
      clauses: [eachRound, { type: 'trigger', on: 'dies', do: [fills(4)] }],
      leftOut: [RITUALS],
    },
    example: stroke({}, [5, 15], { ...frail, ...having('Ritual Engine') }),
  },
};
