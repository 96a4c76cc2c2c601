import { canonical } from './chain.ts';
import { eachInTurn } from './in-turn.ts';
import type { Keyring } from './keyring.ts';
import type { Charter, GameEvent, GameState } from './record.ts';
import { statusOf } from './state.ts';

/** A game without its board, in no language. */
export function summaryOf({ id, ruleset, ...charter }: Charter, state: Omit<GameState, 'board'>) {
  const { seq, result, seed } = state;
  return { id, ruleset, status: statusOf(state), seq, result, ...charter, seed };
}

/** The `game` of an export. What is pending is in the last event that asked. */
export const exportedGame = (charter: Charter, state: GameState) => ({
  ...summaryOf(charter, state),
  board: state.board,
});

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
  for await (const item of eachInTurn(items)) parts.push(canonical(item));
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

/**
 * An export, in a piece for each batch of its events' JSON. It is signed as it goes, so one batch is all that it holds,
 * and what it holds is bytes: parsed JSON can take twenty times the room, and on the heap.
 */
export function exportGame(
  charter: Charter,
  state: GameState,
  batches: AsyncIterable<Buffer[]>,
  keyring: Keyring,
): AsyncGenerator<Buffer> {
  const { publicKey } = keyring;
  const head = { format: 1, at: new Date().toISOString(), game: exportedGame(charter, state) };
  const opening = Buffer.from(`${JSON.stringify(head).slice(0, -1)},"events":[`);
  const signer = keyring.newSigner();
  // Only `at` sorts before `events`, so the first bracket opens their list.
  const frame = Buffer.from(canonical({ ...head, events: [], publicKey }));
  const inList = frame.indexOf('[') + 1;
  signer.add(frame.subarray(0, inList));

  const pieceOf = (events: Buffer[], isFirst: boolean) =>
    events.flatMap((json, index) => {
      const opens = isFirst && index === 0;
      signer.add((opens ? '' : ',') + canonical(JSON.parse(json.toString())));
      return [opens ? opening : COMMA, json];
    });
  async function* pieces() {
    let isFirst = true;
    for await (const events of batches) {
      yield Buffer.concat(pieceOf(events, isFirst));
      isFirst = false;
    }
    signer.add(frame.subarray(inList));
    yield Buffer.from(`],${JSON.stringify({ publicKey, signature: signer.signature() }).slice(1)}`);
  }
  return pieces();
}
