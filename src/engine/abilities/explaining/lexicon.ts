/** The words that join an explanation together. In Russian every role is feminine, so one form of a verb fits all. */

import { english, russian } from '../../sentences/grammar.ts';
import type { Translated } from '../../sentences/phrase.ts';
import type { Period, Place, Role } from '../language/definition.ts';
import type { Topic } from '../language/vocabulary.ts';

export const CASES = ['nominative', 'genitive', 'dative', 'accusative'] as const;
export type Case = (typeof CASES)[number];

type Forms = readonly [string, string, string, string];

const noun = (words: string, possessive = `${words}'s`): Forms => [words, possessive, words, words];
const model = (one: string, of: string, at: string): Forms => [
  `${one} модель`,
  `${of} модели`,
  `${of} модели`,
  `${at} модель`,
];
const joiner = (locale: string, type: Intl.ListFormatType) => {
  const format = new Intl.ListFormat(locale, { type });
  return (items: readonly string[]) => format.format(items);
};

const PLACES_EN = { table: 'on the table', reserve: 'in reserve', removed: 'removed' };
const PLACES_RU = { table: 'на столе', reserve: 'в резерве', removed: 'среди погибших' };
const PERIODS_EN = { action: 'an action', activation: 'an activation', round: 'a round', game: 'a game' };
const PERIODS_RU = { action: 'за действие', activation: 'за активацию', round: 'за раунд', game: 'за игру' };

const en = {
  number: english.number,
  roles: {
    self: noun('this model'),
    it: noun('it', 'its'),
    subject: noun('that model'),
    other: noun('the other model'),
    attacker: noun('the attacker'),
    target: noun('the target'),
    picked: noun('the picked model'),
    giver: noun('the giver'),
  } as Record<Role, Forms>,
  topics: {
    attack: 'the attack',
    action: 'the action',
    roll: 'the roll',
    loss: 'the loss',
    game: 'the game',
  } as Record<Topic, string>,
  and: joiner('en-GB', 'conjunction'),
  or: joiner('en-GB', 'disjunction'),
  name: (title: string) => title,
  negated: (predicate: string) =>
    predicate.replace(/^(\w+)/, (verb) => {
      if (verb === 'is' || verb === 'was') return `${verb} not`;
      return verb === 'can' ? 'cannot' : `does not ${verb === 'has' ? 'have' : verb.replace(/s$/, '')}`;
    }),
  notSo: (clause: string) => `it is not so that (${clause})`,
  either: (clauses: string[]) => `either ${clauses.join(', or ')}`,
  anything: 'anything holds',
  exists: (model: string) => `there is ${model}`,
  models: (how: 'each' | 'one' | 'some', predicates: string, provided: string) =>
    `${how === 'each' ? 'each' : 'a'} model${predicates && ` that ${predicates}`}${provided && ` (if ${provided})`}`,
  nearest: (models: string, count: string) => `${models}, of the nearest ${count},`,
  chosen: (models: string, count: string) => `${models}, of up to ${count} that this model chooses,`,
  is: (amount: string, bounds: string) => `${amount} is ${bounds}`,
  atLeast: (amount: string) => `at least ${amount}`,
  atMost: (amount: string) => `at most ${amount}`,
  exactly: (amount: string) => amount,
  stat: (whose: string, stat: string) => `${whose} ${stat}`,
  counters: (whose: string, name: string) => `the number of ${whose} ${name} counters`,
  pool: (whose: string, name: string) => `the number of ${name} counters of ${whose} side`,
  count: (model: string) => `1 for ${model}`,
  roundedDown: (amount: string, divisor: number) => `${amount} ÷ ${divisor}, rounded down`,
  bounded: (amount: string, bounds: string) => `${amount}, but ${bounds}`,
  onlyIf: (amount: string, condition: string) => `${amount}, if ${condition}`,
  inches: (amount: string, isPlain: boolean) => (isPlain ? `${amount}"` : `(${amount})"`),
  inOrder: (effects: string[]) => effects.join('; then ') || 'nothing happens',

  set: (number: string, amount: string) => `has ${number} ${amount} in place of its own`,
  change: (number: string, amount: string) => `has ${amount} ${number}`,
  bound: (number: string, bounds: string) => `has ${number} of ${bounds}`,
  grant: (names: string) => `has ${names}`,
  suppress: (names: string) => `cannot use ${names}`,
  immune: (names: string) => `never gains ${names}`,
  ignore: (names: string) => `is not affected by ${names}`,
  forbid: (deeds: string) => `cannot ${deeds}`,
  waive: (rules: string) => `ignores ${rules}`,
  standing: (condition: string, effect: string) => (condition ? `while ${condition}, ${effect}` : effect),
  facing: (role: 'attacker' | 'target'): string =>
    role === 'attacker' ? 'a model that attacks this model' : 'a model that this model attacks',
  stacks: 'this adds up from several models',

  when: (moments: string, condition: string, rest: string) =>
    `when ${moments}${condition && `, if ${condition}`}: ${rest}`,
  choice: (isOptional: boolean, cost: string, pick: string, effects: string) => {
    const deeds = [cost && `pay ${cost}`, pick && `pick ${pick}`].filter(Boolean).join(' and ');
    if (!isOptional) return pick ? `this model picks ${pick}, and ${effects}` : effects;
    return deeds ? `this model may ${deeds}, so that ${effects}` : `if this model so chooses, ${effects}`;
  },
  from: (places: readonly Place[]) =>
    `this works while this model is ${en.or(places.map((place) => PLACES_EN[place]))}`,
  action: (name: string, kind: string, cost: string) =>
    `${kind ? `${name} is played as ${kind}` : `${name} is an action`}${cost ? `, for ${cost}` : kind ? ', at its usual cost' : ', at no cost'}`,
  needs: (condition: string) => `it can be used only if ${condition}`,
  targets: (model: string) => `its target is ${model}`,
  during: (clauses: string) => `while it lasts: ${clauses}`,
  limit: (times: string, period: Period) => `${times === '1' ? 'once' : `${times} times`} ${PERIODS_EN[period]}`,
  sharedLimit: (limit: string, key: string) => `${limit}, counted together with all that is marked "${key}"`,
  ap: (amount: string) => `${amount} AP`,
  health: (amount: string) => `${amount} of its health`,
  tokens: (count: string, name: string) => `${count} ${name} counter${count === '1' ? '' : 's'}`,
  ofSide: (tokens: string) => `${tokens} of its side`,
  extra: (what: string) => `an extra amount of up to ${what}`,

  counter: (name: string, most: number | undefined, lasts: string) =>
    `a model can hold ${most === undefined ? `any number of ${name} counters` : `at most ${en.tokens(`${most}`, name)}`}${lasts && `, ${lasts}`}`,
  holder: (clause: string) => `with this counter: ${clause}`,
  atNoHealth: (names: string) => `given with no health, this model stays in play${names && `, with ${names}`}`,
  kinds: (keywords: string) => `its kinds are ${keywords}`,
  parameter: (name: string, usual: string) => `if the card does not give it, ${name} is ${usual}`,
};

const ru: typeof en = {
  number: russian.number,
  roles: {
    self: model('эта', 'этой', 'эту'),
    it: model('такая', 'такой', 'такую'),
    subject: model('та', 'той', 'ту'),
    other: model('другая', 'другой', 'другую'),
    attacker: model('атакующая', 'атакующей', 'атакующую'),
    target: ['цель', 'цели', 'цели', 'цель'],
    picked: model('выбранная', 'выбранной', 'выбранную'),
    giver: model('давшая это', 'давшей это', 'давшую это'),
  },
  topics: { attack: 'атака', action: 'действие', roll: 'бросок', loss: 'урон', game: 'игра' },
  and: joiner('ru', 'conjunction'),
  or: joiner('ru', 'disjunction'),
  name: (title) => `«${title}»`,
  negated: (predicate) => `не ${predicate}`,
  notSo: (clause) => `неверно, что (${clause})`,
  either: (clauses) => `либо ${clauses.join(', либо ')}`,
  anything: 'условий нет',
  exists: (models) => `есть ${models}`,
  models: (how, predicates, provided) =>
    `${{ each: 'каждая модель', one: 'модель', some: 'модель' }[how]}${predicates && `, которая ${predicates},`}${provided && ` (если ${provided})`}`,
  nearest: (models, count) => `${models} из ближайших (не больше ${count})`,
  chosen: (models, count) => `${models} из выбранных этой моделью (не больше ${count})`,
  is: (amount, bounds) => `${amount} — ${bounds}`,
  atLeast: (amount) => `не меньше чем ${amount}`,
  atMost: (amount) => `не больше чем ${amount}`,
  exactly: (amount) => `ровно ${amount}`,
  stat: (whose, stat) => `${stat} ${whose}`,
  counters: (whose, name) => `число жетонов ${name} у ${whose}`,
  pool: (whose, name) => `число жетонов ${name} у стороны ${whose}`,
  count: (models) => `число моделей (считается ${models})`,
  roundedDown: (amount, divisor) => `${amount} ÷ ${divisor} с округлением вниз`,
  bounded: (amount, bounds) => `${amount}, но ${bounds}`,
  onlyIf: (amount, condition) => `${amount}, если ${condition}`,
  inches: (amount, isPlain) => (isPlain ? `${amount}"` : `(${amount})"`),
  inOrder: (effects) => effects.join('; затем ') || 'ничего не происходит',

  set: (number, amount) => `получает значение ${amount} вместо своего (${number})`,
  change: (number, amount) => `получает ${amount} (${number})`,
  bound: (number, bounds) => `имеет значение ${bounds} (${number})`,
  grant: (names) => `имеет ${names}`,
  suppress: (names) => `не может применять ${names}`,
  immune: (names) => `никогда не получает ${names}`,
  ignore: (names) => `не испытывает действия ${names}`,
  forbid: (deeds) => `не может ${deeds}`,
  waive: (rules) => `не учитывает ${rules}`,
  standing: (condition, effect) => (condition ? `пока ${condition}, ${effect}` : effect),
  facing: (role) => (role === 'attacker' ? 'модель, атакующая эту,' : 'модель, которую атакует эта,'),
  stacks: 'от нескольких моделей это складывается',

  when: (moments, condition, rest) => `когда ${moments}${condition && `, если ${condition}`}: ${rest}`,
  choice: (isOptional, cost, pick, effects) => {
    const deeds = [cost && `заплатить ${cost}`, pick && `сделать выбор (подходит ${pick})`].filter(Boolean).join(' и ');
    if (!isOptional) return pick ? `эта модель делает выбор (подходит ${pick}), и ${effects}` : effects;
    return deeds ? `эта модель может ${deeds}, и тогда ${effects}` : `по желанию этой модели ${effects}`;
  },
  from: (places) => `это работает, пока эта модель ${ru.or(places.map((place) => PLACES_RU[place]))}`,
  action: (name, kind, cost) =>
    `${kind ? `${name} разыгрывается как ${kind}` : `${name} — действие`}${cost ? `; цена: ${cost}` : kind ? ' по обычной цене' : ' без затрат'}`,
  needs: (condition) => `применить можно, только если ${condition}`,
  targets: (models) => `цель — ${models}`,
  during: (clauses) => `пока оно длится: ${clauses}`,
  limit: (times, period) => `${times === '1' ? 'один раз' : `не чаще чем ${times} р.`} ${PERIODS_RU[period]}`,
  sharedLimit: (limit, key) => `${limit}, вместе со всем, что помечено «${key}»`,
  ap: (amount) => `${amount} ОД`,
  health: (amount) => `${amount} ед. своего здоровья`,
  tokens: (count, name) => `жетоны ${name} (${count})`,
  ofSide: (tokens) => `${tokens} из запаса своей стороны`,
  extra: (what) => `доплату (самое большее — ${what})`,

  counter: (name, most, lasts) =>
    `модель может иметь ${most === undefined ? 'сколько угодно жетонов' : `не больше ${russian.counted(most, 'жетона', 'жетонов', 'жетонов')}`} ${name}${lasts && `, ${lasts}`}`,
  holder: (clause) => `с этим жетоном: ${clause}`,
  atNoHealth: (names) => `если модель задана без здоровья, она остаётся в игре${names && ` и получает ${names}`}`,
  kinds: (keywords) => `виды: ${keywords}`,
  parameter: (name, usual) => `если на карте не указано иное, ${name} = ${usual}`,
};

export type Lexicon = typeof en;
export const LEXICONS: Translated<Lexicon> = { en, ru };
export const PLACE_WORDS: Translated<Record<Place, string>> = { en: PLACES_EN, ru: PLACES_RU };
