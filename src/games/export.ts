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

/** The text of an export, a piece for each batch of its events. It is signed as it goes, so no more is ever in memory. */
export async function* exportGame(
  charter: Charter,
  state: GameState,
  batches: AsyncIterable<GameEvent[]>,
  keyring: Keyring,
): AsyncGenerator<string> {
  const { publicKey } = keyring;
  const head = { format: 1, at: new Date().toISOString(), game: exportedGame(charter, state) };
  const signer = keyring.newSigner();
  // Only `at` sorts before `events`, so the first bracket opens their list.
  const frame = canonical({ ...head, events: [], publicKey });
  const inList = frame.indexOf('[') + 1;
  signer.add(frame.slice(0, inList));
  let isFirst = true;
  for await (const events of batches) {
    signer.add((isFirst ? '' : ',') + events.map(canonical).join());
    const lead = isFirst ? `${JSON.stringify(head).slice(0, -1)},"events":[` : ',';
    yield lead + JSON.stringify(events).slice(1, -1);
    isFirst = false;
  }
  signer.add(frame.slice(inList));
  yield `],${JSON.stringify({ publicKey, signature: signer.signature() }).slice(1)}`;
}
