/** Whatever a file printed, its card must be one that a board takes. What could not work there is reported. */
import type { Definition, Printed } from '../../../engine/abilities/language/definition.ts';
import { nameKey } from '../../../engine/abilities/reading/printed.ts';
import { readAbilities } from '../../../engine/abilities/reading/set-up.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import { InputError } from '../../../input/input-error.ts';
import { language } from '../language/index.ts';
import { MOST_SPECIALS } from '../schemas/model.ts';
import type { Special } from '../schemas/specials.ts';
import { asLeftOut, type Card, type LeftOut } from './reading.ts';

const REASONS = {
  repeated: {
    en: 'All of it, since the card has another action of this name.',
    ru: 'Вся способность: на карте есть другое действие с таким же названием.',
  },
  dependent: {
    en: 'All of it, since it depends on an ability that the card lacks, or that was not read.',
    ru: 'Вся способность: она зависит от другой, которой нет на карте или которая не прочитана.',
  },
};

type Held = Printed | Special;

const nameOf = (held: Held): string => {
  const name = typeof held === 'string' ? held : (held.name ?? held.id);
  return typeof name === 'string' ? name : name.en;
};

const reported = (held: Held, reason: LeftOut): Printed => ({
  id: typeof held === 'string' ? held : held.id,
  name: nameOf(held),
  leftOut: [reason],
});

/** A clause that asks for a built-in ability must not find a mere report under its id. */
const hasTakenId = ({ id, clauses, counter }: Definition) =>
  language.library.marks.includes(nameKey(id)) || (!clauses && !counter && language.library.named(id) !== undefined);

const withLists = (card: Card, specials: Special[], abilities: Printed[]): Card => {
  const { specials: _specials, abilities: _abilities, ...rest } = card;
  return { ...rest, ...(specials.length > 0 && { specials }), ...(abilities.length > 0 && { abilities }) };
};

/** The last place among its abilities names all that have none. */
function withinLimits(card: Card, specials: Special[], abilities: Printed[]): Card {
  const isTooLong = specials.length > MOST_SPECIALS || abilities.length > LIMITS.abilities;
  if (!isTooLong) return withLists(card, specials, abilities);
  const last = LIMITS.abilities - 1;
  const leftOut = asLeftOut([...specials.slice(MOST_SPECIALS), ...abilities.slice(last)].map(nameOf));
  const name = { en: 'More abilities than a model can hold', ru: 'Больше способностей, чем вмещает модель' };
  return withLists(card, specials.slice(0, MOST_SPECIALS), [
    ...abilities.slice(0, last),
    { id: 'too-many', name, leftOut },
  ]);
}

/** The card's own specials and definitions that a board would refuse. */
function faultsOf(card: Card): Set<Held | undefined> {
  try {
    readAbilities(language, { models: [{ ...card, id: 'model', side: 'side' }] });
    return new Set();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const paths = error.errors.map(({ pointer }) => pointer.split('/').slice(4));
    return new Set(
      paths.map(([list, at]) => (list === 'specials' || list === 'abilities' ? card[list]?.[Number(at)] : undefined)),
    );
  }
}

/** What is taken out may be what another depends on, so the rest is checked again. */
function withoutFaults(card: Card): Card {
  const { specials = [], abilities = [] } = card;
  const faults = faultsOf(card);
  const faulty = [...specials, ...abilities].filter((held) => faults.has(held));
  const canBeCut = faulty.some(
    (held) => typeof held !== 'string' && Object.keys(held).some((key) => !['id', 'name', 'leftOut'].includes(key)),
  );
  if (!canBeCut) return card;
  const isSound = (held: Held) => !faults.has(held);
  const reports = faulty.map((held) => reported(held, REASONS.dependent));
  return withoutFaults(withinLimits(card, specials.filter(isSound), [...abilities.filter(isSound), ...reports]));
}

export function playable(card: Card): Card {
  const { specials = [], abilities = [], keywords } = card;
  const firsts = new Map(specials.toReversed().map((special) => [special.id, special]));
  const isFirst = (special: Special) => firsts.get(special.id) === special;
  const repeated = specials.filter((special) => !isFirst(special)).map((each) => reported(each, REASONS.repeated));
  const definitions = [...abilities, ...repeated].map((each) =>
    typeof each !== 'string' && hasTakenId(each) ? { ...each, id: `${each.id}-ability` } : each,
  );
  const bounded = { ...card, ...(keywords && { keywords: keywords.slice(0, LIMITS.abilities) }) };
  return withoutFaults(withinLimits(bounded, specials.filter(isFirst), definitions));
}
