/** What lets a model act out of the usual order. */
import { addedIn, flagOption, wordOption } from '../../../engine/rulebook/house-options.ts';
import { guard, model, moveTo, raider, rifle, scene } from '../rulebook/scenes.ts';
import type { AbilityEntries } from './entry.ts';

const pack = { abilities: ['Squadlink (Pack) (2)'] };

export const turnAbilities = {
  squadlink: {
    basis: 'published',
    edition: 'both',
    title: { en: 'Squadlink', ru: 'Связка' },
    text: {
      en: 'With Squadlink (keyword) (n), as many as n models with that keyword activate in a row before the turn passes. Each must be within 4" of another of them.',
      ru: 'Благодаря Squadlink (ключевое слово) (n) до n моделей с этим ключевым словом активируются подряд, прежде чем ход перейдёт. Каждая должна стоять в 4" от какой-либо другой из них.',
    },
    house: {
      en: 'The squad is fixed when the first of them, which must have the ability, activates: it takes those joined to that model by a chain of at most n. The same Squadlink counts as having the keyword. End an activation with `unlink` to pass the turn early. Where an ability of one of them asks who is linked, the first model names the whole squad as it activates, and all who are named must follow.',
      ru: 'Состав связки определяется при активации первой модели, у которой должна быть эта способность: в связку входят те, с кем её соединяет цепочка не длиннее n моделей. Такой же Squadlink заменяет ключевое слово. Чтобы передать ход раньше, завершите активацию с `unlink`. Если способность кого-то из них зависит от состава связки, первая модель при активации называет весь состав, и все названные обязаны пойти следом.',
    },
    definition: {
      takes: [{ type: 'keyword' }, { type: 'number' }],
      clauses: [{ type: 'trigger', on: 'activation-start', do: [{ type: 'link-squad', keyword: '$x', size: '$y' }] }],
      counter: { quiet: true },
    },
    example: scene(
      [guard(pack), model('squire', 'red', 10, 13, pack), raider(10)],
      { type: 'end-activation', actor: 'guard' },
      [],
      {
        turn: { round: 1, side: 'red' },
      },
    ),
  },
  hold: {
    basis: 'published',
    edition: 'both',
    title: { en: 'Hold', ru: 'Выжидание' },
    text: {
      en: 'A model that is not engaged can give its last 2 AP to `hold`. Before it next activates, it may then attack one enemy that moves into its range. Or it may spend its hold on a PS test to evade a shot.',
      ru: 'Неангажированная модель может отдать два последних очка действия за `hold`. Тогда до следующей активации она может один раз атаковать противника, вошедшего в её зону досягаемости. Или же она может потратить выжидание на тест PS, чтобы уклониться от выстрела.',
    },
    house: {
      en: "The attack is one free use of a weapon group, made before a charge's attack. It is judged where the move ends if it can be made there, and otherwise at the last point of the path where it could. A mover that is removed, knocked down or pushed stops there, or at the last place before it where its base fits; any other goes on, unless its way has been blocked. The group must not have been able to attack the enemy where it started, unless the option says so. Evading is offered only under `holdEvades`, or to an Elusive model; a pass cancels one roll of a shot that uses no template.",
      ru: 'Атака — одно бесплатное применение группы оружия; она идёт раньше атаки нападающего. Её проверяют в конце перемещения, а если там она невозможна — в последней точке пути, где была возможна. Убранная, сбитая с ног или отброшенная модель там и останавливается (либо в последнем месте пути, где помещается её база); иначе она идёт дальше, если путь не оказался перекрыт. По умолчанию атаковать может только та группа, которая не доставала противника в начале его пути. Уклонение предлагается только при настройке `holdEvades` или Неуловимой модели; успех отменяет один бросок выстрела без шаблона.',
    },
    definition: {
      counter: {
        most: 1,
        clauses: [
          {
            type: 'trigger',
            on: 'moves',
            for: { side: 'enemy' },
            do: [{ type: 'opportunity', do: [{ type: 'clear', to: 'self' }] }],
          },
          {
            type: 'trigger',
            id: 'evade',
            on: 'is-targeted',
            if: {
              attack: 'ranged',
              not: { attack: 'template' },
              attacker: { side: 'enemy' },
              any: [{ ability: 'elusive' }, { option: { holdEvades: true } }],
            },
            cost: { counters: { hold: 1 } },
            do: [
              {
                type: 'if',
                if: { ability: 'elusive' },
                do: [{ type: 'cancel' }],
                else: [{ type: 'test', stat: 'ps', pass: [{ type: 'cancel' }] }],
              },
            ],
          },
          // Without turns nothing marks an activation but acting.
          { type: 'trigger', on: ['activation-start', 'spends'], do: [{ type: 'clear' }] },
        ],
      },
    },
    example: {
      ...scene([guard(), raider(18, { weapons: [rifle], state: { ap: 0, counters: { hold: 1 } } })], moveTo(14), [12]),
      choices: { 'raider.reaction': { option: 'attack' } },
    },
  },
} satisfies AbilityEntries;

export const turnOptions = {
  holdTrigger: wordOption('hold', { en: 'What sets off Hold', ru: 'Когда срабатывает Выжидание' }, [
    {
      value: 'enters-range',
      title: { en: 'coming into range', ru: 'враг входит в дальность' },
      text: {
        en: 'The weapons could not attack the enemy where it started.',
        ru: 'В начале перемещения оружие не могло атаковать врага.',
      },
    },
    {
      value: 'ends-in-range',
      title: { en: 'any move in range', ru: 'любое перемещение в дальности' },
      text: { en: 'It does not matter where the enemy started.', ru: 'Неважно, откуда враг начал перемещение.' },
    },
  ]),
  holdEvades: addedIn(
    2,
    flagOption(
      'hold',
      { en: 'Evading with Hold', ru: 'Уклонение при Выжидании' },
      {
        off: {
          en: 'Only an Elusive model may spend Hold to evade.',
          ru: 'Тратить Выжидание на уклонение может только модель с Неуловимостью.',
        },
        on: {
          en: 'Any model may spend Hold to evade a shot.',
          ru: 'Любая модель может потратить Выжидание, чтобы уклониться от выстрела.',
        },
      },
    ),
  ),
};
