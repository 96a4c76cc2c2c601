/** Every error leaves as RFC 9457 `application/problem+json`, or as text where that was asked for. */
import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ViolationSchema } from '../engine/schemas/replies.ts';
import { type FieldError, InputError } from '../input/input-error.ts';
import { integer, many, open, optional, text } from '../input/vocabulary.ts';
import { page, wrap } from '../present/text/layout.ts';
import { wantsText } from './negotiate.ts';

/** The status of each stable code. The manual explains them all. */
export const STATUS_OF = {
  'bad-request': 400,
  'invalid-json': 400,
  'not-found': 404,
  'too-large': 413,
  'invalid-request': 422,
  'unknown-id': 422,
  'duplicate-id': 422,
  'invalid-board': 422,
  'invalid-face': 422,
  'too-complex': 422,
  internal: 500,
} as const;

export type ProblemCode = keyof typeof STATUS_OF;

export const ProblemSchema = open(
  {
    type: text('Always `about:blank`; `code` tells problems apart.'),
    title: text(),
    status: integer(),
    code: text('Stable, and listed in the manual.'),
    detail: text('What is wrong, in English.'),
    errors: optional(many(open({ pointer: text('A JSON Pointer.'), detail: text() }, { title: 'FieldError' }))),
    violations: optional(many(ViolationSchema)),
  },
  { title: 'Problem', description: 'An error, as in RFC 9457.' },
);

export class Problem extends Error {
  readonly code: ProblemCode;
  readonly errors: readonly FieldError[];

  constructor(code: ProblemCode, detail: string, errors: readonly FieldError[] = []) {
    super(detail);
    this.code = code;
    this.errors = errors;
  }
}

function asProblem(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof InputError) return new Problem(error.code, error.message, error.errors);
  const { statusCode = 500, message } = error as Partial<FastifyError>;
  if (statusCode === 413)
    return new Problem('too-large', `The body is larger than ${request.routeOptions.bodyLimit} bytes`);
  if (statusCode < 500) return new Problem(statusCode === 404 ? 'not-found' : 'bad-request', message ?? 'Bad request');
  request.log.error({ err: error }, 'request failed');
  return new Problem('internal', `Umpire failed. Its log has the cause, under the request id ${request.id}`);
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message: detail, errors } = asProblem(error, request);
  const status = STATUS_OF[code];
  reply.code(status).header('vary', 'Accept');
  if (wantsText(request)) {
    const fields = errors.length > 1 ? errors.flatMap((field) => wrap(`${field.pointer} ${field.detail}`, '- ')) : [];
    reply.type('text/plain; charset=utf-8').send(page(wrap(`Error ${status} (${code}): ${detail}`), fields));
    return;
  }
  const problem = {
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    code,
    detail,
    ...(errors.length > 0 && { errors }),
  };
  reply.type('application/problem+json').send(JSON.stringify(problem));
}
