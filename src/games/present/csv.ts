import { stringify } from 'csv-stringify/sync';
import type { GameRoll } from '../record.ts';

const COLUMNS: (keyof GameRoll)[] = ['index', 'seq', 'die', 'face', 'purpose', 'side', 'model', 'source', 'label'];

/** RFC 4180. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export const rollsCsv = (rolls: GameRoll[], header: boolean): string =>
  stringify(rolls, { columns: COLUMNS, header, escape_formulas: true, record_delimiter: 'windows' });
