/** From a printed card to a model. Cards name their abilities, which the library knows. */
import type { Definition } from '../../../engine/abilities/language/definition.ts';
import { BoardAbilities } from '../../../engine/abilities/reading/board-abilities.ts';
import { nameKey, split } from '../../../engine/abilities/reading/printed.ts';
import { Cells, given, itemsOf, oneLine, Unreadable, unlessUnreadable } from '../../../engine/cards/cells.ts';
import {
  commonFields,
  distinctWords,
  freeId,
  reportOf,
  unknownCellReports,
} from '../../../engine/cards/common-fields.ts';
import {
  type CardModel,
  type CardRules,
  KIND,
  type Part,
  type PrintedCard,
  type Profile,
  type ReadCard,
  type Trait,
} from '../../../engine/cards/printed-card.ts';
import { say } from '../../../engine/cards/sentences.ts';
import { readAvailability } from '../forces/availability.ts';
import type { DarkAge } from '../game.ts';
import { language } from '../language/index.ts';
import { SIZES } from '../schemas/model.ts';
import type { Weapon } from '../schemas/weapon.ts';
import { columns, template } from './columns.ts';
import { isWeapon, weaponOf } from './weapon.ts';

const LARGE_BASE = 40;

const cellsOf = (profile: Profile) => new Cells(columns, profile);
const sizeIn = (text: string) => SIZES.find((size) => size.startsWith(text.toLowerCase()));

function withoutAbilities(card: PrintedCard): CardModel<DarkAge> {
  const cells = cellsOf(card.stats);
  const stat = (id: 'ap' | 'df' | 'ar' | 'mv' | 'ps' | 'hp') => cells.required(id, cells.number(id));
  const size = cells.read('size', sizeIn, 'S, M, L, Huge or Gigantic');
  const availability = cells.read('availability', (text) => readAvailability(text) && text, '2/500, 3, C or *');
  const common = commonFields(columns, card);
  return given({
    ...common,
    base: common.base ?? (size === 'large' ? LARGE_BASE : undefined),
    size,
    availability: availability ?? (card.isUnique ? 'C' : undefined),
    stats: { ap: stat('ap'), df: stat('df'), ar: stat('ar'), mv: stat('mv'), ps: stat('ps'), hp: stat('hp') },
  });
}

/** What one part of a card gives the model. */
interface Gear {
  weapons: Weapon[];
  names: string[];
  /** The rules that a list builder attaches, which may only explain a name that is printed elsewhere. */
  rules: string[];
  reports: Definition[];
}

function gearOf(part: Part, isOwn: boolean, ids: Set<string>): Gear {
  const gear: Gear = { weapons: [], names: [], rules: [], reports: [] };
  if (part.isForForce) return { ...gear, reports: [reportOf(part.name, say.forWholeForce())] };
  const others = part.profiles.filter((profile) => profile.kind !== KIND.row && !isWeapon(cellsOf(profile)));
  const named = others.flatMap(({ name, unread }) => (unread ? [] : oneLine(name) || []));
  const arms = part.profiles.filter((profile) => isWeapon(cellsOf(profile)));
  gear.rules = isOwn || arms.length !== 1 ? named : [];
  for (const { name, unread } of others) if (unread) gear.reports.push(reportOf(name, unread));
  if (part.profiles.length === 0) gear.rules.push(oneLine(part.name) || '?');
  for (const row of part.profiles.filter(({ kind }) => kind === KIND.row))
    gear.names.push(...itemsOf(cellsOf(row).text('abilities')));
  for (const profile of arms) {
    const cells = cellsOf(profile);
    const name = oneLine(cells.text('weapon') ?? profile.name) || 'Weapon';
    const printed = [
      ...itemsOf(cells.text('weaponAbilities')),
      ...(profile.kind === KIND.row ? [] : itemsOf(cells.text('abilities'))),
    ];
    const attached = gear.rules === named ? [] : notAmong(named, printed);
    const weapon = unlessUnreadable(() =>
      weaponOf(freeId(name, ids), name, cells, distinctWords([...printed, ...attached])),
    );
    if (weapon instanceof Unreadable) gear.reports.push(reportOf(name, weapon.phrase));
    else gear.weapons.push(weapon);
    gear.reports.push(...unknownCellReports(cells));
  }
  return gear;
}

/** The rules whose names, whatever they take in brackets, are not printed already. */
function notAmong(rules: readonly string[], printed: readonly string[]): string[] {
  const stemOf = (name: string) => nameKey(split(name)[0]);
  const known = new Set(printed.map(stemOf));
  return rules.filter((rule) => !known.has(stemOf(rule)));
}

const namesOn = ({ abilities = [] }: Weapon) => abilities.filter((ability) => typeof ability === 'string');

/** Gives the traits of the stat line and then of each part. */
function assemble(card: PrintedCard) {
  const model = withoutAbilities(card);
  const [stats, ids] = [cellsOf(card.stats), new Set<string>()];
  const names = card.stats.kind === KIND.row ? [] : itemsOf(stats.text('abilities'));
  const gears: Gear[] = [
    { weapons: [], names, rules: [], reports: unknownCellReports(stats) },
    ...card.parts.map((part) => gearOf(part, part.name === (card.formOf ?? card.name), ids)),
  ];
  const weapons = gears.flatMap((gear) => gear.weapons);
  const printed = [...gears.flatMap((gear) => gear.names), ...weapons.flatMap(namesOn)];
  const ownNames = (gear: Gear) => distinctWords([...gear.names, ...notAmong(gear.rules, printed)]);
  const reports = gears.flatMap((gear) => gear.reports);

  const known = new BoardAbilities(language.library);
  const traitOf = (name: string, holder: 'model' | 'weapon'): Trait => ({
    name,
    isNamedOnly: true,
    unapplied: known.unknown(card.name, [name], holder),
  });
  const traits = gears.map((gear) => [
    ...ownNames(gear).map((name) => traitOf(name, 'model')),
    ...gear.weapons.flatMap(namesOn).map((name) => traitOf(name, 'weapon')),
  ]);
  const abilities = [...distinctWords(gears.flatMap(ownNames)), ...reports];
  return { model: given({ ...model, abilities, weapons }), traits, unapplied: known.unknown(card.name, reports) };
}

function read(card: PrintedCard): ReadCard<DarkAge> {
  const { traits, ...own } = assemble(card);
  const traitsOf = (upgrade: readonly Part[]) =>
    assemble({ ...card, parts: [...card.parts, ...upgrade] })
      .traits.slice(traits.length)
      .flat();
  return { ...own, traits: traits.flat(), traitsOf };
}

export const cards: CardRules<DarkAge> = { columns, template, withoutAbilities, read };
