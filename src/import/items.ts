/** From the cards that were found to models that a board accepts. */

import { broughtNames } from '../engine/abilities/reading/brought-cards.ts';
import { nameKey } from '../engine/abilities/reading/printed.ts';
import { given, oneLine, Unreadable, unlessUnreadable } from '../engine/cards/cells.ts';
import type { CardModel, PrintedCard, ReadCard, Trait } from '../engine/cards/printed-card.ts';
import type { Setup } from '../engine/game.ts';
import { setUp } from '../engine/judging/set-up.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { LIMITS } from '../engine/schemas/limits.ts';
import type { Unapplied } from '../engine/schemas/replies.ts';
import { verbatim } from '../engine/sentences/phrase.ts';
import { type Fault, InputError } from '../input/input-error.ts';
import { read } from '../input/reader.ts';
import { joined } from '../input/wording.ts';
import type { Finds, FoundCard, Offer } from './found.ts';
import { allowance, IMPORT_LIMITS } from './limits.ts';
import { say } from './sentences.ts';

export interface PrintedName {
  name: string;
  whole: boolean;
  namedOnly: boolean;
}

export interface Upgrade extends Omit<Offer, 'parts'> {
  abilities: PrintedName[];
  unapplied: Unapplied[];
}

export interface Item {
  name: string;
  model: CardModel;
  abilities: PrintedName[];
  unapplied: Unapplied[];
  upgrades: Upgrade[];
  inRoster?: boolean;
}

/** What reading a card or a profile costs beyond its text, in characters. */
const OVERHEAD = { card: 500, profile: 150 };

const onBoard = (model: CardModel): Setup => ({ models: [{ id: 'card', side: 'own', ...model }] });

function faultsOf(ruleset: Ruleset, model: CardModel): Fault[] {
  try {
    setUp(ruleset, read(ruleset.schemas.board, onBoard(model)) as Setup);
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const errors = error.faults.length > 0 ? error.faults : [{ pointer: '', detail: error.wording }];
    return errors.map(({ pointer, detail }) => ({ pointer: pointer.replace(/^(?:\/board)?\/models\/0/, ''), detail }));
  }
}

function sizeOf({ stats, parts, keywords }: PrintedCard): number {
  const profiles = [stats, ...parts.flatMap((part) => part.profiles)];
  const cells = profiles.flatMap((profile) => profile.cells);
  const overhead = OVERHEAD.card + OVERHEAD.profile * Math.max(profiles.length, parts.length) + keywords.join().length;
  return cells.reduce((sum, [, value]) => sum + value.length + 1, overhead);
}

const reportOn = (traits: readonly Trait[], more: readonly Unapplied[] = []) => ({
  abilities: traits.map(({ name, unapplied, isNamedOnly }) => ({
    name,
    whole: unapplied.length === 0,
    namedOnly: isNamedOnly,
  })),
  unapplied: [
    ...new Map(
      [...more, ...traits.flatMap(({ unapplied }) => unapplied)].map((each) => [JSON.stringify(each), each]),
    ).values(),
  ],
});

/** The names of the cards that its abilities create or turn into, whether they are built in or its own. */
function cardsAskedFor({ language: { library } }: Ruleset, model: CardModel): Set<string> {
  const printed = [model, ...(model.weapons ?? [])].flatMap(({ abilities = [] }) => abilities);
  const builtIn = printed.map((name) => typeof name === 'string' && library.read(name)?.clauses.list);
  return new Set(broughtNames([model, builtIn]).map(nameKey));
}

/** Puts the cards that each model's abilities ask for into the model, so that it needs nothing else on a board. */
function bringCards(ruleset: Ruleset, items: readonly Item[], spend: (amount: number) => void): Item[] {
  const cards = [...new Map(items.map(({ model: { cards: _, ...card } }) => [card.name, card])).values()];
  return items.map((item) => {
    const wanted = cardsAskedFor(ruleset, item.model);
    const own = item.model.cards ?? [];
    const isNamed = ({ name = '', keywords = [] }: CardModel) =>
      wanted.size > 0 && [name, ...keywords].some((word) => wanted.has(nameKey(word)));
    const brought = cards
      .filter((card) => isNamed(card) || ruleset.cards.brings?.(item.model, card))
      .filter(({ name }) => name !== item.model.name && !own.some((card) => card.name === name));
    if (brought.length === 0) return item;
    const model = given({ ...item.model, cards: [...own, ...brought].slice(0, LIMITS.cards) });
    spend(cards.length + JSON.stringify(model.cards ?? []).length);
    return faultsOf(ruleset, model).length === 0 ? { ...item, model } : item;
  });
}

export function itemsOf(ruleset: Ruleset, found: readonly FoundCard[], finds: Pick<Finds, 'skip'>): Item[] {
  const { cards: rules } = ruleset;
  const spend = allowance(IMPORT_LIMITS.text, { en: 'characters of cards', ru: 'символов на картах' });
  for (const { forms } of found) for (const form of forms) spend(sizeOf(form));
  const others = found
    .flatMap(({ forms }) => forms.map((form) => unlessUnreadable(() => rules.withoutAbilities(form))))
    .filter((model): model is CardModel => !(model instanceof Unreadable));
  // A game may ask about a model that is then checked here, and a roster repeats its models.
  const checked = new Map<string, Fault[]>();
  function faultsIn(model: CardModel): Fault[] {
    const key = JSON.stringify(model);
    return checked.get(key) ?? (checked.set(key, faultsOf(ruleset, model)).get(key) as Fault[]);
  }
  const context = { others, faultsOf: (model: CardModel) => faultsIn(model).map(({ pointer }) => pointer) };

  function upgradeOf(card: PrintedCard, own: ReadCard, { parts, name, group, cost }: Offer): Upgrade {
    const size = parts.length > 0 ? sizeOf({ ...card, parts: [...card.parts, ...parts] }) : OVERHEAD.profile;
    spend(size);
    if (size > IMPORT_LIMITS.cardText) throw new Unreadable(say.tooLong());
    return { ...given({ name, group, cost }), ...reportOn(parts.length > 0 ? own.traitsOf(parts) : []) };
  }

  function itemOf({ name, forms, offers, inRoster }: FoundCard): Item {
    if (forms.some((form) => sizeOf(form) > IMPORT_LIMITS.cardText)) throw new Unreadable(say.tooLong());
    const all = forms.map((form) => rules.read(form, context));
    const [own, ...otherForms] = all as [ReadCard, ...ReadCard[]];
    const model = given({ ...own.model, cards: otherForms.map((form) => form.model) });
    const [fault] = faultsIn(model);
    if (fault) throw new Unreadable(say.refused(verbatim(joined(fault.pointer, { en: ' ', ru: ': ' }, fault.detail))));
    const report = reportOn(
      all.flatMap(({ traits }) => traits),
      all.flatMap(({ unapplied }) => unapplied),
    );
    const upgrades = offers.map((offer) => upgradeOf(forms[0], own, offer));
    return { name: oneLine(name), model, ...report, upgrades, ...(inRoster && { inRoster }) };
  }

  const items = found.flatMap((card) => {
    const item = unlessUnreadable(() => itemOf(card));
    if (!(item instanceof Unreadable)) return [item];
    finds.skip({ name: card.name, place: card.place, why: item.phrase });
    return [];
  });
  return bringCards(ruleset, items, spend);
}
