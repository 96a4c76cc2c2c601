/** How a change to a game is laid out in rows. */

import { announcementsOf, type Change } from '../games/announcements.ts';
import { boardJson } from '../games/board-json.ts';
import { alarmOf } from '../games/clock/alarm.ts';
import { overviewOf } from '../games/overview.ts';
import type { Charter, GameState } from '../games/record.ts';
import { effectsOf, statusOf } from '../games/state.ts';
import type { Database } from './database.ts';

const SNAPSHOT_EVERY = 50;

/** Events 1, 51, 101 and so on. */
const hasSnapshot = (seq: number) => seq % SNAPSHOT_EVERY === 1;

/** The columns of a game's row that follow from its state. */
export function gameColumns(whole: GameState) {
  const { board: _, ...state } = whole;
  return {
    seq: state.seq,
    status: statusOf(state),
    state: JSON.stringify(state),
    overview: JSON.stringify(overviewOf(whole)),
    lastEventAt: Date.parse(state.at),
    hasOpenCalls: state.calls.length > 0,
  };
}

export function rowsOf(database: Database, { owner, charter }: { owner: string; charter: Charter }, change: Change) {
  const { event, json, before, after } = change;
  const { board } = after;
  const { seq, type } = event;
  const announcements = database.announced.has(owner) ? announcementsOf(charter, change) : [];
  return {
    game: { ...gameColumns(after), bytes: Buffer.byteLength(json) },
    /** Only when it has changed. */
    board: board === before?.board ? null : boardJson(board),
    event: { seq, type, json },
    rolls: effectsOf(event).rolls ?? [],
    snapshot: hasSnapshot(seq) ? JSON.stringify(after) : null,
    alarm: alarmOf(after),
    deliveries: announcements.map((body) => ({ owner, seq, type: body.type, body: JSON.stringify(body) })),
  };
}
