/** A position outside the page: in a link, a file or a curl command. Each holds a request of the API. */
import { isTransient, ownProblem, problemOf, Refusal, urlOf } from '../api/client.ts';
import { rulingsApi } from '../api/rulings.ts';
import type { Language, RulingRequest } from '../api/types.ts';
import { actorOf } from '../play/actions.ts';
import { type Position, requestOf } from './position.ts';

export const documentOf = (position: Position) => requestOf(position) ?? { board: position.board };

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(ownProblem('not-json', error instanceof Error ? error.message : ''));
  }
}

const hasBoard = (document: unknown): document is RulingRequest =>
  typeof document === 'object' && document !== null && 'board' in document;

/** Reads a request, a ruling, a stored game or a bare board. Nothing is drawn until the API has passed it. */
export async function positionFrom(document: unknown, ruleset: string, language: Language): Promise<Position> {
  const api = rulingsApi(ruleset, language);
  if (!hasBoard(document)) return { ruleset, board: await api.validate(document) };
  const { action, dice, choices, assumeDefaults } = document;
  const board = await api.validate(document.board);
  if (!action) return { ruleset, board };
  const isTaken = (asked: Promise<unknown>) =>
    asked.then(
      () => true,
      (error) => {
        if (isTransient(problemOf(error)) || problemOf(error).code === 'invalid-request') throw error;
        return false;
      },
    );
  // An action or dice that the API refuses are left behind, so that the board is not lost with them.
  if (!(await isTaken(api.check({ board, action })))) return { ruleset, board };
  const chosen = { ruleset, actor: actorOf(action), board, action };
  const rolled = { dice: dice ?? undefined, choices, assumeDefaults };
  return dice && (await isTaken(api.resolve({ board, action, ...rolled }))) ? { ...chosen, ...rolled } : chosen;
}

/** A file does not name its ruleset. If none accepts it, the first one's refusal stands. */
export const positionInAny = (document: unknown, rulesets: string[], language: Language): Promise<Position> =>
  Promise.any(rulesets.map((ruleset) => positionFrom(document, ruleset, language))).catch(
    ({ errors }: AggregateError) => Promise.reject(errors[0]),
  );

/** It asks what the page is showing: the ruling once there are dice, and before that the check. */
export function curlCommand(position: Position, language: Language): string {
  const route = !position.action ? 'legal-actions' : position.dice ? 'resolve' : 'check';
  const quoted = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;
  const url = urlOf(`/v1/${position.ruleset}/${route}?format=text&lang=${language}`);
  return `curl ${quoted(url)} -d ${quoted(JSON.stringify(documentOf(position)))}`;
}
