/** The abilities of a model itself, and its conditions. */
import { attack, charge, guard, model, moveTo, raider, rifle, scene, stroke, sword, wall } from '../rulebook/scenes.ts';
import type { AbilityEntries } from './entry.ts';

const basis = 'published';
const frighten = (ability: string) =>
  scene([guard({ abilities: [ability] })], { type: 'effect', target: 'guard', effects: [{ type: 'panic' }] });
const losesAllAp = { type: 'ap', amount: { the: 'apLeft', times: -1 } } as const;
const isUnmarked = { active: true, not: { has: 'fortitude' } } as const;
const pack = { abilities: ['Squadlink (Pack) (2)'] };

export const modelAbilities = {
  'cause-panic': {
    basis,
    title: { en: 'Cause Panic', ru: 'Вселяет панику' },
    text: {
      en: 'Any enemy that comes to be engaged with it must pass a PS test or take Panic.',
      ru: 'Противник, оказавшийся с ней в ближнем бою, проходит тест PS или получает жетон Паники.',
    },
    house: {
      en: "It does not matter who moved, and the test comes before a charge's attack. A model that could not gain Panic does not roll.",
      ru: 'Неважно, кто из них двигался; тест идёт до атаки при нападении. Модель, которая не может получить Панику, не бросает.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'engages',
          if: { other: { not: { any: [{ has: ['panic', 'resolve'] }, { immune: 'panic' }] } } },
          do: [{ type: 'test', by: 'other', stat: 'ps', fail: [{ type: 'panic', to: 'other' }] }],
        },
      ],
    },
    example: scene([guard(), raider(3, { abilities: ['Cause Panic'] })], charge, [13, 10]),
  },
  'never-panic': {
    basis,
    title: { en: 'Never Panic', ru: 'Бесстрашие' },
    text: { en: 'Nothing gives it Panic.', ru: 'Модель никогда не получает жетон Паники.' },
    definition: { clauses: [{ type: 'standing', immune: ['panic'] }] },
    example: frighten('Never Panic'),
  },
  'non-living': {
    basis,
    title: { en: 'Non-Living', ru: 'Неживой' },
    text: {
      en: 'From the 2017 edition. Nothing gives it Panic, and Bleed and Paralyzing Poison, which need a living victim, pass it by.',
      ru: 'Из редакции 2017 года. Модель не получает Панику, и на неё не действуют Кровотечение и Парализующий яд, которым нужна живая жертва.',
    },
    definition: { clauses: [{ type: 'standing', immune: ['panic', 'paralyzing-poison', 'bleed'] }] },
    example: frighten('Non-Living'),
  },
  parry: {
    basis,
    title: { en: 'Parry', ru: 'Парирование' },
    text: {
      en: 'From the 2017 edition. By passing an AS test it cancels one melee hit in an action. A critical hit cannot be cancelled.',
      ru: 'Из редакции 2017 года. Пройдя тест AS, модель отменяет одно рукопашное попадание за действие. Критическое попадание отменить нельзя.',
    },
    house: {
      en: 'It tests the AS of its best melee weapon, and needs one. It tries once, on the first hit that it could parry, unless the option lets it try until it succeeds.',
      ru: 'Берётся AS лучшего рукопашного оружия; без него парировать нельзя. Попытка одна, против первого подходящего попадания, если настройка не разрешает пробовать до успеха.',
    },
    // Its counter is 1 once it has failed in this action, and 2 once it has passed.
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'would-be-hit',
          if: {
            attack: 'melee',
            critical: false,
            backfire: false,
            armed: 'melee',
            count: { atMost: 1 },
            any: [{ not: { has: 'parry' } }, { option: { parryTests: 'until-passed' } }],
          },
          do: [
            {
              type: 'test',
              stat: 'as',
              pass: [{ type: 'gain', to: 'self', amount: 2 }, { type: 'cancel' }],
              fail: [{ type: 'if', if: { not: { has: 'parry' } }, do: [{ type: 'gain', to: 'self' }] }],
            },
          ],
        },
      ],
      counter: { most: 2, lasts: 'action', quiet: true },
    },
    example: stroke({}, [5, 6], { abilities: ['Parry'], weapons: [sword] }),
  },
  'acid-blood': {
    basis,
    title: { en: 'Acid Blood', ru: 'Кислотная кровь' },
    text: {
      en: 'Each melee hit that costs it HP splashes every model touching it with a PW 2 hit. Others with Acid Blood are spared.',
      ru: 'Каждое рукопашное попадание, отнявшее у неё здоровье, наносит всем моделям вплотную попадание с PW 2. Модели с Кислотной кровью не страдают.',
    },
    house: {
      en: 'Friends are splashed too, and so is its killer. The splash comes before any Knockback.',
      ru: 'Достаётся и союзникам, и тому, кто её убил. Кислота брызжет до Отбрасывания.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'is-wounded',
          if: { attack: 'melee' },
          do: [{ type: 'hit', to: { where: { within: 0, not: { ability: 'acid-blood' } } }, pw: 2 }],
        },
      ],
    },
    example: stroke({}, [5, 15, 13], { abilities: ['Acid Blood'] }),
  },
  fortitude: {
    basis,
    title: { en: 'Fortitude', ru: 'Стойкость' },
    text: {
      en: 'Reaching 0 HP does not remove it. It goes when it ends an activation that it started with no HP.',
      ru: 'Модель не снимается при нуле здоровья. Она уходит со стола, завершив активацию, которую начала без очков здоровья.',
    },
    house: {
      en: 'Further wounds do nothing, healing saves it, and it takes the place of Dying for a model that also regenerates.',
      ru: 'Новые раны ей не вредят, лечение её спасает, а у модели с Регенерацией Стойкость заменяет состояние «При смерти».',
    },
    // Its counter is 1 if it has dropped to 0 HP in its own activation, and 2 if it began that at 0 and was healed.
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'would-die',
          do: [
            { type: 'if', if: { amount: { atLeast: 1 }, ...isUnmarked }, do: [{ type: 'gain', to: 'self' }] },
            { type: 'cancel' },
          ],
        },
        {
          type: 'trigger',
          on: 'is-healed',
          if: { health: { atMost: 'amount' }, ...isUnmarked },
          do: [{ type: 'gain', amount: 2 }],
        },
        {
          type: 'trigger',
          on: 'activation-end',
          do: [
            {
              type: 'if',
              if: { health: { atMost: 0 }, not: { count: { atLeast: 1, atMost: 1 } } },
              do: [{ type: 'clear' }, { type: 'remove' }],
              else: [{ type: 'clear' }],
            },
          ],
        },
      ],
      counter: { quiet: true, clauses: [{ type: 'trigger', on: 'round-start', do: [{ type: 'clear' }] }] },
      atNoHealth: [],
    },
    example: stroke({}, [5, 15], { abilities: ['Fortitude'], state: { hp: 1 } }),
  },
  regeneration: {
    basis,
    title: { en: 'Regeneration', ru: 'Регенерация' },
    text: {
      en: 'It regains 1 HP every round, and its last HP leaves it Dying rather than dead.',
      ru: 'Модель восстанавливает очко здоровья каждый раунд, а потеряв последнее, не погибает, а оказывается при смерти.',
    },
    house: {
      en: 'It heals at the end of the round, after Bleed.',
      ru: 'Лечение происходит в конце раунда, после Кровотечения.',
    },
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'would-die',
          if: { amount: { atLeast: 1 } },
          do: [
            { type: 'cancel' },
            {
              type: 'each',
              to: 'self',
              do: [{ type: 'gain', counter: 'dying' }, { type: 'gain', counter: 'prone' }, losesAllAp],
            },
          ],
        },
        { type: 'trigger', on: 'round-end', if: { missingHealth: { atLeast: 1 } }, do: [{ type: 'heal', amount: 1 }] },
      ],
      atNoHealth: ['dying', 'prone'],
    },
    example: stroke({}, [5, 15], { abilities: ['Regeneration'], state: { hp: 1 } }),
  },
  dying: {
    basis,
    title: { en: 'Dying', ru: 'При смерти' },
    text: {
      en: 'A Dying model lies prone without AP. Attacks on it have +2 AS and +2 PW, and the next HP that it would lose removes it.',
      ru: 'Модель при смерти лежит и не имеет очков действия. Атаки по ней получают +2 AS и +2 PW, а следующая потеря здоровья снимает её со стола.',
    },
    house: {
      en: 'Healing ends it, though the model stays prone. It still engages enemies and counts as alive.',
      ru: 'Лечение снимает это состояние, но модель остаётся лежать. Она по-прежнему ангажирует противников и считается живой.',
    },
    definition: {
      counter: {
        most: 1,
        clauses: [
          { type: 'standing', forbid: ['move', 'attack'] },
          { type: 'standing', while: { action: 'stand' }, forbid: ['action'] },
          { type: 'standing', for: 'attacker', change: { as: 2, pw: 2 } },
          { type: 'trigger', on: 'round-start', do: [losesAllAp] },
          { type: 'trigger', on: 'is-healed', do: [{ type: 'clear' }] },
        ],
      },
    },
    example: stroke({}, [12, 9], { abilities: ['Regeneration'], state: { hp: 0 } }),
  },
  float: {
    basis,
    title: { en: 'Float', ru: 'Парение' },
    text: {
      en: 'It can move over impassable terrain as long as it does not stop there, and nothing knocks it prone.',
      ru: 'Модель пересекает непроходимую местность, если не останавливается на ней, и её нельзя сбить с ног.',
    },
    definition: { clauses: [{ type: 'standing', immune: ['prone'], waive: ['impassable'] }] },
    example: scene([guard({ abilities: ['Float'] })], moveTo(14), [], {
      terrain: [wall(12, { movement: 'impassable' })],
    }),
  },
  strider: {
    basis,
    title: { en: 'Strider', ru: 'Следопыт' },
    text: {
      en: 'From the 2017 edition. Rough terrain does not slow it, and `stand` costs it no AP.',
      ru: 'Из редакции 2017 года. Трудная местность её не замедляет, а действие `stand` для неё бесплатно.',
    },
    definition: {
      clauses: [
        { type: 'standing', waive: ['rough'] },
        { type: 'standing', while: { action: 'stand' }, set: { apCost: 0 } },
      ],
    },
    example: scene([guard({ abilities: ['Strider'] })], moveTo(14), [], { terrain: [wall(12, { movement: 'rough' })] }),
  },
  squadlink: {
    basis,
    title: { en: 'Squadlink', ru: 'Связка' },
    text: {
      en: 'With Squadlink (keyword) (n), as many as n models with that keyword activate in a row before the turn passes. Each must be within 4" of another of them.',
      ru: 'Благодаря Squadlink (ключевое слово) (n) до n моделей с этим ключевым словом активируются подряд, прежде чем ход перейдёт. Каждая должна стоять в 4" от какой-либо другой из них.',
    },
    house: {
      en: 'The squad is fixed when the first of them, which must have the ability, activates: it takes those joined to that model by a chain of at most n. The same Squadlink counts as having the keyword. End an activation with `unlink` to pass the turn early.',
      ru: 'Состав связки определяется при активации первой модели, у которой должна быть эта способность: в связку входят те, с кем её соединяет цепочка не длиннее n моделей. Такой же Squadlink заменяет ключевое слово. Чтобы передать ход раньше, завершите активацию с `unlink`.',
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
  prone: {
    basis: 'house',
    title: { en: 'Prone', ru: 'Сбит с ног' },
    text: {
      en: 'A prone model can neither move nor attack until it pays 1 AP to `stand`. Knocked down in mid-action, it loses the attacks that it has left.',
      ru: 'Лежащая модель не может перемещаться и атаковать, пока не потратит очко действия на `stand`. Если её сбили посреди действия, оставшиеся атаки пропадают.',
    },
    definition: {
      counter: {
        most: 1,
        clauses: [
          { type: 'standing', forbid: ['move', 'attack'] },
          { type: 'action', as: 'stand', cost: { ap: 1 }, do: [{ type: 'clear' }] },
        ],
      },
    },
    example: scene([guard({ state: { counters: { prone: 1 } } }), raider()], attack),
  },
  hold: {
    basis,
    title: { en: 'Hold', ru: 'Выжидание' },
    text: {
      en: 'A model that is not engaged can give its last 2 AP to `hold`. Before it next activates, it may then attack one enemy that moves into its range.',
      ru: 'Неангажированная модель может отдать два последних очка действия за `hold`. Тогда до следующей активации она может один раз атаковать противника, вошедшего в её зону досягаемости.',
    },
    house: {
      en: "The attack is one free use of a weapon group, made before a charge's attack. It is judged where the move ends if it can be made there, and otherwise at the last point of the path where it could. A mover that is removed, knocked down or pushed stops there, or at the last place before it where its base fits; any other goes on, unless its way has been blocked. The group must not have been able to attack the enemy where it started, unless the option says so.",
      ru: 'Атака — одно бесплатное применение группы оружия; она идёт раньше атаки нападающего. Её проверяют в конце перемещения, а если там она невозможна — в последней точке пути, где была возможна. Убранная, сбитая с ног или отброшенная модель там и останавливается (либо в последнем месте пути, где помещается её база); иначе она идёт дальше, если путь не оказался перекрыт. По умолчанию атаковать может только та группа, которая не доставала противника в начале его пути.',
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
