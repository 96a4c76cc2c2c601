import createClient from 'openapi-fetch';
import type { paths } from '../generated/api.d.ts';
import { patientFetch } from './patient-fetch.ts';
import type { Language, Problem, RulesetPaths } from './types.ts';

/** Relative to the page, so that it also works behind a proxy that adds a prefix. */
export const urlOf = (path: string): string => new URL(`.${path}`, location.href).href;

const unreachable = () => new Refusal(ownProblem('unreachable'));

const optionsFor = (path: string, language: Language, token?: string) => ({
  baseUrl: urlOf(path),
  fetch: (request: Request) => patientFetch(request).catch(() => Promise.reject(unreachable())),
  headers: {
    accept: 'application/json',
    'accept-language': language,
    ...(token && { authorization: `Bearer ${token}` }),
  },
});

export const serviceClient = (language: Language, token?: string) =>
  createClient<paths>(optionsFor('/', language, token));

export const rulesetClient = (ruleset: string, language: Language, token?: string) =>
  createClient<RulesetPaths>(optionsFor(`/v1/${ruleset}`, language, token));

export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

type OwnCode = 'unreachable' | 'overtaken' | 'damaged-link' | 'not-json' | 'illegal';

/** A fault found on this side of the wire, in the API's own shape. The page has words for its `code`. */
export const ownProblem = (code: OwnCode, detail = ''): Problem => ({
  type: 'about:blank',
  title: code,
  status: 0,
  code,
  detail,
});

/** For a reply that comes when the table is no longer the one that it is about. */
export const overtaken = () => new Refusal(ownProblem('overtaken'));

/** What is no refusal is a reply that cannot be read, or a fault of the page, and so also goes to the console. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  reportError(error);
  return ownProblem('unreachable');
}

/** Whether the same request may fare better later. */
export const isTransient = ({ code, status }: Problem): boolean =>
  code === 'unreachable' || status === 429 || status >= 500;

/** The body of a good reply. A problem is thrown as a `Refusal`. */
export async function bodyOf<T>(reply: Promise<{ data?: T | string; error?: Problem | string }>): Promise<T> {
  const { data, error } = await reply;
  // The routes answer in text only when asked to, so text here comes from a proxy in the way.
  if (data !== undefined && typeof data !== 'string') return data;
  throw typeof error === 'object' ? new Refusal(error) : unreachable();
}
