/** How routes describe their replies in OpenAPI. */
import type { TSchema } from 'typebox';
import { ProblemSchema } from './problems.ts';

/** The text form is left out: listing it would make every generated reply type a union with `string`. */
export const replyOf = (description: string, schema: TSchema) => ({
  description,
  content: { 'application/json': { schema } },
});

const problemOf = (description: string) => ({
  description,
  content: { 'application/problem+json': { schema: ProblemSchema } },
});

export const problems = {
  '4XX': problemOf('The request is at fault. `code` says how, and `errors` says where.'),
  '5XX': problemOf('The server is at fault, or its database is not ready.'),
};

/** The replies of a route that answers 200. */
export const answers = (description: string, schema: TSchema) => ({ 200: replyOf(description, schema), ...problems });
