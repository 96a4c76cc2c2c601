/** What catalogues and rosters print in the same way. */

import { nameKey } from '../../engine/abilities/reading/printed.ts';
import { oneLine } from '../../engine/cards/cells.ts';
import { type Columns, columnCalled, isStatLine } from '../../engine/cards/columns.ts';
import { type CardRules, KIND, type Part, type PrintedCard, type Profile } from '../../engine/cards/printed-card.ts';
import { isFirstIn } from '../../engine/play/first-in.ts';
import type { Phrase } from '../../engine/sentences/phrase.ts';
import { type Element, listed } from '../files/tree.ts';
import { beyondLimit, IMPORT_LIMITS } from '../limits.ts';
import { say } from '../sentences.ts';

export const nameOf = ({ attributes }: Element): string => oneLine(attributes.name ?? '');

/** Applies a catalogue's modifiers to the value of a field, which a name or an id picks out. */
export type Modify = (field: string | undefined, value: string) => string;

const unmodified: Modify = (_field, value) => value;

export function profileOf(element: Element, modify = unmodified): Profile {
  const { attributes } = element;
  const cells = listed(element, 'characteristics').map(({ attributes: cell, text }) => {
    const value = modify(cell.typeId ?? cell.characteristicTypeId, text || (cell.value ?? ''));
    return [cell.name ?? '', value] as const;
  });
  const kind = attributes.typeName ?? attributes.profileTypeName ?? '';
  return { name: oneLine(modify('name', attributes.name ?? ''), 300), kind, cells };
}

export function ruleOf(element: Element, modify = unmodified): Profile {
  const { attributes, children } = element;
  const text = children.find(({ tag }) => tag === 'description')?.text ?? attributes.description ?? '';
  const name = oneLine(modify('name', attributes.name ?? ''), 300);
  return { name, kind: KIND.rule, cells: [['Description', modify('description', text)]] };
}

/** The cost that the game counts, among others such as a second currency. */
export function costOf(columns: Columns, element: Element, modify = unmodified): number | undefined {
  const costs = listed(element, 'costs');
  const cost = costs.find((each) => columnCalled(columns, nameOf(each)) === 'cost');
  const value = cost && Number(modify(cost.attributes.typeId, cost.attributes.value ?? '0'));
  return Number.isFinite(value) ? value : undefined;
}

export const sumOfCosts = (costs: readonly (number | undefined)[]): number | undefined =>
  costs.reduce((sum, cost) => (cost === undefined ? sum : (sum ?? 0) + cost), undefined);

/** The list builders' own categories, which no card prints. */
export const isKeyword = (category: string): boolean =>
  !/^(?:|configuration|uncategori[sz]ed|illegal units|\(?no category\)?|new categorylink)$/i.test(category);

export const statLinesIn = (columns: Columns, parts: readonly Part[]): Profile[] =>
  parts.flatMap(({ profiles }) => profiles.filter((profile) => isStatLine(columns, profile)));

/** Of a unit's stat lines, the one for a model: that of its name, or the only one. */
export function statLineFor(name: string, lines: readonly Profile[]): Profile[] {
  const [own] = lines.length === 1 ? lines : lines.filter((line) => nameKey(line.name) === nameKey(name));
  return own ? [own] : [];
}

/** The stat lines of one model. */
export function ownStatLines(columns: Columns, parts: readonly Part[]): Profile[] {
  const lines = statLinesIn(columns, parts);
  if (lines.length > IMPORT_LIMITS.forms)
    throw beyondLimit({
      en: `a model with more than ${IMPORT_LIMITS.forms} stat lines`,
      ru: `строк характеристик у одной модели больше ${IMPORT_LIMITS.forms}`,
    });
  return lines;
}

/** Why an entry with these profiles gives no model, in the game's own words where it has any. */
export const whyNoModel = (rules: CardRules, profiles: readonly Profile[], cost?: number): Phrase =>
  profiles.map((profile) => rules.whyLeftOut?.(profile)).find(Boolean) ?? say.notACard(cost);

/** What it takes to go through these once. */
export const extentOf = (parts: readonly Part[], keywords: readonly string[]): number =>
  parts
    .flatMap(({ profiles }) => profiles)
    .reduce((sum, { cells }) => sum + 1 + cells.length / 10, parts.length + keywords.length);

/** A stat line, with the profiles that are its alone. */
export interface Form {
  stats: Profile;
  own: readonly Profile[];
  /** The profiles that may be this form's or another's. */
  doubtful?: readonly Profile[];
}

/** A card for each form. A model with one form bears the entry's name, and one with several that of each stat line. */
export function cardsOf(columns: Columns, card: Omit<PrintedCard, 'stats'>, forms: readonly Form[]): PrintedCard[] {
  const apart = new Set(forms.flatMap(({ own }) => own));
  return forms.map(({ stats, own, doubtful = [] }) => {
    const [seen, isOwn, isDoubtful] = [new Set<string>(), new Set(own), new Set(doubtful)];
    const isKept = (profile: Profile) =>
      !isStatLine(columns, profile) &&
      (!apart.has(profile) || isOwn.has(profile)) &&
      (profile.kind === KIND.rule || isFirstIn(seen, JSON.stringify(profile)));
    const parts = card.parts.flatMap((part) => {
      const profiles = part.profiles
        .filter(isKept)
        .map((profile) => (isDoubtful.has(profile) ? { ...profile, cells: [], unread: say.formNotKnown() } : profile));
      return profiles.length > 0 || (part.profiles.length === 0 && part !== card.parts[0])
        ? [{ ...part, profiles }]
        : [];
    });
    const asForm = forms.length > 1 && { name: oneLine(stats.name) || card.name, formOf: card.name };
    return { ...card, ...asForm, stats, parts };
  });
}
