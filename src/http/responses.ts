/** How routes describe their replies in OpenAPI. */
import Type, { type TSchema } from 'typebox';
import { ProblemSchema } from './problems.ts';
import type { HeaderName } from './reply-headers.ts';

/**
 * The text form of a reply that is otherwise JSON: any string. A plain `string` here would turn the `data` and `error` of
 * every openapi-fetch program into a union, and it would stop compiling. `properties` says nothing about a string, but
 * openapi-typescript reads it as `never`, which leaves those types to the JSON. `parseAs: 'text'` still gives a string.
 */
const TextForm = Type.Unsafe<string>({
  title: 'TextForm',
  description:
    'Any text, sent in place of the JSON when `format` or `Accept` asks for it. ' +
    'The `allOf` holds for every string; it keeps this form out of the TypeScript type generated for the JSON.',
  type: 'string',
  allOf: [{ properties: { length: false } }],
});

interface Particulars {
  /** Beside those that every reply has. */
  headers?: HeaderName[];
  /** Its other text forms. */
  alsoAs?: string[];
}

/** A reply of one media type. */
export const fileOf = (description: string, type: string, schema: TSchema, headers: HeaderName[] = []) => ({
  description,
  content: { [type]: { schema } },
  headerNames: headers,
});

/** JSON comes first, since most generators take the first form and ask for it. */
function negotiated(description: string, type: string, schema: TSchema, { headers = [], alsoAs = [] }: Particulars) {
  const reply = fileOf(description, type, schema, [...headers, 'Vary']);
  for (const textType of ['text/plain', ...alsoAs]) reply.content[textType] = { schema: TextForm };
  return reply;
}

const problemOf = (description: string, headers: HeaderName[]) =>
  negotiated(description, 'application/problem+json', ProblemSchema, { headers });

export const problems = {
  '4XX': problemOf('The request is at fault. `code` says how, and `errors` says where.', [
    'Retry-After',
    'WWW-Authenticate',
  ]),
  '5XX': problemOf('The server is at fault, or its database is not ready.', ['Retry-After']),
};

const repliesWith =
  (status: number) =>
  (description: string, schema: TSchema, particulars: Particulars = {}) => ({
    [status]: negotiated(description, 'application/json', schema, particulars),
    ...problems,
  });

export const answers = repliesWith(200);
export const creates = repliesWith(201);
