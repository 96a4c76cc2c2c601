/** A weapon as a card prints it. */
import { type Cells, given, numberIn, oneLine } from '../../../engine/cards/cells.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import type { Weapon } from '../schemas/weapon.ts';
import type { ColumnId } from './columns.ts';

type Reach = Pick<Weapon, 'rn' | 'pattern'>;

/** The sign of a multiplier may be typed in Cyrillic. */
const TIMES = /\s?[x×х*]\s?/i;
const PATTERN = /^(re|reach|arc|sp|spray|st|stream|bl|blast) ?(?:\( ?([^()]+?) ?\)|(\d.*))?$/i;

function powerIn(text: string): Pick<Weapon, 'pw' | 'multiplier'> | undefined {
  const numbers = text.replace(/[()]/g, '').split(TIMES).map(numberIn);
  const [pw, multiplier] = numbers;
  return numbers.length > 2 || numbers.includes(undefined) ? undefined : given({ pw, multiplier });
}

/** `RE`, `Arc`, `Spray (8)` or `Blast (2)`, which cards print in the range or among the abilities. */
function patternIn(text: string): Reach | undefined {
  const [, word = '', bracketed, bare] = PATTERN.exec(text) ?? [];
  const printed = bracketed ?? bare;
  const inches = printed === undefined ? undefined : numberIn(printed);
  if (printed !== undefined && !inches) return undefined;
  const kind = word.slice(0, 2).toLowerCase();
  if (kind === 'bl') return inches ? { pattern: { type: 'blast', radius: inches } } : undefined;
  if (kind === 'sp' || kind === 'st')
    return given<Reach>({ rn: inches, pattern: { type: kind === 'sp' ? 'spray' : 'stream' } });
  return kind === '' || inches ? undefined : { pattern: { type: kind === 're' ? 'reach' : 'arc' } };
}

function rangeIn(text: string): Reach | undefined {
  if (/^(?:melee|cc)$/i.test(text)) return {};
  const rn = numberIn(text);
  if (rn !== undefined) return given({ rn: rn || undefined });
  const [, distance, rest = text] = /^([\d.,]+"?)[ ,/]+(.+)$/.exec(text) ?? [];
  const [pattern, inches] = [patternIn(rest), distance === undefined ? undefined : numberIn(distance)];
  if (!pattern || distance === undefined) return pattern;
  return inches === undefined || pattern.rn !== undefined ? undefined : { rn: inches, ...pattern };
}

export const isWeapon = (cells: Cells<ColumnId>): boolean =>
  (['weapon', 'attacks', 'as', 'rf', 'pw', 'rn', 'mal', 'weaponAbilities'] as const).some(
    (id) => cells.text(id) !== undefined,
  );

export function weaponOf(id: string, name: string, cells: Cells<ColumnId>, printed: readonly string[]): Weapon {
  const patterns = printed.flatMap((each) => patternIn(each) ?? []);
  const isLabel = (each: string) => /^psychogenic$/i.test(each);
  const group = cells.text('group');
  const weapon: Weapon = given({
    id,
    name,
    group:
      group &&
      (oneLine(group, LIMITS.idLength)
        .replace(/^(?:ag|group)? ?#? ?(?=\d)/i, '')
        .replace(/(?<=^\d+)[.,]0+$/, '') ||
        undefined),
    attacks: cells.read('attacks', (text) => numberIn(text.replace(/^[x×х]|[x×х]$/i, '')), '2'),
    as: cells.required('as', cells.number('as')),
    rf: cells.number('rf'),
    ...cells.read('pw', powerIn, '5 or 5x2'),
    ...Object.assign({}, ...patterns, cells.read('rn', rangeIn, '12, RE, Arc, Spray (8) or 12 Blast (2)')),
    mal: cells.read('mal', (text) => numberIn(text.replace(/ ?[-–] ?20$/, '')), '19'),
    psychogenic: printed.some(isLabel) || undefined,
    abilities: printed.filter((each) => !patternIn(each) && !isLabel(each)),
  });
  // Without power it does no damage, and only its abilities act on a hit.
  return weapon.pw === undefined ? { ...weapon, onHit: [] } : weapon;
}
