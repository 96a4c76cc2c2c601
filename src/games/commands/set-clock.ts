import { unknownId } from '../../engine/judging/ids.ts';
import { sidesOf } from '../../engine/table/table.ts';
import { invalidField, pointerTo, quote, refuse } from '../../input/input-error.ts';
import { type ClockSettings, TIMES } from '../clock/reading.ts';
import type { Expiry } from '../record.ts';
import type { ClockChange } from '../schemas/clock.ts';
import type { Command } from './command.ts';

const DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)$/i;

/** A time without its zone is refused: the server may stand in another than the hall. */
function inUtc(time: string, pointer: string): string {
  const [, day = '', hour, zone = ''] = DATE_AND_TIME.exec(time.trim()) ?? [];
  const offset = zone
    .toUpperCase()
    .replace(/^([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = '00') => `${hours}:${minutes}`);
  const read = new Date(`${day}T${hour}${offset}`);
  // The parser would take 30 February for 2 March.
  if (!Number.isNaN(read.getTime()) && new Date(day).toISOString().startsWith(day)) return read.toISOString();
  const detail = {
    en: `is ${quote(time)}, not a date and time with its zone, such as "2027-03-06T14:30:00+03:00"`,
    ru: `укажите дату и время с часовым поясом, например "2027-03-06T14:30:00+03:00", а не ${quote(time)}`,
  };
  throw invalidField('invalid-request', pointer, detail);
}

/** Checks a change against the settings that it leaves, and gives it as it is stored. */
export function readClockChange(change: ClockChange, before: ClockSettings = {}, pointer = ''): ClockChange {
  const { remove = [] } = change;
  const isSet = (name: Expiry) => change[name] !== undefined || (before[name] !== undefined && !remove.includes(name));
  const idle = (['increment', 'whenOut', 'add'] as const).find((field) => change[field] && !isSet('sideSeconds'));
  if (idle)
    throw invalidField('invalid-request', `${pointer}/${idle}`, {
      en: 'needs "sideSeconds"',
      ru: 'сначала задайте "sideSeconds"',
    });
  if (!TIMES.some(isSet) && remove.length === 0) {
    throw invalidField('invalid-request', pointer, {
      en: `needs one of ${TIMES.map(quote).join(', ')}`,
      ru: `нужно одно из полей ${TIMES.map(quote).join(', ')}`,
    });
  }
  return change.endsAt ? { ...change, endsAt: inUtc(change.endsAt, `${pointer}/endsAt`) } : change;
}

export const setClock: Command<ClockChange, 'clock'> = {
  type: 'clock',
  roles: ['judge'],
  // So that time can be given back before a game that ended on time is reopened.
  afterwards: { finished: ['judge'] },
  decide({ state }, body) {
    const { reason: _, ...settings } = body;
    if (Object.keys(settings).length === 0)
      throw invalidField('invalid-request', '', {
        en: 'changes nothing',
        ru: 'ничего не меняет; укажите, что изменить',
      });
    const sides = sidesOf(state.board);
    refuse(
      'unknown-id',
      Object.keys(body.add ?? {}).flatMap((side) => unknownId(side, sides, pointerTo('/add', side), 'side')),
    );
    return { change: readClockChange(body, state.clock) };
  },
};
