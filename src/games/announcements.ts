/** What webhooks tell an organizer about. */
import { callsJudge } from './judge-calls.ts';
import { overviewOf, summaryOf } from './overview.ts';
import type { Charter, GameEvent, GameState } from './record.ts';

export const ANNOUNCEMENTS = {
  'game.created': 'A game was created',
  'game.judge-called': 'A judge was called',
  'game.corrected': 'A judge corrected a game',
  'game.timed-out': 'A clock ran out',
  'game.finished': 'A game has a result, or an amended one',
  'game.sealed': 'A game was sealed',
} as const;

export type AnnouncementType = keyof typeof ANNOUNCEMENTS;

export interface Change {
  event: GameEvent;
  /** The event as it is stored. */
  json: string;
  /** Absent for event 1. */
  before?: GameState;
  after: GameState;
}

function typesOf({ event, before, after }: Change): AnnouncementType[] {
  const happened: Record<AnnouncementType, boolean> = {
    'game.created': event.type === 'created',
    'game.judge-called': callsJudge(event),
    'game.timed-out': event.type === 'timeout',
    'game.corrected': event.type === 'correction',
    'game.finished': after.result !== undefined && after.result !== before?.result,
    'game.sealed': event.type === 'seal',
  };
  return (Object.keys(happened) as AnnouncementType[]).filter((type) => happened[type]);
}

/** The body of each webhook that a change calls for. */
export function announcementsOf(charter: Charter, change: Change) {
  const { event, after } = change;
  const { at: timestamp, by } = event;
  const note = event.type === 'note' ? event.payload.text : undefined;
  const text = event.type === 'correction' ? event.payload.reason : note;
  const expired = event.type === 'timeout' ? event.payload.expired : undefined;
  const data = () => ({ ...summaryOf(charter, overviewOf(after)), by, text, expired });
  return typesOf(change).map((type) => ({ type, timestamp, data: data() }));
}
