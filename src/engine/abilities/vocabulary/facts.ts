/** What a condition can ask of a model in every game. A list means any of its items. */

import { flag, words } from '../../../input/vocabulary.ts';
import { sightOf } from '../../attacking/line-of-fire.ts';
import { cardNameOf } from '../../cards/card-name.ts';
import type { Game } from '../../game.ts';
import { counterOf } from '../../models/counters.ts';
import type { Translated } from '../../sentences/phrase.ts';
import { distanceTo } from '../../table/measuring.ts';
import { isPlaced, placeOf } from '../../table/table.ts';
import { isActive } from '../../turns/turn-order.ts';
import { PLACE_WORDS } from '../explaining/lexicon.ts';
import { listed, PLACES } from '../language/definition.ts';
import { part } from '../language/parts.ts';
import { wordsFor } from '../language/vocabulary.ts';
import { heldOf } from '../running/counters.ts';
import { amountOf, hasPosition, isWithinBounds } from '../running/evaluate.ts';
import { keywordsOf } from '../running/keywords.ts';
import { inRole, seenBy } from '../running/scene.ts';
import { historyCounter } from '../running/triggers.ts';
import { flagFact, isAmong, OwnWords, wordFact } from './fact-kinds.ts';

const { fact } = wordsFor<Game>();

const touches = 'models';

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
    holds: (wanted, { play, model }) => isAmong(play, wanted, [model.name, cardNameOf(model), model.id]),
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
      return value === isAmong(play, cardNameOf(play.table.model(reading.self)), [cardNameOf(model)]);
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
};
