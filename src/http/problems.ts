/** Every error leaves as RFC 9457 `application/problem+json`, or as text where that was asked for. */

import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Violation } from '../engine/play/record.ts';
import { type Unapplied, UnappliedSchema, ViolationSchema } from '../engine/schemas/replies.ts';
import { Refusal } from '../games/refusal.ts';
import { type Fault, InputError, wordedFaults } from '../input/input-error.ts';
import { integer, many, open, optional, text } from '../input/vocabulary.ts';
import type { Language, Translated } from '../input/wording.ts';
import { problemText } from '../present/text/problem.ts';
import type { Worded } from '../present/worded.ts';
import { DiskFull, Unavailable } from '../store/failures.ts';
import { languageOf, wantsText } from './negotiate.ts';

/** The status of each stable code. The manual explains them all. */
export const STATUS_OF = {
  'bad-request': 400,
  'invalid-json': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  timeout: 408,
  'wrong-status': 409,
  pending: 409,
  'not-pending': 409,
  'nonce-given': 409,
  'offer-declined': 409,
  'ref-taken': 409,
  'test-failed': 409,
  'game-full': 409,
  stale: 412,
  'too-large': 413,
  'invalid-request': 422,
  'unknown-id': 422,
  'duplicate-id': 422,
  'invalid-board': 422,
  'invalid-face': 422,
  'invalid-file': 422,
  'other-game': 422,
  'too-complex': 422,
  illegal: 422,
  'idempotency-mismatch': 422,
  'rate-limited': 429,
  busy: 429,
  'not-begun': 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ProblemCode = keyof typeof STATUS_OF;

const FieldErrorSchema = open(
  {
    pointer: text('A JSON Pointer.'),
    detail: text(),
    model: optional(text('The name, or else the id, of the model that the field is part of.')),
    fix: optional(text('How to mend it, where `detail` does not say.')),
  },
  { title: 'FieldError' },
);

export const ProblemSchema = open(
  {
    type: text('Always `about:blank`; `code` tells problems apart.'),
    title: text(),
    status: integer(),
    code: text('Stable, and listed in the manual.'),
    detail: text('What is wrong, in the language that was asked for.'),
    errors: optional(many(FieldErrorSchema)),
    violations: optional(many(ViolationSchema)),
    unapplied: optional(
      many(UnappliedSchema, 'Beside `violations`: abilities that were not applied, and so may be their cause.'),
    ),
  },
  { title: 'Problem', description: 'An error, as in RFC 9457.' },
);

interface Particulars {
  faults?: readonly Fault[];
  violations?: Worded<Violation>[];
  unapplied?: Worded<Unapplied>[];
  /** In seconds. */
  retryAfter?: number;
}

export class Problem extends Error {
  readonly code: ProblemCode;
  readonly wording: Translated;
  readonly particulars: Particulars;

  constructor(code: ProblemCode, wording: Translated, particulars: Particulars = {}) {
    super(wording.en);
    this.wording = wording;
    this.code = code;
    this.particulars = particulars;
  }

  jsonIn(language: Language): string {
    return JSON.stringify(this.bodyIn(language));
  }

  bodyIn(language: Language) {
    const {
      code,
      particulars: { faults = [], violations, unapplied },
    } = this;
    const [detail, errors] = [this.wording[language], wordedFaults(faults, language)];
    const status = STATUS_OF[code];
    const lists = {
      ...(errors.length > 0 && { errors }),
      ...(violations?.length && { violations }),
      ...(unapplied?.length && { unapplied }),
    };
    return { type: 'about:blank', title: STATUS_CODES[status], status, code, detail, ...lists };
  }
}

export const hungUp = () =>
  new Problem('bad-request', {
    en: 'The client hung up before it had its answer',
    ru: 'Клиент отключился, не дождавшись ответа',
  });

function asProblem(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof InputError) return new Problem(error.code, error.wording, { faults: error.faults });
  if (error instanceof Refusal) return new Problem(error.code, error.wording);
  if (error instanceof Unavailable) {
    request.log.warn({ cause: error.message }, 'the database is unavailable');
    const state =
      error instanceof DiskFull
        ? { en: "The database's disk is full", ru: 'Диск базы данных заполнен' }
        : {
            en: 'The database is starting, too slow or out of reach',
            ru: 'База данных запускается, не успевает или недоступна',
          };
    const detail = {
      en: `${state.en}. Try again, with the same Idempotency-Key if you sent one`,
      ru: `${state.ru}. Повторите запрос с тем же Idempotency-Key, если он был`,
    };
    return new Problem('unavailable', detail, { retryAfter: 1 });
  }
  const { statusCode = 500, message } = error as Partial<FastifyError>;
  if (statusCode === 413)
    return new Problem('too-large', {
      en: `The body is larger than ${request.routeOptions.bodyLimit} bytes`,
      ru: `Тело запроса больше ${request.routeOptions.bodyLimit} байт`,
    });
  if (statusCode < 500)
    return new Problem(statusCode === 404 ? 'not-found' : 'bad-request', {
      en: message ?? 'Bad request',
      ru: statusCode === 404 ? 'По этому адресу ничего нет' : 'Запрос не удалось прочесть: проверьте URL и заголовки',
    });
  request.log.error({ err: error }, 'request failed');
  return new Problem('internal', {
    en: `Umpire failed. Its log has the cause, under the request id ${request.id}`,
    ru: `Сбой в Umpire. Причина записана в журнале под id запроса ${request.id}`,
  });
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = asProblem(error, request);
  const {
    code,
    wording,
    particulars: { faults = [], violations, unapplied, retryAfter },
  } = problem;
  const [status, language] = [STATUS_OF[code], languageOf(request)];
  reply.code(status).header('vary', 'Accept, Accept-Language');
  if (retryAfter !== undefined) reply.header('retry-after', retryAfter);
  if (code === 'unauthorized') reply.header('www-authenticate', 'Bearer');
  if (wantsText(request)) {
    const isParameter = (name: string) => request.method === 'GET' || Object.hasOwn(request.query ?? {}, name);
    const words = problemText({ status, code, wording, faults, violations, unapplied }, language, isParameter);
    reply.type('text/plain; charset=utf-8').send(words);
    return;
  }
  reply.type('application/problem+json').send(problem.jsonIn(language));
}
