/** What a condition can ask in every game. A list means any of its items. */
import { closed, flag, line, oneOrMore, words } from '../../../input/vocabulary.ts';
import { sightOf } from '../../attacking/line-of-fire.ts';
import type { Game } from '../../game.ts';
import { counterOf } from '../../models/counters.ts';
import type { Play } from '../../play/play.ts';
import { isSuccess } from '../../play/record.ts';
import { COST } from '../../play/work.ts';
import { type OptionTable, optionFields } from '../../rulebook/house-options.ts';
import { LIMITS } from '../../schemas/limits.ts';
import type { Translated } from '../../sentences/phrase.ts';
import { distanceTo } from '../../table/measuring.ts';
import { isPlaced, placeOf } from '../../table/table.ts';
import { isActive } from '../../turns/turn-order.ts';
import { PLACE_WORDS } from '../explaining/lexicon.ts';
import { listed, type OneOrMore, PLACES } from '../language/definition.ts';
import { part } from '../language/parts.ts';
import { type Asking, type Fact, wordsFor } from '../language/vocabulary.ts';
import { nameKey } from '../reading/printed.ts';
import { heldOf } from '../running/counters.ts';
import { amountOf, hasPosition, isWithinBounds } from '../running/evaluate.ts';
import { keywordsOf } from '../running/keywords.ts';
import { type CAUSES, inRole, seenBy } from '../running/scene.ts';
import { historyCounter } from '../running/triggers.ts';

const { fact } = wordsFor<Game>();

const touches = 'models';
export const OwnWords = oneOrMore(line(LIMITS.nameLength), LIMITS.abilities);

export function isAmong<G extends Game>(
  { table }: Play<G>,
  wanted: OneOrMore<string>,
  held: readonly (string | undefined)[] = [],
): boolean {
  const keyOf = (word = '') => {
    table.work.spend(COST.word + word.length);
    return nameKey(word);
  };
  const known = held.map(keyOf);
  return listed(wanted).some((word) => known.includes(keyOf(word)));
}

type About<G extends Game> = Pick<Fact<G>, 'about' | 'topic' | 'needs' | 'touches' | 'needsRoll'>;

/** What a fact about the attack itself declares. */
export const ofAttack = { topic: 'attack', needs: 'attack', touches: 'models' } as const;

/** A fact that is true or false. */
export const flagFact = <G extends Game>(about: About<G>, says: Translated, is: (asking: Asking<G>) => boolean) =>
  wordsFor<G>().fact({
    ...about,
    takes: flag(),
    example: true,
    holds: (value, asking) => is(asking) === value,
    says: { en: () => says.en, ru: () => says.ru },
  });

/** A fact that is one or more of a few fixed words. `verb` goes before them. */
export function wordFact<G extends Game, const W extends string>(
  about: About<G>,
  verb: Translated,
  table: Readonly<Record<W, Translated>>,
  is: (word: W, asking: Asking<G>) => boolean,
) {
  const all = Object.keys(table) as W[];
  return wordsFor<G>().fact({
    ...about,
    takes: oneOrMore(words(all), all.length),
    example: all[0] as W,
    holds: (value, asking) => listed(value).some((word) => is(word, asking)),
    says: {
      en: (value, say) => `${verb.en} ${say.anyOf(value, table)}`,
      ru: (value, say) => `${verb.ru} ${say.anyOf(value, table)}`,
    },
  });
}

export const IS = { en: 'is', ru: '—' };

/** The types of a game's actions and reactions. */
export const actionFact = <const W extends string>(table: Readonly<Record<W, Translated>>) =>
  wordFact<Game, W | 'use' | 'reaction'>(
    {
      about: {
        en: 'The type of the action under way. A charge is not an `attack` action.',
        ru: 'Тип текущего действия. Нападение — не действие `attack`.',
      },
      topic: 'action',
      needs: 'action',
      touches,
    },
    IS,
    {
      ...table,
      use: { en: 'the use of an ability', ru: 'применение способности' },
      reaction: { en: "an ability's reaction", ru: 'реакция способности' },
    },
    (word, { reading }) => reading.action === word,
  );

/** What a game's rolls are for. */
export const rollFact = <const W extends string>(table: Readonly<Record<W, Translated>>) =>
  wordFact<Game, W>(
    { about: { en: 'What the roll is for.', ru: 'Для чего делается бросок.' }, topic: 'roll', needs: 'roll', touches },
    IS,
    table,
    (word, { reading }) => reading.roll === word,
  );

const settings = (options: object) => Object.entries(options).map((entry) => entry.join('='));

/** A ruling lists the option if another value would have decided otherwise. */
export const optionFact = <T extends OptionTable>(options: T, example: Partial<Record<keyof T, string | boolean>>) =>
  fact({
    about: {
      en: 'House options have these values. Put it last, so that a ruling lists an option only where it decided.',
      ru: 'Домашние настройки имеют эти значения. Ставьте его последним, чтобы решение называло настройку, только когда она повлияла.',
    },
    takes: closed(optionFields(options), { minProperties: 1 }),
    example: example as never,
    topic: 'game',
    touches,
    holds: (wanted, { play }) =>
      Object.entries(wanted).every(([name, value]) => play.house.weigh(name as never, (chosen) => chosen === value)),
    says: {
      en: (wanted) => `is played with the house option ${settings(wanted).join(' and ')}`,
      ru: (wanted) => `идёт с настройкой ${settings(wanted).join(' и ')}`,
    },
  });

const PLACES_IN_WORDS = Object.fromEntries(
  PLACES.map((place) => [place, { en: PLACE_WORDS.en[place], ru: PLACE_WORDS.ru[place] }]),
) as Record<(typeof PLACES)[number], Translated>;

export const facts = {
  is: fact({
    about: { en: 'It is the model in this role.', ru: 'Это модель в названной роли.' },
    takes: part('role'),
    example: 'self',
    touches,
    holds: (role, { reading, model }) => inRole(reading, role) === model.id,
    says: {
      en: (role, say) => `is ${say.role(role)}`,
      ru: (role, say) => `является ${say.role(role, 'instrumental')}`,
    },
  }),
  another: fact({
    about: { en: 'It is not the bearer.', ru: 'Это не владелец способности.' },
    takes: flag(),
    example: true,
    touches,
    holds: (value, { reading, model }) => (model.id !== reading.self) === value,
    rulesOutBearer: (value) => value,
    says: {
      en: (_, say) => `is not ${say.role('self')}`,
      ru: (_, say) => `не является ${say.role('self', 'instrumental')}`,
    },
  }),
  side: fact({
    about: {
      en: "It is of the bearer's side, or not. The bearer is its own friend: add `another` to leave it out.",
      ru: 'Модель на стороне владельца или нет. Владелец — союзник самому себе: чтобы исключить его, добавьте `another`.',
    },
    takes: words(['friend', 'enemy']),
    example: 'enemy',
    touches,
    holds: (side, { play, reading, model }) =>
      (play.table.model(reading.self).side === model.side) === (side === 'friend'),
    rulesOutBearer: (side) => side === 'enemy',
    says: {
      en: (side) => `is ${side === 'friend' ? 'friendly' : 'an enemy'}`,
      ru: (side) => `является ${side === 'friend' ? 'союзной' : 'вражеской'}`,
    },
  }),
  keyword: fact({
    about: { en: 'It has one of these among its `keywords`.', ru: 'Одно из этих слов есть в её `keywords`.' },
    takes: OwnWords,
    example: 'Mutant',
    touches,
    holds: (wanted, { play, model }) => isAmong(play, wanted, keywordsOf(play, model)),
    says: {
      en: (wanted, say) => `has the keyword ${say.anyWord(wanted)}`,
      ru: (wanted, say) => `имеет ключевое слово ${say.anyWord(wanted)}`,
    },
  }),
  named: fact({
    about: { en: 'Its name or its id is one of these.', ru: 'Её имя или id — одно из этих.' },
    takes: OwnWords,
    example: 'Well Captain',
    touches,
    holds: (wanted, { play, model }) => isAmong(play, wanted, [model.name, model.id]),
    says: {
      en: (wanted, say) => `is named ${say.anyWord(wanted)}`,
      ru: (wanted, say) => `носит имя ${say.anyWord(wanted)}`,
    },
  }),
  namesake: fact({
    about: { en: "It has the bearer's name.", ru: 'Она носит то же имя, что и владелец.' },
    takes: flag(),
    example: true,
    touches,
    holds(value, { play, reading, model }) {
      const { id, name = id } = play.table.model(reading.self);
      return value === isAmong(play, name, [model.name ?? model.id]);
    },
    rulesOutBearer: (value) => !value,
    says: {
      en: (_, say) => `has the same name as ${say.role('self')}`,
      ru: (_, say) => `носит имя ${say.role('self', 'genitive')}`,
    },
  }),
  has: fact({
    about: {
      en: 'It holds one of these counters or states. For an ability, use `ability`.',
      ru: 'У неё есть один из этих жетонов или одно из состояний. Для способности нужен факт `ability`.',
    },
    takes: part('counters'),
    example: 'marked',
    touches,
    holds: (names, { play, model }) =>
      listed(names).some((name) => heldOf(play, model, play.table.abilities.idOf(name)) > 0),
    says: {
      en: (names, say) => say.mark(names) ?? `has at least one ${say.anyName(names)} counter`,
      ru: (names, say) => say.mark(names) ?? `имеет жетон ${say.anyName(names)}`,
    },
  }),
  ability: fact({
    about: { en: 'One of these abilities is in force for it.', ru: 'На неё действует одна из этих способностей.' },
    takes: part('abilities'),
    example: 'marked',
    touches,
    holds(names, { play, reading, model }) {
      const ids = listed(names).map((name) => play.table.abilities.idOf(name));
      return play.abilities
        .held(model, seenBy(reading, model.id))
        .some(({ id, isCounter }) => !isCounter && ids.includes(id));
    },
    says: {
      en: (names, say) => `has the ability ${say.anyName(names)}`,
      ru: (names, say) => `имеет способность ${say.anyName(names)}`,
    },
  }),
  immune: fact({
    about: { en: 'It cannot gain one of these counters.', ru: 'Она не может получить один из этих жетонов.' },
    takes: part('counters'),
    example: 'marked',
    touches,
    holds: (names, { play, model }) =>
      listed(names).some((name) => play.abilities.immunity(model, play.table.abilities.idOf(name))),
    says: {
      en: (names, say) => `is immune to ${say.anyName(names)}`,
      ru: (names, say) => `защищена от жетона ${say.anyName(names)}`,
    },
  }),
  can: fact({
    about: { en: 'No ability forbids it this deed.', ru: 'Ни одна способность ей этого не запрещает.' },
    takes: part('deed'),
    example: 'move',
    touches,
    holds: (deed, { play, model }) => play.abilities.bars(deed, { subject: model.id }).length === 0,
    says: {
      en: (deed, say) => `can ${say.term('deeds', deed)}`,
      ru: (deed, say) => `может ${say.term('deeds', deed)}`,
    },
  }),
  using: fact({
    about: {
      en: 'It is using an ability with one of these ids or `keywords`.',
      ru: 'Она применяет способность с одним из этих id или `keywords`.',
    },
    takes: OwnWords,
    example: 'magic',
    touches,
    holds: (wanted, { play, reading, model }) =>
      (reading.boosts ?? []).some(
        ({ model: id, ability }) => id === model.id && isAmong(play, wanted, [ability.id, ...(ability.keywords ?? [])]),
      ),
    says: {
      en: (wanted, say) => `is using an ability with the id or keyword ${say.anyWord(wanted)}`,
      ru: (wanted, say) => `применяет способность с id или ключевым словом ${say.anyWord(wanted)}`,
    },
  }),
  did: fact({
    about: {
      en: 'It has had this moment in this round, the present one included.',
      ru: 'Этот момент уже был у неё в этом раунде, считая нынешний.',
    },
    takes: part('moment'),
    example: 'moves',
    touches,
    holds: (moment, { model }) => counterOf(model, historyCounter(moment)) > 0,
    isClause: true,
    says: {
      en: (moment, say) => `there has been a time in this round when ${say.moment(moment, say.role('it'))}`,
      ru: (moment, say) => `в этом раунде уже был момент, когда ${say.moment(moment, say.role('it'))},`,
    },
    denies: {
      en: (moment, say) => `there has been no time in this round when ${say.moment(moment, say.role('it'))}`,
      ru: (moment, say) => `в этом раунде ещё не было момента, когда ${say.moment(moment, say.role('it'))},`,
    },
  }),
  within: fact({
    about: {
      en: 'It is within so many inches of the bearer, or of `of`. 0 is contact. A model is within any distance of itself.',
      ru: 'Она не дальше стольких дюймов от владельца или от `of`. 0 — вплотную. От самой себя модель в пределах любой дистанции.',
    },
    takes: part('amount'),
    example: 4,
    isRelative: true,
    touches: 'places',
    holds: (inches, { play, reading, model, origin }) =>
      hasPosition(model) && hasPosition(origin) && distanceTo(origin, model) <= amountOf(play, reading, inches),
    says: {
      en: (inches, say, origin) =>
        `is ${inches === 0 ? 'in contact with' : `within ${say.inches(inches)} of`} ${say.role(origin)}`,
      ru: (inches, say, origin) =>
        inches === 0
          ? `стоит вплотную к ${say.role(origin, 'dative')}`
          : `находится в пределах ${say.inches(inches)} от ${say.role(origin, 'genitive')}`,
    },
  }),
  inSight: fact({
    about: {
      en: 'The bearer, or `of`, has a line of sight to it.',
      ru: 'У владельца или у `of` есть до неё линия видимости.',
    },
    takes: flag(),
    example: true,
    isRelative: true,
    holds: (value, { play, model, origin }) =>
      value ===
      (hasPosition(model) &&
        hasPosition(origin) &&
        (model === origin || sightOf(play, { attacker: origin, mark: model }).line !== undefined)),
    says: {
      en: (_, say, origin) => `is in sight of ${say.role(origin)}`,
      ru: (_, say, origin) => `видна ${say.role(origin, 'dative')}`,
    },
  }),
  engaged: flagFact(
    { about: { en: 'It touches an enemy.', ru: 'Она стоит вплотную к противнику.' } },
    { en: 'is engaged', ru: 'стоит вплотную к противнику' },
    ({ play, model }) => isPlaced(model) && play.table.engaging(model).length > 0,
  ),
  place: wordFact<Game, (typeof PLACES)[number]>(
    {
      about: {
        en: 'Where it is. Without this, a search for models takes only those on the table.',
        ru: 'Где она находится. Без этого факта поиск моделей берёт только тех, кто на столе.',
      },
      touches,
    },
    { en: 'is', ru: 'находится' },
    PLACES_IN_WORDS,
    (place, { model }) => placeOf(model) === place,
  ),
  active: flagFact(
    {
      about: {
        en: 'Its activation is under way; on a board without turns, it is the actor.',
        ru: 'Идёт её активация; на столе без очерёдности ходов — она сейчас действует.',
      },
      touches,
    },
    { en: 'is in its activation', ru: 'проводит свою активацию' },
    ({ play, model }) => isActive(play, model),
  ),
  activated: flagFact(
    {
      about: { en: 'It has ended an activation in this round.', ru: 'Она завершила активацию в этом раунде.' },
      touches,
    },
    { en: 'has ended an activation in this round', ru: 'завершила активацию в этом раунде' },
    ({ model }) => model.state.activated === true,
  ),
  compare: fact({
    about: { en: 'Any amount lies within bounds.', ru: 'Любое количество лежит в заданных границах.' },
    takes: part('comparison'),
    example: { amount: { models: { side: 'enemy', within: 2 } }, atLeast: 2 },
    topic: 'game',
    isClause: true,
    touches,
    holds: (bounds, { play, reading }) => isWithinBounds(play, reading, amountOf(play, reading, bounds.amount), bounds),
    says: {
      en: (bounds, say) => say.words.is(say.said(bounds.amount).text, say.bounds(bounds)),
      ru: (bounds, say) => say.words.is(say.said(bounds.amount).text, say.bounds(bounds)),
    },
  }),

  critical: flagFact(
    {
      about: { en: 'The hit is critical.', ru: 'Попадание критическое.' },
      needsRoll: true,
      topic: 'attack',
      needs: 'attack',
      touches,
    },
    { en: 'is a critical hit', ru: '— критическое попадание' },
    ({ reading }) => reading.attack?.critical === true,
  ),
  charging: flagFact(
    {
      about: { en: "It is a charge's attack.", ru: 'Это атака в нападении.' },
      topic: 'attack',
      needs: 'attack',
      touches,
    },
    { en: 'is part of a charge', ru: 'совершается в нападении' },
    ({ reading }) => reading.attack?.charging === true,
  ),
  granted: flagFact(
    {
      about: { en: 'An ability gave the attack.', ru: 'Атаку дала способность.' },
      topic: 'attack',
      needs: 'attack',
      touches,
    },
    { en: 'was given by an ability', ru: 'дана способностью' },
    ({ reading }) => reading.attack?.grantedBy !== undefined,
  ),
  redirected: flagFact(
    {
      about: {
        en: 'An ability has turned it onto another model. None is turned twice.',
        ru: 'Способность перенаправила это на другую модель. Дважды ничто не перенаправляется.',
      },
      topic: 'attack',
      needs: 'attack',
      touches,
    },
    { en: 'was redirected', ru: 'перенаправлена' },
    ({ reading }) => reading.isRedirected === true,
  ),
  cause: wordFact<Game, (typeof CAUSES)[number]>(
    {
      about: {
        en: 'What cost the health: an attack, an effect, or a price that was paid.',
        ru: 'Что отняло здоровье: атака, эффект или уплаченная цена.',
      },
      topic: 'loss',
      needs: 'cause',
      touches,
    },
    { en: 'comes from', ru: 'вызван' },
    {
      attack: { en: 'an attack', ru: 'атакой' },
      effect: { en: 'an effect', ru: 'эффектом' },
      cost: { en: 'a price paid', ru: 'уплатой цены' },
    },
    (cause, { reading }) => reading.cause === cause,
  ),
  outcome: wordFact<Game, 'success' | 'failure'>(
    {
      about: {
        en: 'How the roll would turn out. A malfunction is a failure.',
        ru: 'Чем обернулся бы бросок. Неисправность — это провал.',
      },
      topic: 'roll',
      needs: 'reroll',
      touches,
    },
    { en: 'is', ru: 'оказывается' },
    { success: { en: 'a success', ru: 'успехом' }, failure: { en: 'a failure', ru: 'провалом' } },
    (word, { reading: { outcome } }) => outcome !== undefined && isSuccess(outcome) === (word === 'success'),
  ),
};
