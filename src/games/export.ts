import { canonical } from './chain.ts';
import type { Keyring } from './keyring.ts';
import { GAME_LIMITS } from './limits.ts';
import { overviewOf, summaryOf } from './overview.ts';
import type { Charter, GameEvent, GameState } from './record.ts';
import { statusOf } from './state.ts';
import { timeSliced } from './time-sliced.ts';

/** The `game` of an export. What is pending is in the last event that asked. */
export const exportedGame = (charter: Charter, state: GameState) => ({
  ...summaryOf(charter, overviewOf(state)),
  board: state.board,
});

/** The same, as the first release exported it. */
export function firstExportedGame(charter: Charter, state: GameState) {
  const { seq, result, seed, board } = state;
  return { ...charter, status: statusOf(state), seq, result, seed, board };
}

export interface GameExport {
  format: 1;
  at: string;
  game: ReturnType<typeof exportedGame>;
  events: GameEvent[];
  publicKey: string;
  signature: string;
}

async function canonicalList(items: readonly unknown[]): Promise<string> {
  const parts: string[] = [];
  for await (const item of timeSliced(items)) parts.push(canonical(item));
  return `[${parts.join()}]`;
}

/** What an export's signature covers: the RFC 8785 form of all the rest. A long game's takes seconds, so it is made in pieces. */
export async function signedPart(file: Omit<GameExport, 'signature'>): Promise<string> {
  const fields = Object.entries(file).filter(([name]) => name !== 'signature');
  const parts: string[] = [];
  for (const [name, value] of fields.sort(([a], [b]) => (a < b ? -1 : 1))) {
    parts.push(`${canonical(name)}:${Array.isArray(value) ? await canonicalList(value) : canonical(value)}`);
  }
  return `{${parts.join()}}`;
}

const COMMA = Buffer.from(',');

/** The JSON of a game's events, in batches. It never changes, so it can be read twice. */
export interface StoredEvents {
  read(): AsyncIterable<Buffer[]>;
  /** For work that holds them all in memory, which only a few may do at a time. */
  readToHold<T>(work: (batches: AsyncIterable<Buffer[]>) => Promise<T>): Promise<T>;
}

/** A batch's items in a list, each after a comma but for the first of all. */
const listed = (items: Buffer[], isFirst: boolean) =>
  Buffer.concat(items.flatMap((item, index) => (isFirst && index === 0 ? [item] : [COMMA, item])));

const canonicalEvent = (json: Buffer) => Buffer.from(canonical(JSON.parse(json.toString())));

async function canonicalEvents(batches: AsyncIterable<Buffer[]>): Promise<Buffer[]> {
  const pieces: Buffer[] = [];
  for await (const events of batches) pieces.push(listed(events.map(canonicalEvent), pieces.length === 0));
  return pieces;
}

/**
 * An export, in a piece for each batch of its events. Ed25519 signs only a whole message, so a short game is kept as it is
 * sent, and a long one is read again once it has been: a slow client never holds it in memory. What is held is bytes,
 * since parsed JSON can take twenty times the room, and on the heap.
 */
export function exportGame(
  charter: Charter,
  state: GameState,
  stored: StoredEvents,
  keyring: Keyring,
): AsyncGenerator<Buffer> {
  const { publicKey } = keyring;
  const head = { format: 1, at: new Date().toISOString(), game: exportedGame(charter, state) };
  const opening = Buffer.from(`${JSON.stringify(head).slice(0, -1)},"events":[`);
  // Only `at` sorts before `events`, so the first bracket opens their list.
  const frame = Buffer.from(canonical({ ...head, events: [], publicKey }));
  const inList = frame.indexOf('[') + 1;
  // Emptying `events` frees them before the message is copied again to be signed.
  const sign = (events: Buffer[]) =>
    keyring.sign(Buffer.concat([frame.subarray(0, inList), ...events.splice(0), frame.subarray(inList)]));

  async function* pieces() {
    let kept: Buffer[] | undefined = [];
    let sent = 0;
    for await (const events of stored.read()) {
      const isFirst = sent === 0;
      const piece = listed(events, isFirst);
      sent += piece.length;
      if (sent > GAME_LIMITS.pageBytes) kept = undefined;
      kept?.push(listed(events.map(canonicalEvent), isFirst));
      yield isFirst ? Buffer.concat([opening, piece]) : piece;
    }
    const signature = await (kept ? sign(kept) : stored.readToHold((batches) => canonicalEvents(batches).then(sign)));
    yield Buffer.from(`],${JSON.stringify({ publicKey, signature }).slice(1)}`);
  }
  return pieces();
}
