/** A character's stat line. A slash parts walk from run, recovery from maximum, or a primary value from a secondary. */
import type { Definition } from '../../../../engine/abilities/language/definition.ts';
import { Cells, given, numberIn } from '../../../../engine/cards/cells.ts';
import { commonFields, reportOf, unknownCellReports } from '../../../../engine/cards/common-fields.ts';
import type { PrintedCard } from '../../../../engine/cards/printed-card.ts';
import type { Card, Reading } from '../reading.ts';
import { type ColumnId, columns } from './columns.ts';
import { say } from './sentences.ts';

const TWO_VALUED = ['attack', 'damage', 'defense', 'armor', 'life', 'resistance'] as const;
const VARIES = /^(?:varies|variable|x|\*)(?= ?\/)/i;

/** `5`, `5/8` or `5 (8)`. */
function valuesIn(text: string): number[] | undefined {
  const values = text.replace(/\)$/, '').split(/[/(]/).map(numberIn);
  return values.length > 2 || values.includes(undefined) ? undefined : (values as number[]);
}

const bothIn = (text: string) => {
  const values = valuesIn(text);
  return values?.length === 2 ? values : undefined;
};

function summonIn(cells: Cells<ColumnId>): Card['summon'] {
  const [ap, bind, level] = [cells.number('summonAp'), cells.number('bind'), cells.number('summonLevel')];
  if ((ap ?? bind ?? level) === undefined) return undefined;
  return given({ ap: cells.required('summonAp', ap), bind: cells.required('bind', bind), level });
}

/** Files leave these categories off some cards, whose names still give them. */
const NAMED_AS = { Gear: /^Gear Mk\b/, Agent: / Agent$/ };

function withNamedKeywords(card: Card): Card {
  const { name = '', keywords = [] } = card;
  const missing = Object.entries(NAMED_AS).flatMap(([keyword, pattern]) =>
    pattern.test(name) && !keywords.includes(keyword) ? keyword : [],
  );
  return missing.length > 0 ? { ...card, keywords: [...keywords, ...missing] } : card;
}

export function withoutAbilities(card: PrintedCard): Card {
  const cells = new Cells(columns, card.stats);
  const values = TWO_VALUED.map((id) => [id, cells.required(id, cells.read(id, valuesIn, '5 or 5/8'))] as const);
  const nth = (at: number) => given(Object.fromEntries(values.map(([id, both]) => [id, both[at]])));
  const half = (id: ColumnId, printed: number | undefined) => cells.required(id, cells.number(id) ?? printed);
  const [walk, run] = cells.read('movement', bothIn, '8/12') ?? [];
  const [apRecovery, apMax] = cells.read('ap', (text) => bothIn(text.replace(VARIES, '0')), '3/4') ?? [];
  const stats = given({
    ...(nth(0) as Record<(typeof TWO_VALUED)[number], number>),
    walk: half('walk', walk),
    run: half('run', run),
    apMax: half('apMax', apMax),
    apRecovery: half('apRecovery', apRecovery),
    controlZone: cells.number('controlZone'),
  });
  const secondary = Object.keys(nth(1)).length > 0 ? nth(1) : undefined;
  return withNamedKeywords(given({ ...commonFields(columns, card), stats, secondary, summon: summonIn(cells) }));
}

/** What a roster's upgrade has still to do. List builders raise an agent's stat line themselves, and no other. */
export function beyondStatLine({ keywords = [] }: Card, reading: Reading): Reading {
  if (!keywords.includes('Agent')) return reading;
  const changes = reading.changes.map(({ add: { controlZone, range } = {}, ...change }) => ({
    ...change,
    add: given({ controlZone, range }),
  }));
  return { ...reading, changes };
}

/** What its stat line leaves open, once its abilities have had their say. */
export function statReports(card: PrintedCard, { stats }: Card): Definition[] {
  const cells = new Cells(columns, card.stats);
  const awaitsPilot = VARIES.test(cells.text('ap') ?? '') && stats.apRecovery === 0;
  return [...(awaitsPilot ? [reportOf('AP recovery', say.recoveryVaries())] : []), ...unknownCellReports(cells)];
}
