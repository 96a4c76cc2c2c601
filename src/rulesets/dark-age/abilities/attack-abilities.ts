/** The abilities that change an attack. A weapon may print them, or a model for all its weapons. */
import type { Clause, Effect } from '../../../engine/abilities/language/definition.ts';
import type { Words } from '../language/words.ts';
import { attack, charge, guard, model, raider, rifle, scene, shot, stroke, sword, wall } from '../rulebook/scenes.ts';
import type { AbilityEntries } from './entry.ts';

const basis = 'published';
const isForWeapons = true;
const number = [{ type: 'number' }] as const;

const onHit = (...effects: Effect<Words>[]): Clause<Words> => ({ type: 'trigger', on: 'hits', do: effects });

/** A d20 at or under x; in melee, 2 more or less for each size that the attacker is larger or smaller. */
const ifKnockedOver = (effect: Effect<Words>): Effect<Words> => ({
  type: 'test',
  needs: '$x',
  modifiers: [{ the: 'sizeAdvantage', times: 2, if: { attack: 'melee' } }],
  pass: [effect],
});

const sapsAp: Clause<Words> = {
  type: 'trigger',
  on: 'activation-start',
  do: [{ type: 'ap', amount: { the: 'count', times: -1 } }, { type: 'clear' }],
};

export const attackAbilities = {
  'point-blank': {
    basis,
    title: { en: 'Point Blank', ru: 'В упор' },
    text: {
      en: 'From the 2017 edition. An engaged model can still shoot this weapon at an enemy that it touches.',
      ru: 'Из редакции 2017 года. Ангажированная модель может стрелять из этого оружия по противнику, стоящему вплотную.',
    },
    house: {
      en: "It remains a shot: it can be aimed, has no gang-up, and cannot be a charge's attack.",
      ru: 'Это по-прежнему выстрел: можно прицелиться, Поддержки нет, в нападении он не используется.',
    },
    isForWeapons,
    definition: {
      clauses: [
        {
          type: 'standing',
          while: { attackRange: { atMost: 0 }, target: { place: 'table' } },
          waive: ['engaged-shooting'],
        },
      ],
    },
    example: shot({ ...rifle, abilities: ['Point Blank'] }, 0, [13]),
  },
  'furious-charge': {
    basis,
    title: { en: 'Furious Charge', ru: 'Яростное нападение' },
    text: { en: 'Its charges gain another +1 AS and +1 PW.', ru: 'Нападение даёт ещё +1 AS и +1 PW.' },
    isForWeapons,
    definition: { clauses: [{ type: 'standing', while: { charging: true }, change: { as: 1, pw: 1 } }] },
    example: scene([guard({ abilities: ['Furious Charge'] }), raider(3)], charge, [12, 9]),
  },
  'superior-gang-up': {
    basis,
    title: { en: 'Superior Gang-Up', ru: 'Улучшенная поддержка' },
    text: {
      en: 'From the 2017 edition. An attack that has any gang-up gains another +1 AS and +1 PW, once.',
      ru: 'Из редакции 2017 года. Атака с Поддержкой получает ещё +1 AS и +1 PW, сколько бы союзников её ни оказывало.',
    },
    isForWeapons,
    definition: {
      clauses: [{ type: 'standing', while: { attack: 'melee', gangUp: { atLeast: 1 } }, change: { as: 1, pw: 1 } }],
    },
    example: scene(
      [guard({ abilities: ['Superior Gang-Up'] }), raider(), model('squire', 'red', 12, 10)],
      attack,
      [12, 9],
    ),
  },
  hatred: {
    basis,
    title: { en: 'Hatred', ru: 'Ненависть' },
    text: {
      en: 'Hatred (keyword) gives +1 AS and +1 PW against any model with that keyword.',
      ru: 'Hatred (ключевое слово) даёт +1 AS и +1 PW против моделей с этим ключевым словом.',
    },
    isForWeapons,
    definition: {
      takes: [{ type: 'keyword' }],
      clauses: [{ type: 'standing', while: { target: { keyword: '$x' } }, change: { as: 1, pw: 1 } }],
    },
    example: stroke({ abilities: ['Hatred (Mutant)'] }, [11, 9], { keywords: ['Mutant'] }),
  },
  'crack-shot': {
    basis,
    title: { en: 'Crack Shot', ru: 'Меткий стрелок' },
    text: {
      en: 'Cover takes 2 less from its shots, so light cover does nothing and heavy cover takes 2.',
      ru: 'Укрытие отнимает у выстрела на 2 меньше: лёгкое не мешает, серьёзное отнимает 2.',
    },
    isForWeapons,
    definition: {
      clauses: [
        { type: 'standing', while: { not: { attack: 'spray' }, cover: ['light', 'heavy'] }, change: { as: 2 } },
      ],
    },
    example: shot({ ...rifle, abilities: ['Crack Shot'] }, 3, [11], [wall(13, { cover: 'heavy' })]),
  },
  'critical-strike': {
    basis,
    title: { en: 'Critical Strike', ru: 'Критический удар' },
    text: {
      en: 'From the 2017 edition. With Critical Strike (x), any hit on a die of x or less is critical.',
      ru: 'Из редакции 2017 года. С Critical Strike (x) любое попадание с результатом не выше x — критическое.',
    },
    house: { en: 'Templates still score none.', ru: 'На шаблонные атаки это не действует.' },
    isForWeapons,
    alsoPrinted: ['CS'],
    definition: { takes: number, clauses: [{ type: 'standing', atLeast: { critical: '$x' } }] },
    example: stroke({ abilities: ['Critical Strike (3)'] }, [3]),
  },
  brutal: {
    basis,
    title: { en: 'Brutal', ru: 'Сокрушительный удар' },
    text: { en: 'Parry does not work against its hits.', ru: 'Попадания этого оружия нельзя парировать.' },
    isForWeapons,
    definition: { clauses: [{ type: 'standing', for: 'target', suppress: ['parry'] }] },
    example: stroke({ abilities: ['Brutal'] }, [5, 4], { abilities: ['Parry'], weapons: [sword] }),
  },
  'knock-prone': {
    basis,
    title: { en: 'Knock Prone', ru: 'Сбивание с ног' },
    text: {
      en: 'After a hit with Knock Prone (x) or KP (x), and ahead of the save, roll x or less to put the target prone. In melee, add 2 for each size by which the attacker is bigger, and take 2 for each by which it is smaller.',
      ru: 'После попадания с Knock Prone (x) или KP (x), до спасброска, выбросьте не больше x, чтобы сбить цель с ног. В рукопашной за каждый размер, на который атакующий крупнее, прибавьте 2, а за каждый, на который мельче, отнимите 2.',
    },
    house: { en: '`small` is one size below `medium`.', ru: '`small` на один размер меньше, чем `medium`.' },
    isForWeapons,
    alsoPrinted: ['KP'],
    definition: {
      takes: number,
      clauses: [
        {
          type: 'trigger',
          on: 'hits',
          if: { target: { place: 'table' } },
          do: [ifKnockedOver({ type: 'gain', to: 'target', counter: 'prone' })],
        },
      ],
    },
    example: stroke({ abilities: ['KP (10)'] }, [5, 12, 4], { size: 'small' }),
  },
  stun: {
    basis,
    title: { en: 'Stun', ru: 'Оглушение' },
    text: {
      en: 'Its victim starts its next activation with 1 AP less.',
      ru: 'В начале следующей активации жертва теряет одно очко действия.',
    },
    house: {
      en: 'A hit is enough, and further hits add nothing.',
      ru: 'Достаточно попадания; повторные попадания ничего не добавляют.',
    },
    isForWeapons,
    definition: { clauses: [onHit({ type: 'gain', to: 'target' })], counter: { most: 1, clauses: [sapsAp] } },
    example: stroke({ abilities: ['Stun'] }, [5, 4]),
  },
  'paralyzing-poison': {
    basis,
    title: { en: 'Paralyzing Poison', ru: 'Парализующий яд' },
    text: {
      en: 'A living victim collects counters. When it activates, it trades them all in for 1 lost AP apiece.',
      ru: 'Живая жертва накапливает жетоны. При активации она сбрасывает их все и теряет по очку действия за каждый.',
    },
    house: { en: 'Each hit gives one, saved or not.', ru: 'Жетон даёт каждое попадание, независимо от спасброска.' },
    isForWeapons,
    definition: { clauses: [onHit({ type: 'gain', to: 'target' })], counter: { clauses: [sapsAp] } },
    example: stroke({ abilities: ['Paralyzing Poison'] }, [5, 4]),
  },
  fire: {
    basis,
    title: { en: 'Fire', ru: 'Огонь' },
    text: {
      en: 'Its victim burns until it spends 1 AP on `extinguish` and rolls 10 or less. As in the 2017 edition, each AP that a burning model spends on anything else costs it an automatic PW 4 hit.',
      ru: 'Жертва горит, пока не потратит очко действия на `extinguish` и не выбросит 10 или меньше. Как в редакции 2017 года, за каждое очко, потраченное на что-то другое, горящая модель получает автоматическое попадание с PW 4.',
    },
    house: {
      en: 'A hit sets the fire, saved or not. The burns come after the action that was paid for.',
      ru: 'Поджигает любое попадание, независимо от спасброска. Ожоги разыгрываются после оплаченного действия.',
    },
    isForWeapons,
    definition: {
      clauses: [onHit({ type: 'gain', to: 'target' })],
      counter: {
        most: 1,
        clauses: [
          {
            type: 'trigger',
            on: 'spends',
            if: { not: { action: 'extinguish' } },
            do: [{ type: 'later', do: [{ type: 'repeat', times: 'amount', do: [{ type: 'hit', pw: 4 }] }] }],
          },
          {
            type: 'action',
            as: 'extinguish',
            cost: { ap: 1 },
            do: [{ type: 'test', needs: 10, pass: [{ type: 'clear' }] }],
          },
        ],
      },
    },
    example: scene([guard({ state: { counters: { fire: 1 } } }), raider()], attack, [15, 11]),
  },
  entangle: {
    basis,
    title: { en: 'Entangle', ru: 'Опутывание' },
    text: {
      en: 'Its victim falls prone and takes a counter, and cannot attack while it has any. `disentangle` removes one for 1 AP.',
      ru: 'Жертва падает и получает жетон; пока есть хоть один, атаковать она не может. Действие `disentangle` снимает один жетон за очко действия.',
    },
    house: {
      en: 'Each hit gives a counter. An entangled model may still stand up and move.',
      ru: 'Жетон даёт каждое попадание. Опутанная модель может вставать и перемещаться.',
    },
    isForWeapons,
    definition: {
      clauses: [onHit({ type: 'gain', to: 'target' }, { type: 'gain', to: 'target', counter: 'prone' })],
      counter: {
        clauses: [
          { type: 'standing', forbid: ['attack'] },
          { type: 'action', as: 'disentangle', cost: { ap: 1 }, do: [{ type: 'clear', amount: 1 }] },
        ],
      },
    },
    example: stroke({ abilities: ['Entangle'] }, [5, 4]),
  },
  bleed: {
    basis,
    title: { en: 'Bleed', ru: 'Кровотечение' },
    text: {
      en: 'From the 2017 edition. A living victim takes a single counter. At the end of each round it rolls: 10 or less stops the bleeding, and more costs 1 HP.',
      ru: 'Из редакции 2017 года. Живая жертва получает один жетон. В конце каждого раунда она бросает кубик: на 10 и меньше кровотечение прекращается, на 11 и больше она теряет очко здоровья.',
    },
    house: { en: 'A hit is enough, saved or not.', ru: 'Достаточно попадания, независимо от спасброска.' },
    isForWeapons,
    definition: {
      clauses: [onHit({ type: 'gain', to: 'target' })],
      counter: {
        most: 1,
        clauses: [
          {
            type: 'trigger',
            on: 'round-end',
            do: [{ type: 'test', needs: 10, pass: [{ type: 'clear' }], fail: [{ type: 'wound', amount: 1 }] }],
          },
        ],
      },
    },
    example: stroke({ abilities: ['Bleed'] }, [5, 4]),
  },
  victimize: {
    basis,
    title: { en: 'Victimize', ru: 'Устрашение' },
    text: {
      en: 'From the 2017 edition. Being hit by it brings Panic.',
      ru: 'Из редакции 2017 года. Попадание вызывает Панику.',
    },
    isForWeapons,
    definition: { clauses: [onHit({ type: 'panic', to: 'target' })] },
    example: stroke({ abilities: ['Victimize'] }, [5, 4]),
  },
  'extreme-damage': {
    basis,
    title: { en: 'Extreme Damage', ru: 'Тяжёлые повреждения' },
    text: {
      en: 'Failing a save against Extreme Damage (x) or ED (x) takes x HP instead of 1.',
      ru: 'Проваленный спасбросок против Extreme Damage (x) или ED (x) отнимает x очков здоровья вместо одного.',
    },
    house: {
      en: 'A critical hit has no save to fail, so it takes 1 HP unless the option is `full`.',
      ru: 'При критическом попадании спасброска нет, поэтому оно отнимает одно очко, если настройка не равна `full`.',
    },
    isForWeapons,
    alsoPrinted: ['ED'],
    definition: {
      takes: number,
      clauses: [
        { type: 'standing', set: { wound: '$x' } },
        {
          type: 'standing',
          while: { critical: true, compare: { amount: '$x', atLeast: 2 }, option: { extremeCritical: 'one' } },
          set: { wound: 1 },
        },
      ],
    },
    example: stroke({ abilities: ['ED (2)'] }, [5, 15]),
  },
  pierce: {
    basis,
    title: { en: 'Pierce', ru: 'Пробивание' },
    text: {
      en: 'When its melee target fails a save, the attacker may roll one more attack, with 2 less PW, at another model within 1" of that target.',
      ru: 'Если цель рукопашной атаки провалила спасбросок, атакующий может провести ещё одну атаку с PW на 2 меньше по другой модели в 1" от цели.',
    },
    house: {
      en: "That model must be an enemy in the attacker's sight, and the new attack pierces no further. A critical hit counts as a failed save.",
      ru: 'Это должен быть противник, которого атакующий видит, и новая атака дальше не пробивает. Критическое попадание считается проваленным спасброском.',
    },
    isForWeapons,
    definition: {
      clauses: [
        {
          type: 'trigger',
          on: 'after-save',
          if: { attack: 'melee', beatArmor: true, backfire: false, not: { using: 'pierce' } },
          optional: true,
          pick: { side: 'enemy', within: 1, of: 'target', not: { is: 'target' } },
          do: [
            {
              type: 'attack',
              to: 'picked',
              weapon: 'same',
              anyRange: true,
              clauses: [{ type: 'standing', change: { pw: -2 } }],
            },
          ],
        },
      ],
    },
    example: scene(
      [guard({ weapons: [{ ...sword, abilities: ['Pierce'] }] }), raider(), model('thug', 'blue', 12.5, 10)],
      attack,
      [5, 15, 5, 12],
    ),
  },
  knockback: {
    basis,
    title: { en: 'Knockback', ru: 'Отбрасывание' },
    text: {
      en: 'From the 2017 edition. Once the save is done, whatever its result, roll as for Knock Prone to push a surviving target 6" directly away.',
      ru: 'Из редакции 2017 года. После спасброска, чем бы он ни кончился, бросьте как за Knock Prone, чтобы отбросить выжившую цель на 6" прямо от атакующего.',
    },
    house: {
      en: 'Any base, impassable terrain or the edge of the table stops it. Later attacks that no longer reach it are lost.',
      ru: 'Её останавливают любая база, непроходимая местность и край стола. Следующие атаки, которые её уже не достают, пропадают.',
    },
    isForWeapons,
    alsoPrinted: ['KB'],
    definition: {
      takes: number,
      clauses: [
        {
          type: 'trigger',
          on: 'after-save',
          if: { target: { place: 'table', another: true } },
          do: [ifKnockedOver({ type: 'push', to: 'target', distance: 6 })],
        },
      ],
    },
    example: stroke({ abilities: ['Knockback (12)'] }, [5, 4, 12]),
  },
} satisfies AbilityEntries;
