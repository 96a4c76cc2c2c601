/** Many requests on one board. Each is read and answered by itself, so that a bad one fails no other. */

import Type, { type TSchema } from 'typebox';
import type { ActionRequest, Setup } from '../../engine/game.ts';
import type { Ruling } from '../../engine/judging/resolve.ts';
import { withFields } from '../../engine/play/with-fields.ts';
import { COST, report } from '../../engine/play/work.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { OddsSchema } from '../../engine/schemas/advice.ts';
import { CheckSchema, rulingSchema } from '../../engine/schemas/replies.ts';
import type { BATCHED_ROUTES } from '../../engine/schemas/requests.ts';
import { isObject } from '../../input/forgive.ts';
import { type Fault, InputError, withFaults } from '../../input/input-error.ts';
import { read } from '../../input/reader.ts';
import { many, open } from '../../input/vocabulary.ts';
import type { Language } from '../../input/wording.ts';
import { PreparedBoard } from '../../prepared-board.ts';
import type { BatchItem } from '../../present/text/batch.ts';
import { Problem, ProblemSchema } from '../problems.ts';
import { FAULTY_BYTE_COST } from '../read-body-job.ts';

export interface Batch {
  board: Setup;
  /** Still to be read. */
  requests: unknown[];
}

type Request = ActionRequest & { route: (typeof BATCHED_ROUTES)[number] };

export const batchReplySchema = ({ prefix, schemas }: Ruleset): TSchema => {
  const item = Type.Unsafe({
    title: `${prefix}BatchItem`,
    description: 'Only a ruling has `steps`, only a check `ap`, only odds `exact`, and only a problem `code`.',
    oneOf: [rulingSchema(prefix, schemas.board), CheckSchema, OddsSchema, ProblemSchema],
  });
  return open({ items: many(item, 'One for each request, in order.') }, { title: `${prefix}Batch` });
};

const NOT_BEGUN = new Problem('not-begun', {
  en: 'Other requests took all the work that a batch may. Send this one again',
  ru: 'Другие запросы исчерпали объём работы, отведённый на пакет. Отправьте этот ещё раз',
});

/** A wrong route is the cause of the other faults. */
function routeFirst(faults: readonly Fault[]): readonly Fault[] {
  const ofRoute = faults.filter(({ pointer }) => pointer === '/route');
  return [...ofRoute, ...faults.filter((fault) => !ofRoute.includes(fault))];
}

/** The error with its pointers from the root of the batch, where the board already is. */
const placedAt = (index: number, error: unknown) =>
  withFaults(error, (faults) =>
    routeFirst(faults).map((fault) =>
      fault.pointer.startsWith('/board/') ? fault : { ...fault, pointer: `/requests/${index}${fault.pointer}` },
    ),
  );

const isOdds = (sent: unknown) => isObject(sent) && sent.route === 'odds';

function problemOf(error: unknown, language: Language): BatchItem {
  if (!(error instanceof InputError)) throw error;
  return new Problem(error.code, error.wording, { faults: error.faults }).bodyIn(language);
}

/** About how long a ruling's board or patch is as JSON. What every patch repeats is measured once. */
function lengthsOn({ board: ready, patchTo }: PreparedBoard) {
  const repeated = new Set(patchTo(ready));
  const { length } = JSON.stringify([...repeated]);
  return ({ board, patch }: Pick<Ruling, 'board' | 'patch'>) =>
    patch
      ? length + JSON.stringify(patch.filter((each) => !repeated.has(each))).length
      : JSON.stringify(board ?? null).length;
}

/**
 * A request that is begun has all the work that it would have alone, so neither its neighbors nor its own dice can
 * cut it short. None is begun once the batch has spent that much in all.
 */
export function ruleOnBatch(ruleset: Ruleset, batch: Batch, language: Language, seed: string = crypto.randomUUID()) {
  // The meter is told first, so that a long batch leaves the serving thread before its board is set up.
  report(batch.requests.length * COST.batched);
  const prepared = new PreparedBoard(ruleset, batch, language);
  const { work } = prepared;
  const lengthOf = lengthsOn(prepared);

  function answer(sent: unknown, index: number): BatchItem {
    const countMending = () => work.addToWhole(COST.spelling + JSON.stringify(sent).length * FAULTY_BYTE_COST);
    const request = read(ruleset.schemas.batched, sent, countMending) as Request;
    if (request.route !== 'resolve') return prepared[request.route](request);
    const { patch = true } = request;
    const ruling = prepared.resolve(withFields(request, { patch }), `${seed}-${index}`);
    work.addToWhole(lengthOf(ruling) * COST.written);
    return ruling;
  }

  function itemFor(sent: unknown, index: number): BatchItem {
    if (work.isWholeSpent) return NOT_BEGUN.bodyIn(language);
    try {
      return answer(sent, index);
    } catch (error) {
      return problemOf(placedAt(index, error), language);
    }
  }

  // Odds come last, since they are what may take all the work.
  const early = batch.requests.map((sent, index) => (isOdds(sent) ? undefined : itemFor(sent, index)));
  return { items: early.map((item, index) => item ?? itemFor(batch.requests[index], index)) };
}
