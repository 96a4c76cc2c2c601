/** Smoke and traps: the abilities that lay them, and those that they lend to whoever stands there. */
import type { Clause, Effect } from '../../../../engine/abilities/language/definition.ts';
import type { Terrain } from '../../../../engine/schemas/board.ts';
import type { Words } from '../../language/words.ts';
import { attack, guard, moveTo, raider, scene } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2017 } from '../entry.ts';
import { having, use } from '../example-scenes.ts';
import { enemy, forOneAp, onceAnActivation } from '../shorthand.ts';

const smoke: Effect<Words> = {
  type: 'terrain',
  name: 'Smoke Cloud',
  radius: 3,
  within: 6,
  lasts: 'round',
  abilities: 'smoke-cloud',
};
const shards: Effect<Words> = {
  type: 'terrain',
  name: 'Shard Field',
  radius: 1,
  within: 2,
  abilities: 'Shard Field ($x)',
};

const fromHold = (effect: Effect<Words>): Clause<Words> => ({
  type: 'trigger',
  on: 'declares',
  for: enemy,
  cost: { counters: { hold: 1 } },
  do: [effect],
});

const ON_HOLD = {
  en: 'A model on hold does so when an enemy has declared an action, before that is carried out.',
  ru: 'Выжидающая модель делает это, когда противник объявил действие, до его выполнения.',
};

export const patch = (ability: string, x: number, radius: number): { terrain: Terrain[] } => ({
  terrain: [{ id: 'patch', shape: { type: 'circle', x, y: 10, radius }, abilities: [ability] }],
});

export const hazards: AbilityEntries = {
  'smoke-bomb': {
    ...of2017,
    title: { en: 'Smoke Bomb', ru: 'Дымовая шашка' },
    text: {
      en: 'For 1 AP, or in place of its attack on hold, it lays a Smoke Cloud 3" in radius, all of it within 6". The cloud lifts when the round ends.',
      ru: 'За одно очко действия или вместо атаки при выжидании модель кладёт Дымовое облако радиусом 3", целиком в пределах 6". В конце раунда облако рассеивается.',
    },
    house: ON_HOLD,
    definition: { clauses: [forOneAp(smoke), fromHold(smoke)] },
    example: scene([guard(having('Smoke Bomb'))], use('smoke-bomb')),
  },
  'smoke-cloud': {
    ...of2017,
    title: { en: 'Smoke Cloud', ru: 'Дымовое облако' },
    text: {
      en: 'An ability of terrain. A model in it has heavy cover, and melee attacks on it have -4 AS.',
      ru: 'Способность ландшафта. Модель в нём имеет серьёзное укрытие, а рукопашные атаки по ней получают -4 AS.',
    },
    house: {
      en: 'A model is in it if any of its base is. It does nothing to a shot that only passes through.',
      ru: 'Модель в облаке, если там хотя бы часть её базы. На выстрел, который лишь проходит сквозь него, облако не влияет.',
    },
    definition: {
      clauses: [
        { type: 'standing', atLeast: { cover: 2 } },
        { type: 'standing', for: 'attacker', while: { attack: 'melee' }, change: { as: -4 } },
      ],
    },
    example: scene([guard(), raider()], attack, [7], patch('Smoke Cloud', 12, 3)),
  },
  'enviro-filters': {
    ...of2017,
    title: { en: 'Enviro Filters', ru: 'Защитные фильтры' },
    text: { en: 'A Smoke Cloud does not hinder its attacks.', ru: 'Дымовое облако не мешает её атакам.' },
    house: { en: 'A cloud still shelters it.', ru: 'Саму модель облако по-прежнему укрывает.' },
    definition: { clauses: [{ type: 'standing', for: 'target', suppress: ['smoke-cloud'] }] },
    example: scene([guard(having('Enviro Filters')), raider()], attack, [11], patch('Smoke Cloud', 12, 3)),
  },
  'shard-scatter': {
    ...of2017,
    title: { en: 'Shard Scatter', ru: 'Россыпь осколков' },
    text: {
      en: 'Once in an activation for 1 AP, or in place of its attack on hold, it lays a Shard Field (x) 1" in radius, all of it within 2".',
      ru: 'Раз за активацию за одно очко действия либо вместо атаки при выжидании модель кладёт Поле осколков (x) радиусом 1", целиком в пределах 2".',
    },
    house: ON_HOLD,
    definition: {
      takes: [{ type: 'text' }],
      clauses: [{ ...forOneAp(shards), ...onceAnActivation }, fromHold(shards)],
    },
    example: {
      ...scene([guard(having('Shard Scatter (PW 6x2)'))], use('shard-scatter')),
      choices: { 'guard.shard-scatter-point': { point: { x: 11.5, y: 10 } } },
    },
  },
  'shard-field': {
    ...of2017,
    title: { en: 'Shard Field', ru: 'Поле осколков' },
    text: {
      en: 'An ability of terrain. The first model to enter it, or to activate in it, takes the automatic hit x, such as PW 6x2. The field is then gone.',
      ru: 'Способность ландшафта. Первая модель, вошедшая в него или активировавшаяся в нём, получает автоматическое попадание x, например PW 6x2. После этого поле исчезает.',
    },
    house: {
      en: "The hit comes when the move ends, before a charge's attack. To be pushed or set down in it is to enter it.",
      ru: 'Попадание наносится в конце перемещения, до атаки при нападении. Отброшенная или поставленная туда модель тоже входит в него.',
    },
    definition: {
      takes: [{ type: 'text' }],
      clauses: [
        { type: 'trigger', on: ['enters', 'activation-start'], do: [{ type: 'hit', from: '$x' }, { type: 'lift' }] },
      ],
    },
    example: scene([guard()], moveTo(14), [12], patch('Shard Field (PW 4)', 12, 1)),
  },
  'shard-walk': {
    ...of2017,
    title: { en: 'Shard Walk', ru: 'Шаг по осколкам' },
    text: {
      en: 'It neither suffers a Shard Field nor sets one off.',
      ru: 'Поле осколков на неё не действует и от неё не исчезает.',
    },
    definition: { clauses: [{ type: 'standing', suppress: ['shard-field'] }] },
    example: scene([guard(having('Shard Walk'))], moveTo(14), [], patch('Shard Field (PW 4)', 12, 1)),
  },
  dangerous: {
    ...of2017,
    title: { en: 'Dangerous', ru: 'Опасная местность' },
    text: {
      en: 'An ability of terrain, whose rule Umpire does not have. Define one with the id `dangerous`, and the models that ignore such terrain ignore yours.',
      ru: 'Способность ландшафта, правила которой у Umpire нет. Задайте свою с id `dangerous`, и модели, игнорирующие такую местность, будут игнорировать её.',
    },
    definition: { clauses: [], leftOut: [{ en: 'what dangerous terrain does', ru: 'действие опасной местности' }] },
    example: scene([guard()], moveTo(14), [], patch('Dangerous', 12, 1)),
  },
};
