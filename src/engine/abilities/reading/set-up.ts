/** Reads every ability on a board, and refuses a definition that could not work. */

import { type Fault, quote, refuse } from '../../../input/input-error.ts';
import type { Translated } from '../../../input/wording.ts';
import type { BoardOf, ModelSetup } from '../../game.ts';
import type { Work } from '../../play/work.ts';
import { type CardAction, Checker } from '../checking/checker.ts';
import type { KnownNames } from '../checking/names.ts';
import type { Definition, Printed } from '../language/definition.ts';
import type { Vocabulary } from '../language/vocabulary.ts';
import { CALLERS_OWN, cardField } from './ability.ts';
import { BoardAbilities, type Card } from './board-abilities.ts';
import type { Library } from './library.ts';
import { abilityKey, nameKey } from './printed.ts';

/** What a game supplies for its abilities to be read. */
export interface AbilitySource {
  vocabulary: Vocabulary;
  library: Library;
  /** Throws an `InputError` for a card that a verb holds, as for one on the board. */
  validateCard(card: never, pointer: string): void;
  /** What a card's own fields hold in the ability language, with pointers from the card. */
  cardActions?(card: never): CardAction[];
  /** What a special stands for in the ability language. */
  specialDefinition?(special: never): Definition;
}

type Holder = Pick<ModelSetup, 'abilities' | 'weapons'>;
type Visit = (printed: Printed, card: Card, pointer: () => string) => void;

const printsAny = ({ abilities, weapons }: Holder) =>
  abilities !== undefined || weapons?.some((weapon) => weapon.abilities ?? weapon.modes);

function eachPrinted({ abilities, weapons }: Holder, pointer: () => string, visit: Visit): void {
  abilities?.forEach((printed, at) => {
    visit(printed, 'model', () => `${pointer()}/abilities/${at}`);
  });
  weapons?.forEach((weapon, index) => {
    weapon.abilities?.forEach((printed, at) => {
      visit(printed, 'weapon', () => `${pointer()}/weapons/${index}/abilities/${at}`);
    });
    weapon.modes?.forEach((mode, modeIndex) => {
      mode.abilities?.forEach((printed, at) => {
        visit(printed, 'weapon', () => `${pointer()}/weapons/${index}/modes/${modeIndex}/abilities/${at}`);
      });
    });
  });
}

/** Each model, and each card that a model or the board brings. */
function eachCard(
  { models, cards }: BoardOf<ModelSetup>,
  visit: (card: Holder & Pick<ModelSetup, 'state'>, pointer: () => string) => void,
): void {
  models.forEach((model, index) => {
    visit(model, () => `/board/models/${index}`);
    model.cards?.forEach((card, at) => {
      visit(card, () => `/board/models/${index}/cards/${at}`);
    });
  });
  cards?.forEach((card, at) => {
    visit(card, () => `/board/cards/${at}`);
  });
}

export interface Located {
  definition: Definition;
  pointer: string;
  isShared?: boolean;
}

type Written = Located | CardAction;

/** The cards that verbs hold, such as that of a model to create. */
function cardsIn(value: unknown, pointer: string): { card: Holder; pointer: string }[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === 'card' && typeof inner === 'object'
      ? [{ card: inner, pointer: `${pointer}/card` }]
      : cardsIn(inner, `${pointer}/${key}`),
  );
}

function clashes(located: readonly Located[], { marks }: Library): Fault[] {
  const shared = new Set<string>();
  const counters = new Map<string, string>();
  return located.flatMap(({ definition: { id, counter }, pointer, isShared }) => {
    const fault = (detail: Translated) => [{ pointer: `${pointer}/id`, detail }];
    if (marks.includes(nameKey(id)))
      return fault({
        en: `is ${quote(id)}, which the core rules keep for themselves`,
        ru: `id ${quote(id)} занят базовыми правилами; дайте другой`,
      });
    if (isShared && shared.size === shared.add(abilityKey(id)).size)
      return fault({ en: `repeats the id ${quote(id)}`, ru: `id ${quote(id)} уже занят; дайте другой` });
    if (!counter) return [];
    if (!counters.has(id)) counters.set(id, JSON.stringify(counter));
    return counters.get(id) === JSON.stringify(counter)
      ? []
      : fault({
          en: `gives the counter ${quote(id)} a second meaning`,
          ru: `жетон ${quote(id)} уже определён иначе; дайте другой id`,
        });
  });
}

function knownNames(abilities: BoardAbilities, { marks }: Library): KnownNames {
  const idsWith = (field: 'clauses' | 'counter') =>
    abilities.allDefinitions().flatMap((definition) => (definition[field] ? [definition.id] : []));
  return {
    ability: {
      has: (name) => abilities.isAbility(name),
      isWhole: (name) => abilities.mentioned(name) !== undefined,
      all: () => idsWith('clauses'),
    },
    counter: { has: (name) => abilities.isCounter(name), all: () => [...idsWith('counter'), ...marks] },
  };
}

export const actionsOn = (source: AbilitySource, card: object, outer: string): CardAction[] =>
  source.cardActions?.(card as never).map((action) => ({ ...action, pointer: outer + action.pointer })) ?? [];

/** Checks the cards that verbs hold, and gives what is written on them. */
function writtenOnCards(source: AbilitySource, value: unknown, outer: string): Written[] {
  return cardsIn(value, outer).flatMap(({ card, pointer }) => {
    source.validateCard(card as never, pointer);
    return [...definitionsOn(card, pointer), ...actionsOn(source, card, pointer)];
  });
}

/** The definitions that stand on a card and its weapons. */
export function definitionsOn(card: Holder, pointer = ''): Located[] {
  const located: Located[] = [];
  eachPrinted(
    card,
    () => pointer,
    (printed, _, at) => typeof printed === 'string' || located.push({ definition: printed, pointer: at() }),
  );
  return located;
}

/** Adds the definitions, with those on the cards that they hold, and gives a checker that has read them all. */
export function defineAll(source: AbilitySource, abilities: BoardAbilities, first: readonly Written[]): Checker {
  const written = [...first];
  for (const each of written)
    written.push(...writtenOnCards(source, 'clause' in each ? each.clause : each.definition, each.pointer));
  const located = written.filter((each) => 'definition' in each);
  refuse('duplicate-id', clashes(located, source.library));
  for (const { definition, isShared = false } of located) abilities.define(definition, isShared);
  const checker = new Checker(source.vocabulary, knownNames(abilities, source.library));
  for (const { definition, pointer } of located) checker.definition(definition, pointer);
  for (const each of written) if ('clause' in each) checker.cardAction(each);
  return checker;
}

function checkOwn(source: AbilitySource, abilities: BoardAbilities, board: BoardOf<ModelSetup>, inline: Written[]) {
  const shared = (board.definitions ?? []).map((definition, index) => ({
    definition,
    pointer: `/board/definitions/${index}`,
    isShared: true,
  }));
  const inGrants = board.models.flatMap(({ state }, index) =>
    writtenOnCards(source, state?.granted, `/board/models/${index}/state/granted`),
  );
  const checker = defineAll(source, abilities, [...shared, ...inline, ...inGrants]);
  const checkDefaults = (printed: Printed, at: () => string) => {
    if (typeof printed === 'string' || abilities.read(printed)) return;
    const detail = {
      en: 'needs a default for each parameter, or a place in "definitions"',
      ru: 'задайте каждому параметру "default" или перенесите определение в "definitions"',
    };
    checker.errors.push({ pointer: `${at()}/takes`, detail });
  };
  for (const [index, definition] of board.scenario?.abilities?.entries() ?? [])
    checkDefaults(definition, () => `/board/scenario/abilities/${index}`);
  const onWeapons = new Set<Definition>();
  eachCard(board, (model, pointer) => {
    eachPrinted(model, pointer, (printed, card, at) => {
      const definition = typeof printed === 'string' ? abilities.sharedDefinition(printed) : printed;
      if (definition && card === 'weapon' && !onWeapons.has(definition)) {
        onWeapons.add(definition);
        checker.onWeapon(definition, at());
      }
      checkDefaults(printed, at);
    });
    model.state?.granted?.forEach(({ ability, clauses }, at) => {
      checker.granted(ability, clauses, `${pointer()}/state/granted/${at}`);
    });
  });
  refuse('invalid-request', checker.errors);
}

export function readAbilities(source: AbilitySource, board: BoardOf<ModelSetup>, work?: Work): BoardAbilities {
  const abilities = new BoardAbilities(source.library.under(board.options), work);
  const [printed, inline]: [Set<Printed>, Written[]] = [new Set(), []];
  let hasGrants = false;
  eachCard(board, (model, at) => {
    if (!('id' in model)) source.validateCard(model as never, at());
    hasGrants ||= model.state?.granted !== undefined;
    if (source.cardActions) inline.push(...actionsOn(source, model, at()));
    if (!printsAny(model)) return;
    eachPrinted(model, at, (each, _, pointer) => {
      printed.add(each);
      if (typeof each !== 'string') inline.push({ definition: each, pointer: pointer() });
    });
  });
  const ofScenario = board.scenario?.abilities;
  ofScenario?.forEach((definition, index) => {
    printed.add(definition);
    inline.push({ definition, pointer: `/board/scenario/abilities/${index}` });
  });
  if (board.definitions || inline.length > 0 || hasGrants) checkOwn(source, abilities, board, inline);
  abilities.ofScenario = abilities.readAll(ofScenario, 'model');

  const survey = (ability: ReturnType<BoardAbilities['read']>) => ability && abilities.survey.note(ability);
  for (const each of printed) abilities.survey.notePrinted(each);
  for (const each of inline)
    if ('clause' in each) survey(cardField({ id: each.id, rule: CALLERS_OWN, clauses: [each.clause] }));
  for (const { state } of board.models) {
    if (state?.counters)
      for (const name of Object.keys(state.counters)) abilities.survey.noteCounter(abilities.idOf(name));
    for (const grant of state?.granted ?? []) survey(abilities.granted(grant));
  }
  for (const piece of board.terrain ?? []) abilities.survey.noteTerrain(piece.abilities);
  return abilities;
}
