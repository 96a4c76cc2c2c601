/** From a printed card to a model. Cards spell their abilities out, and each is read from its text. */
import { partsLeftOut } from '../../../../engine/abilities/reading/ability.ts';
import { BoardAbilities } from '../../../../engine/abilities/reading/board-abilities.ts';
import { Cells, given, itemsOf } from '../../../../engine/cards/cells.ts';
import { reportOf } from '../../../../engine/cards/common-fields.ts';
import {
  type CardContext,
  type CardRules,
  KIND,
  type Part,
  type PrintedCard,
  type Profile,
  type ReadCard,
  type Trait,
} from '../../../../engine/cards/printed-card.ts';
import { say as common } from '../../../../engine/cards/sentences.ts';
import type { Phrase } from '../../../../engine/sentences/phrase.ts';
import type { AnimaTactics } from '../../game.ts';
import { language } from '../../language/index.ts';
import { idleFields } from '../../specials/fields.ts';
import { withReading } from '../card.ts';
import { entryFor } from '../irregular/index.ts';
import { printedByPilot } from '../pilot.ts';
import type { PrintedAbility } from '../profile.ts';
import { readAbility } from '../read.ts';
import { type Card, type Reading, readingOf, together } from '../reading.ts';
import { readTitle } from '../title.ts';
import { columns, template } from './columns.ts';
import { say } from './sentences.ts';
import { beyondStatLine, statReports, withoutAbilities } from './stats.ts';

/** Setting one ability aside may upset another that names it. */
const MOST_MENDINGS = 3;

/** One profile's ability, or why it is not read. */
interface Source {
  title: string;
  isNamedOnly: boolean;
  printed: PrintedAbility[] | Phrase;
  isChosen?: boolean;
}

const whyLeftOut = ({ kind }: Profile): Phrase | undefined =>
  /advantage/i.test(kind) ? say.advantageCard() : undefined;

function sourcesOf(part: Part, profile: Profile): Source[] {
  const cells = new Cells(columns, profile);
  const title = profile.kind === KIND.row ? (cells.text('ability') ?? '') : profile.name;
  const text = cells.text('text') ?? cells.unknown.map(([, value]) => value).join('\n');
  const [innate = '', recharge] = [cells.text('innate'), cells.text('recharge')];
  const source = (printed: Source['printed'], isNamedOnly = text === '' || profile.kind === KIND.rule) => [
    { title, isNamedOnly, printed },
  ];
  const { name, ap } = readTitle(title);
  if (profile.unread) return source(profile.unread);
  if (part.isForForce && profile.kind === KIND.rule && part.profiles.some(({ kind }) => kind !== KIND.rule)) return [];
  // The grammar would take what is meant for a whole party to be this model's own.
  if (part.isForForce && !entryFor(name, text)) return source(common.forWholeForce());
  const leftOut = whyLeftOut(profile);
  if (leftOut && ap === undefined) return source(leftOut);
  if (recharge !== undefined) return source(printedByPilot({ name, recharge, innate, text }), true);
  const innates = itemsOf(innate.replace(/\b(affinity): ?([^;\n]*)/gi, '$1 ($2)'));
  return [
    ...innates.map((each) => ({ title: each, isNamedOnly: true, printed: [{ title: each, text: '' }] })),
    ...(title || text ? source([{ title, text }]) : []),
  ];
}

const sourcesIn = (parts: readonly Part[]): Source[] =>
  parts.flatMap((part) =>
    (part.profiles.length > 0
      ? part.profiles.flatMap((profile) => sourcesOf(part, profile))
      : [{ title: part.name, isNamedOnly: true, printed: [{ title: part.name, text: '' }] }]
    ).map((source) => ({ ...source, isChosen: part.isChosen })),
  );

const reported = (title: string, why: Phrase): Reading =>
  readingOf({ abilities: [reportOf(readTitle(title).name, why)] });

/** Whether the field that a board refused, such as `/specials/2/do`, came from this reading. */
function isBehind(pointer: string, model: Card, reading: Reading): boolean {
  const [, list, at] = pointer.split('/');
  if (list === 'specials') return reading.specials.some(({ id }) => id === model.specials?.[Number(at)]?.id);
  return list === 'abilities' && reading.abilities.includes(model.abilities?.[Number(at)] ?? '');
}

function traitOf(character: string, { title, isNamedOnly, reading: { abilities, specials } }: Read): Trait {
  const unapplied = [
    ...new BoardAbilities(language.library).unknown(character, abilities),
    ...specials.flatMap((special) => [
      ...partsLeftOut(character, special.name ?? special.id, special.leftOut),
      ...idleFields(special).map((field) => ({ model: character, ability: `${special.id}.${field}` })),
    ]),
  ];
  return { name: readTitle(title).name, isNamedOnly, unapplied };
}

/** A source, with what it adds to the card. */
interface Read extends Source {
  reading: Reading;
}

/** Sets aside each ability that a board would refuse, such as the second of two with one title. */
function fitted(card: Card, all: Read[], { faultsOf }: CardContext<AnimaTactics>): { model: Card; kept: Read[] } {
  for (let kept = all, round = 0; ; round++) {
    const model = withReading(card, together(kept.map(({ reading }) => reading)));
    const faults = round < MOST_MENDINGS ? faultsOf(model) : [];
    if (faults.length === 0) return { model, kept };
    const isAtFault = ({ reading }: Read) => faults.some((pointer) => isBehind(pointer, model, reading));
    kept = kept.map((each) => (isAtFault(each) ? { ...each, reading: reported(each.title, say.doesNotFit()) } : each));
  }
}

function read(printedCard: PrintedCard, cardContext: CardContext<AnimaTactics>): ReadCard<AnimaTactics> {
  const { name, formOf = name, parts } = printedCard;
  const card = withoutAbilities(printedCard);
  function withParts(before: readonly Read[], added: readonly Part[]) {
    const sources = sourcesIn(added);
    const titles = [...before, ...sources].map(({ title }) => title);
    const context = { character: formOf, card, others: cardContext.others, titles };
    function readingFor({ title, printed, isChosen }: Source): Reading {
      if (!Array.isArray(printed)) return reported(title, printed);
      const reading = together(printed.map((each) => readAbility(each, context)));
      return isChosen ? beyondStatLine(card, reading) : reading;
    }
    return fitted(
      card,
      [...before, ...sources.map((source) => ({ ...source, reading: readingFor(source) }))],
      cardContext,
    );
  }
  const { model, kept } = withParts([], parts);
  const reports = statReports(printedCard, model);
  return {
    // A file counts the cost of what was chosen, so the levels that a text adds are in it already.
    model: given({ ...model, cost: card.cost, abilities: [...(model.abilities ?? []), ...reports] }),
    traits: kept.map((each) => traitOf(name, each)),
    unapplied: reports.flatMap((report) => partsLeftOut(name, report.name ?? report.id, report.leftOut)),
    traitsOf: (upgrade) =>
      withParts(kept, upgrade)
        .kept.slice(kept.length)
        .map((each) => traitOf(name, each)),
  };
}

/** Whether it may call this one is for the rules to say, when it tries. */
const brings = ({ abilities = [] }: Card, { summon }: Card) =>
  summon !== undefined &&
  abilities.some((name) => typeof name === 'string' && language.library.read(name)?.id === 'summoner');

export const cards: CardRules<AnimaTactics> = { columns, template, whyLeftOut, withoutAbilities, read, brings };
