/** A position outside the page: in a link, a file or a curl command. Each holds a request of the API. */
import type { Parameters } from '../address.ts';
import { ownProblem, problemOf, Refusal, urlOf } from '../api/client.ts';
import { rulingsApi } from '../api/rulings.ts';
import type { Language, RulingRequest } from '../api/types.ts';
import { actorOf, type Position, requestOf } from './position.ts';

export const documentOf = (position: Position) => requestOf(position) ?? { board: position.board };

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(ownProblem('not-json', error instanceof Error ? error.message : ''));
  }
}

const through = (bytes: BlobPart, stream: CompressionStream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function linkParameters(position: Position): Promise<Parameters> {
  const bytes = await through(JSON.stringify(documentOf(position)), new CompressionStream('deflate')).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return { ruleset: position.ruleset, position: base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') };
}

export async function unpack(packed: string): Promise<unknown> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
      letter.charCodeAt(0),
    );
    return await through(bytes, new DecompressionStream('deflate')).json();
  } catch {
    throw new Refusal(ownProblem('damaged-link'));
  }
}

const hasBoard = (document: unknown): document is RulingRequest =>
  typeof document === 'object' && document !== null && 'board' in document;

/** Reads a request, a ruling, a stored game or a bare board. Nothing is drawn until the API has passed it. */
export async function positionFrom(document: unknown, ruleset: string): Promise<Position> {
  const api = rulingsApi(ruleset, 'en');
  if (!hasBoard(document)) return { ruleset, board: await api.validate(document) };
  const { action, dice, choices, assumeDefaults } = document;
  const board = await api.validate(document.board);
  if (!action) return { ruleset, board };
  // An action of the right shape opens even if the API has more to say about it, so that the board is not lost.
  await api.check({ board, action }).catch((error) => {
    if (problemOf(error).code === 'invalid-request') throw error;
  });
  return { ruleset, actor: actorOf(action), board, action, dice: dice ?? undefined, choices, assumeDefaults };
}

/** A file does not name its ruleset. If none accepts it, the first one's refusal stands. */
export const positionInAny = (document: unknown, rulesets: string[]): Promise<Position> =>
  Promise.any(rulesets.map((ruleset) => positionFrom(document, ruleset))).catch(({ errors }: AggregateError) =>
    Promise.reject(errors[0]),
  );

/** It asks what the page is showing: the ruling once there are dice, and before that the check. */
export function curlCommand(position: Position, language: Language): string {
  const route = !position.action ? 'legal-actions' : position.dice ? 'resolve' : 'check';
  const quoted = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;
  const url = urlOf(`/v1/${position.ruleset}/${route}?format=text&lang=${language}`);
  return `curl ${quoted(url)} -d ${quoted(JSON.stringify(documentOf(position)))}`;
}
