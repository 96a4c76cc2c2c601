/** Every model of a roster, with all that was chosen for it. */

import { type Columns, isStatLine } from '../../engine/cards/columns.ts';
import { type CardRules, KIND, type Part, type PrintedCard, type Profile } from '../../engine/cards/printed-card.ts';
import { roundCoordinate } from '../../geometry/rounding.ts';
import { type Element, listed } from '../files/tree.ts';
import type { Finds, FoundCard } from '../found.ts';
import { cardAllowance } from '../limits.ts';
import { say } from '../sentences.ts';
import type { Document } from './links.ts';
import {
  cardsOf,
  costOf,
  extentOf,
  type Form,
  isKeyword,
  nameOf,
  ownStatLines,
  profileOf,
  ruleOf,
  statLineFor,
  statLinesIn,
  sumOfCosts,
  whyNoModel,
} from './profiles.ts';

interface Selection extends Part {
  /** It and its children count all their copies, and so do their costs. */
  number: number;
  cost?: number;
  keywords: string[];
  isTypedModel: boolean;
  hasStats: boolean;
  /** Of itself or of anything below it. */
  holds: { typedModel: boolean; stats: boolean };
  children: Selection[];
}

/** What a model, or the unit around it, holds. */
interface Holding {
  parts: Part[];
  keywords: string[];
  /** For each model. */
  cost?: number;
}

const shown = (holder: Element, list: string) =>
  listed(holder, list).filter(({ attributes }) => attributes.hidden !== 'true');

const profilesOf = (holder: Element): Profile[] => [
  ...shown(holder, 'profiles').map((profile) => profileOf(profile)),
  ...shown(holder, 'rules').map((rule) => ruleOf(rule)),
];

function selectionsOf(holder: Element, columns: Columns): Selection[] {
  const all = listed(holder, 'selections').map((element) => {
    const profiles = profilesOf(element);
    const number = Math.floor(Number(element.attributes.number ?? 1));
    const isTypedModel = element.attributes.type === 'model';
    const hasStats = profiles.some((profile) => isStatLine(columns, profile));
    const children = selectionsOf(element, columns);
    return {
      name: nameOf(element),
      profiles,
      number: Number.isNaN(number) ? 1 : number,
      cost: costOf(columns, element),
      keywords: listed(element, 'categories').map(nameOf).filter(isKeyword),
      isTypedModel,
      hasStats,
      holds: {
        typedModel: isTypedModel || children.some(({ holds }) => holds.typedModel),
        stats: hasStats || children.some(({ holds }) => holds.stats),
      },
      children,
    };
  });
  return all.filter(({ number }) => number > 0);
}

const withAllBelow = (selection: Selection): Selection[] => [selection, ...selection.children.flatMap(withAllBelow)];

/**
 * The children that are models, or units of them. Files are loose about `type`, so where none is typed as a model,
 * a stat line makes one, unless the parent is itself the model that the line belongs to.
 */
function membersOf(selection: Selection): Selection[] {
  const typed = selection.children.filter(({ holds }) => holds.typedModel);
  if (typed.length > 0 || selection.isTypedModel || selection.hasStats) return typed;
  const withStats = selection.children.filter(({ holds }) => holds.stats);
  const isCarrier = withStats.length === 1 && withStats[0]?.number === selection.number;
  return isCarrier ? [] : withStats;
}

const isModel = (selection: Selection, members: readonly Selection[]) =>
  members.length === 0 || (selection.isTypedModel && selection.hasStats);

function headCount(selection: Selection): number {
  const members = membersOf(selection);
  return members.reduce((sum, member) => sum + headCount(member), isModel(selection, members) ? selection.number : 0);
}

/** A roster does not say which form an ability belongs to, but lists each form's abilities after its stat line. */
function formsOf(columns: Columns, { name, profiles }: Selection, own: readonly Part[], unit: Holding): Form[] {
  const lines = ownStatLines(columns, own);
  if (lines.length === 0)
    return statLineFor(name, statLinesIn(columns, unit.parts)).map((stats) => ({ stats, own: [] }));
  const [named] = statLineFor(name, lines);
  if (named) return [{ stats: named, own: [] }];
  const listedInOrder = profiles.filter(({ kind }) => kind !== KIND.rule);
  const starts = lines.map((line) => listedInOrder.indexOf(line));
  const forms = lines.map((stats, at) => ({ stats, own: listedInOrder.slice((starts[at] ?? 0) + 1, starts[at + 1]) }));
  const isInOrder = starts[0] === 0 && !starts.includes(-1) && forms.every((form) => form.own.length > 0);
  return isInOrder ? forms : lines.map((stats) => ({ stats, own: [], doubtful: listedInOrder }));
}

export function readRoster(
  { file, root }: Document,
  rules: CardRules,
  finds: Finds,
  spend: (amount: number) => void,
): void {
  const { columns } = rules;
  const place = say.inFile(file.name);
  const count = cardAllowance();
  const found: FoundCard[] = [];
  const forForce: Selection[] = [];

  function visit(selection: Selection, unit: Holding): void {
    const { name, number } = selection;
    const members = membersOf(selection);
    const isMember = new Set(members);
    const own = [selection, ...selection.children.filter((child) => !isMember.has(child)).flatMap(withAllBelow)];
    const sharers = isModel(selection, members) ? number : headCount(selection);
    const ownCost = sumOfCosts(own.map(({ cost }) => cost));
    const holding = {
      parts: [
        ...own.map((each): Part => ({ name: each.name, profiles: each.profiles, isChosen: each !== selection })),
        ...unit.parts,
      ],
      keywords: [...unit.keywords, ...own.flatMap(({ keywords }) => keywords)],
      cost: sumOfCosts([unit.cost, ownCost && ownCost / sharers]),
    };
    spend(extentOf(holding.parts, holding.keywords) + members.length);
    const ofUnit = { ...holding, parts: holding.parts.filter(({ profiles }) => profiles.length > 0) };
    if (isModel(selection, members)) {
      const forms = formsOf(columns, selection, own, unit);
      const cost = holding.cost && roundCoordinate(holding.cost);
      const [first, ...others] = cardsOf(columns, { ...holding, name, cost }, forms);
      if (first) count(number);
      for (let copy = 0; first && copy < number; copy++)
        found.push({ name, forms: [first, ...others], offers: [], place });
      if (!first && selection.isTypedModel) finds.skip({ name, place, why: say.noStats() });
      else if (!first) forForce.push(selection);
    }
    for (const member of members) visit(member, isModel(selection, members) ? unit : ofUnit);
  }

  function visitForce(force: Element): void {
    for (const { name } of profilesOf(force)) finds.skip({ name, place, why: say.ruleOfForce() });
    for (const selection of selectionsOf(force, columns)) visit(selection, { parts: [], keywords: [] });
    for (const inner of listed(force, 'forces')) visitForce(inner);
  }

  visitForce(root);
  const [leader, ...rest] = found.map((card) => ({ ...card, inRoster: true as const }));
  const shared = forForce.flatMap(withAllBelow).filter(({ profiles }) => profiles.length > 0);
  const withShared = (card: PrintedCard): PrintedCard => ({
    ...card,
    parts: [...card.parts, ...shared.map(({ name, profiles }) => ({ name, profiles, isForForce: true }))],
  });
  if (leader) finds.card({ ...leader, forms: [withShared(leader.forms[0]), ...leader.forms.slice(1).map(withShared)] });
  for (const card of rest) finds.card(card);
  for (const selection of forForce) {
    const all = withAllBelow(selection);
    const profiles = all.flatMap((each) => each.profiles);
    const isListed = leader && profiles.length > 0;
    const cost = sumOfCosts(all.map((each) => each.cost));
    finds.skip({
      name: selection.name,
      place,
      why: isListed && !cost ? say.givenToFirst(leader.name) : whyNoModel(rules, selection.profiles, cost),
    });
  }
}
