/** What a model does to the numbers of those around it. */
import { attack, guard, model, raider, rifle, scene, stroke } from '../../rulebook/scenes.ts';
import { type AbilityEntries, inAnAttack, of2017 } from '../entry.ts';
import { answering, having, squire } from '../example-scenes.ts';
import { anotherFriend, enemy, friend } from '../shorthand.ts';

const ONCE = { en: 'Two such models count once.', ru: 'Две такие модели считаются за одну.' };

const master = { ...anotherFriend, within: 4, ability: 'emberspark' } as const;
const dies = { type: 'remove', to: 'self' } as const;
const diesFor = (what: string) =>
  ({ type: 'trigger', id: `flame-${what}`, optional: true, default: 'decline' }) as const;

export const presences: AbilityEntries = {
  'chilling-aura': {
    ...of2017,
    title: { en: 'Chilling Aura', ru: 'Леденящая аура' },
    text: { en: 'It takes 2 AS from enemies within 2".', ru: 'Отнимает 2 AS у противников в 2".' },
    house: ONCE,
    definition: { clauses: [{ type: 'standing', for: { ...enemy, within: 2 }, change: { as: -2 } }] },
    example: stroke({}, [9], having('Chilling Aura')),
  },
  'virulent-fumes': {
    ...of2017,
    title: { en: 'Virulent Fumes', ru: 'Ядовитые испарения' },
    text: { en: 'It takes 1 AS and 1 PW from enemies within 2".', ru: 'Отнимает 1 AS и 1 PW у противников в 2".' },
    house: ONCE,
    definition: { clauses: [{ type: 'standing', for: { ...enemy, within: 2 }, change: { as: -1, pw: -1 } }] },
    example: stroke({}, [9, 11], having('Virulent Fumes')),
  },
  irradiated: {
    ...of2017,
    title: { en: 'Irradiated', ru: 'Облучённый' },
    text: {
      en: 'It takes 1 AS and 1 PW from the melee attacks of enemies that touch it.',
      ru: 'Отнимает 1 AS и 1 PW у рукопашных атак противников, стоящих с ней вплотную.',
    },
    house: ONCE,
    definition: {
      clauses: [
        { type: 'standing', for: { ...enemy, within: 0 }, while: { attack: 'melee' }, change: { as: -1, pw: -1 } },
      ],
    },
    example: stroke({}, [9, 11], having('Irradiated')),
  },
  distraction: {
    ...of2017,
    title: { en: 'Distraction', ru: 'Отвлечение' },
    text: {
      en: 'Its friends have +1 AS and +1 PW in melee against an enemy that it touches. Two such models count once.',
      ru: 'Её союзники получают +1 AS и +1 PW в рукопашной против противника, с которым она стоит вплотную. Две такие модели считаются за одну.',
    },
    definition: {
      clauses: [
        {
          type: 'standing',
          for: anotherFriend,
          while: { attack: 'melee', target: { ...enemy, within: 0 } },
          change: { as: 1, pw: 1 },
        },
      ],
    },
    example: scene([guard(), raider(), model('squire', 'red', 12, 10, having('Distraction'))], attack, [13]),
  },
  'ghost-in-the-machine': {
    ...of2017,
    title: { en: 'Ghost in the Machine', ru: 'Призрак в машине' },
    text: {
      en: 'The attacks of enemies within 2" have 1 less MAL, if they have any. Each such model counts.',
      ru: 'У атак противников в 2" значение MAL, если оно есть, меньше на 1. Считается каждая такая модель.',
    },
    definition: {
      clauses: [
        { type: 'standing', for: { ...enemy, within: 2 }, while: inAnAttack, stacks: true, change: { mal: -1 } },
      ],
    },
    example: stroke({ mal: 19 }, [18, 5], having('Ghost in the Machine')),
  },
  diagnostics: {
    ...of2017,
    title: { en: 'Diagnostics', ru: 'Диагностика' },
    text: {
      en: 'Friends within 8" have 1 more MAL, though never over 20. Each such model counts.',
      ru: 'У союзников в 8" значение MAL больше на 1, но не выше 20. Считается каждая такая модель.',
    },
    house: { en: 'It is among its own friends.', ru: 'Модель входит в число своих союзников.' },
    definition: {
      clauses: [
        { type: 'standing', for: { ...friend, within: 8 }, stacks: true, change: { mal: 1 }, atMost: { mal: 20 } },
      ],
    },
    example: scene([guard({ weapons: [rifle] }), squire(having('Diagnostics')), raider(3)], attack, [19]),
  },
  suppression: {
    ...of2017,
    title: { en: 'Suppression', ru: 'Подавление' },
    text: {
      en: 'The ability x does nothing for any model within 8", friend or enemy.',
      ru: 'Способность x не действует ни у одной модели в 8", своей или чужой.',
    },
    definition: {
      takes: [{ type: 'ability', many: true }],
      clauses: [{ type: 'standing', for: { within: 8 }, suppress: ['$x'] }],
    },
    example: stroke({ abilities: ['Stun'] }, [5, 4], having('Suppression (Stun)')),
  },
  'centered-focus': {
    ...of2017,
    title: { en: 'Centered Focus', ru: 'Сосредоточенность' },
    text: {
      en: 'A friend within 8" that fails a PS test can take an Immobilize counter to roll it again, once.',
      ru: 'Союзник в 8", проваливший тест PS, может взять жетон Сковывания и один раз перебросить его.',
    },
    house: { en: 'It is among its own friends.', ru: 'Модель входит в число своих союзников.' },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'rolls',
          for: { ...friend, within: 8 },
          if: { tests: 'ps', outcome: 'failure' },
          optional: true,
          stacks: false,
          do: [{ type: 'gain', to: 'subject', counter: 'immobilize' }, { type: 'reroll' }],
        },
      ],
    },
    example: scene(
      [guard({ state: { morale: 'panic' } }), squire(having('Centered Focus'))],
      { type: 'rally', actor: 'guard' },
      [15, 5],
    ),
  },
  'servant-of-the-flame': {
    ...of2017,
    title: { en: 'Servant of the Flame', ru: 'Слуга пламени' },
    text: {
      en: 'A friend with Emberspark within 4" can have it die for one of three things: to lose 1 HP less, to roll a failed attack again, or to add 2 PW to a melee hit on an enemy.',
      ru: 'Союзник со способностью Emberspark в 4" может пожертвовать ею ради одного из трёх: потерять на очко здоровья меньше, перебросить неудачную атаку или прибавить 2 PW рукопашному попаданию по противнику.',
    },
    definition: {
      clauses: [
        { ...diesFor('shield'), on: 'would-lose-health', for: master, do: [{ type: 'reduce', by: 1 }, dies] },
        {
          ...diesFor('reroll'),
          on: 'rolls',
          for: master,
          if: { roll: 'to-hit', outcome: 'failure' },
          do: [{ type: 'reroll' }, dies],
        },
        {
          ...diesFor('power'),
          on: 'would-be-hit',
          for: enemy,
          if: { attack: 'melee', attacker: master },
          do: [
            { type: 'grant', to: 'attacker', lasts: 'attack', clauses: [{ type: 'standing', change: { pw: 2 } }] },
            dies,
          ],
        },
      ],
    },
    example: answering(
      { 'squire.flame-power': 'use' },
      scene([guard(having('Emberspark')), squire(having('Servant of the Flame')), raider()], attack, [5, 9]),
    ),
  },
};
