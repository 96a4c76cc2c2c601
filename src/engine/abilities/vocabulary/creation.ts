/** The verbs that bring something new to the board: a model, or another card for one. */

import Type, { type TObject } from 'typebox';
import { eitherThisOr } from '../../../input/details.ts';
import { define, reference } from '../../../input/references.ts';
import { closed, either, flag, list, optional } from '../../../input/vocabulary.ts';
import type { Card, Game, Model, ModelSetup, Placed, RuleId } from '../../game.ts';
import { keeperAtNoHealth } from '../../models/health.ts';
import { makeContact } from '../../movement/movement.ts';
import { isFirstIn } from '../../play/first-in.ts';
import type { Play } from '../../play/play.ts';
import { COST, tooComplex } from '../../play/work.ts';
import { LIMITS } from '../../schemas/limits.ts';
import { radiusOf } from '../../table/measuring.ts';
import type { Table } from '../../table/table.ts';
import type { Wording } from '../explaining/wording.ts';
import { listed, type OneOrMore } from '../language/definition.ts';
import { AbilityText } from '../language/fields.ts';
import { type Asking, type Doing, wordsFor } from '../language/vocabulary.ts';
import { cite } from '../reading/ability.ts';
import { cardsCalled } from '../reading/brought-cards.ts';
import { nameKey } from '../reading/printed.ts';
import { definitionsOn } from '../reading/set-up.ts';
import { say } from '../sentences.ts';
import { freshId, terrainVerbs } from './terrain.ts';
import { choosePlace, circleFor, freePoint, standingFaults, whereabouts, whereInWords } from './whereabouts.ts';

const { verb } = wordsFor<Game>();

/** A fresh model of its maker's side, not yet on the board. Its id is `name` with a number. */
export const newcomer = <G extends Game>(
  { ruleset, table }: Play<G>,
  card: Omit<ModelSetup, 'id' | 'side'>,
  name: string,
  { side }: Model,
) => ruleset.models.ready({ ...card, id: freshId(name, table.board.models), side });

/** Puts a newcomer on the board. */
export function bringIn<G extends Game>(play: Play<G>, model: Placed<G>, cited: { rule: RuleId<G> }): void {
  const { table } = play;
  const { id, x, y, state } = model;
  if (table.board.models.length >= LIMITS.models)
    throw tooComplex({
      en: `a board has at most ${LIMITS.models} models`,
      ru: `моделей на столе может быть не больше ${LIMITS.models}`,
    });
  table.add(model);
  table.abilities.survey.noteCard(model);
  for (const gift of (state.granted ?? []).flatMap((grant) => table.abilities.granted(grant) ?? []))
    table.abilities.survey.note(gift);
  play.log({ type: 'move', ...cited, phrase: say.appears(model, x, y), model: id, path: [{ x, y }] });
}

const cardInWords = ({ name, stats = {}, weapons = [], keywords = [], abilities = [] }: Partial<Card>, say: Wording) =>
  [
    ...(name === undefined ? [] : [say.words.name(name)]),
    ...Object.entries(stats).map((entry) => entry.join(' ')),
    ...[...weapons.map(({ id }) => id), ...keywords].map((word) => say.words.name(word)),
    ...abilities.map((ability) => say.name(typeof ability === 'string' ? ability : ability.id)),
  ].join(', ');

/** A card is spelled out in the verb, or `brought` by the players. */
interface CardSource<C> {
  card?: C;
  brought?: OneOrMore<string>;
}

const brought = optional(
  either(
    [AbilityText, list(AbilityText, LIMITS.cards)],
    "In place of `card`: names or keywords of one in `cards`. An empty list is any of the model's own.",
  ),
);

const sourceFault = ({ card, brought: names }: CardSource<object>) =>
  (card === undefined) === (names === undefined) ? (['card', eitherThisOr('brought')] as const) : undefined;

const missingCard = ({ brought: names }: CardSource<object>, { play, reading, model }: Asking<Game>) =>
  names !== undefined && cardsCalled(play.table, model, names).length === 0
    ? say.lacksCard(reading.ability.title, [...listed(names)])
    : undefined;

/** The bearer chooses among cards, if there are any. */
export function chooseCard<G extends Game, C extends Card>(
  { play, reading }: Doing<G>,
  cards: readonly C[],
): C | undefined {
  const { id, rule, title } = reading.ability;
  const bearer = play.table.model(reading.self);
  const [first, ...others] = cards.map((card, index) => {
    const name = card.name ?? `card-${index + 1}`;
    return { id: name, phrase: say.inWords(name, name), card };
  });
  const question = { kind: `${id}-card`, rule, model: bearer, exact: true, phrase: say.whichCard(bearer, title) };
  return first && play.choose({ ...question, options: [first, ...others] }).card;
}

/** Where no card fits, the ruling says so. */
function broughtCard(effect: CardSource<object>, doing: Doing<Game>): Card | undefined {
  const { play, reading, model } = doing;
  const lack = missingCard(effect, doing);
  if (lack) play.announce(reading.ability.rule, lack, play.table.model(reading.self));
  return chooseCard(doing, cardsCalled(play.table, model, effect.brought ?? []));
}

/** The whole card is replaced, and the former one kept in `cards`, so that the model can change back. */
function exchange(model: Model, next: Card): Partial<ModelSetup> {
  const { id, side: _side, x: _x, y: _y, state: _state, base, cost, meta, cards = [], ...printed } = model;
  const former = { ...printed, name: printed.name ?? id };
  const blank = Object.fromEntries(Object.keys(former).map((field) => [field, undefined]));
  const kept = cards.filter(({ name }) => name !== next.name && name !== former.name);
  return { ...blank, ...next, base, cost, meta, cards: [former, ...kept].slice(0, LIMITS.cards) };
}

const sourceInWords = {
  en: ({ card = {}, brought: names }: CardSource<Partial<Card>>, say: Wording) =>
    names === undefined
      ? cardInWords(card, say)
      : listed(names).length > 0
        ? `by the card brought for ${say.anyWord(names)}`
        : 'by another of its own cards',
  ru: ({ card = {}, brought: names }: CardSource<Partial<Card>>, say: Wording) =>
    names === undefined
      ? cardInWords(card, say)
      : listed(names).length > 0
        ? `по переданной карте ${say.anyWord(names)}`
        : 'по другой своей карте',
};

/** Counters and grants outlast a card, so the definitions that only it held go to the board's own list. */
function keepDefinitions(table: Table, former: ModelSetup): void {
  const printed = definitionsOn(former);
  if (printed.length === 0) return;
  const { definitions = [], models } = table.board;
  table.work.spend(models.length * COST.clause);
  const held = [...definitions, ...models.flatMap((model) => definitionsOn(model)).map(({ definition }) => definition)];
  const ids = new Set(held.map(({ id }) => nameKey(id)));
  const lost = printed.map(({ definition }) => definition).filter(({ id }) => isFirstIn(ids, nameKey(id)));
  if (definitions.length + lost.length > LIMITS.definitions)
    throw tooComplex({
      en: `a board has at most ${LIMITS.definitions} definitions`,
      ru: `определений на столе может быть не больше ${LIMITS.definitions}`,
    });
  if (lost.length > 0) table.set({ definitions: [...definitions, ...lost] });
}

/** `model` is the schema of a game's model, and `example` a card of it. */
export function creation(prefix: string, model: TObject, example: Card) {
  const { id: _id, side: _side, x: _x, y: _y, state: _state, cards: _cards, ...printed } = model.properties;
  define(`${prefix}Card`, () => closed(printed, 'A model, without its place or its state.'));
  const card = optional(reference<Card>(`${prefix}Card`));
  const { base: _base, ...changeable } = printed;
  const profile = Type.Unsafe<Partial<Card>>(
    closed(Type.Partial(Type.Object(changeable)).properties, { title: `${prefix}Profile`, minProperties: 1 }),
  );
  return {
    create: verb({
      about: {
        en: "The bearer sets down a fresh model of its own side. Its id is the ability's, with a number.",
        ru: 'Владелец выставляет новую модель своей стороны. Её id — это id способности с номером.',
      },
      fields: { card, brought, ...whereabouts },
      example: { card: example, within: 4 },
      isImpersonal: true,
      fault: sourceFault,
      lacks: missingCard,
      wouldAct: () => true,
      perform(effect, doing) {
        const { play, reading } = doing;
        const chosen = effect.card ?? broughtCard(effect, doing);
        if (!chosen) return;
        const made = newcomer(play, chosen, reading.ability.id, doing.model);
        const circle = circleFor(effect, doing, radiusOf(made));
        const usual = circle && freePoint(play, made, circle);
        if (!usual) return;
        const point = choosePlace(doing, made, circle, usual, (at) => standingFaults(play, { ...made, ...at }));
        const placed = { ...made, ...point };
        bringIn(play, placed, cite(reading.ability));
        makeContact(play, placed, play.table.engaging(placed));
      },
      says: {
        en: (effect, say) =>
          `a new friendly model (${sourceInWords.en(effect, say)}) is placed ${whereInWords.en(effect, say)}`,
        ru: (effect, say) =>
          `новая союзная модель (${sourceInWords.ru(effect, say)}) ставится ${whereInWords.ru(effect, say)}`,
      },
    }),
    profile: verb({
      about: {
        en: 'The fields of `card` replace its own, or a `brought` card all of them but its cost. It keeps its base, its place and its state.',
        ru: 'Поля `card` заменяют собственные поля получателя, а карта `brought` — все, кроме стоимости. База, место и состояние сохраняются.',
      },
      fields: { card: optional(profile), brought, fresh: optional(flag('It has the full health of the new card.')) },
      example: { card: example },
      reachesReserves: true,
      fault: sourceFault,
      lacks: missingCard,
      perform(effect, doing) {
        const { play, reading, model: changing } = doing;
        const { table, ruleset } = play;
        const whole = effect.card ? undefined : broughtCard(effect, doing);
        const next = whole ? exchange(changing, whole) : effect.card;
        if (!next) return;
        const wasKept = keeperAtNoHealth(table, changing) && ruleset.models.health(changing) === 0;
        table.rewrite(changing.id, next);
        if (!whole) keepDefinitions(table, changing);
        if (wasKept) table.update(changing.id, { clingsOn: true });
        table.abilities.survey.noteCard(next);
        const most = ruleset.models.printedHealth(table.model(changing.id));
        if (effect.fresh || ruleset.models.health(changing) > most)
          table.update(changing.id, ruleset.models.atHealth(most));
        play.log({
          type: 'modifier',
          ...cite(reading.ability),
          phrase: say.changesProfile(changing),
          model: changing.id,
        });
      },
      says: {
        en: (effect, say, who) =>
          `${who} takes another profile (${sourceInWords.en(effect, say)})${effect.fresh ? ', at full health' : ''}`,
        ru: (effect, say, who) =>
          `${who} получает другой профиль (${sourceInWords.ru(effect, say)})${effect.fresh ? ' с полным здоровьем' : ''}`,
      },
    }),
    ...terrainVerbs,
  };
}
