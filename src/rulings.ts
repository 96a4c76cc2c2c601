/** The stateless answers, from a valid request to the API's JSON. The routes and the package's exports share them. */

import { type ExplainRequest, explainAbility } from './engine/abilities/explaining/explanation.ts';
import { checkForce, type ForceRequest } from './engine/forces/check-force.ts';
import type { Game, RulingRequest, Setup } from './engine/game.ts';
import { legalActions } from './engine/judging/legal-actions.ts';
import { check, resolveOn, withPatch } from './engine/judging/resolve.ts';
import { setUp } from './engine/judging/set-up.ts';
import { findPath } from './engine/movement/path.ts';
import { odds } from './engine/odds/odds.ts';
import { withFields } from './engine/play/with-fields.ts';
import type { Ruleset } from './engine/ruleset.ts';
import type { Language } from './engine/sentences/phrase.ts';
import { measure } from './engine/table/measure.ts';
import { patcherOf } from './engine/table/patch.ts';
import { asSent } from './input/reader.ts';
import { type Voice, voiceOf } from './present/voice.ts';
import { warned } from './present/warnings.ts';
import {
  wordedActions,
  wordedCheck,
  wordedForceCheck,
  wordedMeasurement,
  wordedOdds,
  wordedPath,
  wordedRuling,
} from './present/worded.ts';

/** A request without dice gets the `fresh` seed, or else one from the system's secure source. */
export function withDice<R extends Pick<RulingRequest, 'dice'>>(request: R, fresh?: string): R {
  const { seed, faces } = request.dice ?? {};
  return seed === undefined && !faces
    ? (withFields(request, { dice: { seed: fresh ?? crypto.randomUUID() } }) as R)
    : request;
}

/** Rules on a request, puts the answer into words, and adds the warnings about its board. */
const answering =
  <Request extends { board: Setup }, Answer, Reply extends object>(
    rule: (ruleset: Ruleset, request: Request) => Answer,
    worded: (answer: Answer, voice: Voice) => Reply,
  ) =>
  (ruleset: Ruleset, request: Request, language: Language) =>
    warned(worded(rule(ruleset, request), voiceOf(ruleset, language)), ruleset, request.board, language);

const resolveWith = (seed?: string) => (ruleset: Ruleset, request: RulingRequest) => {
  const table = setUp(ruleset, request.board);
  const patchTo = request.patch && patcherOf(asSent(request, 'board'), table.board);
  const ruling = resolveOn(ruleset, table, withDice(request, seed));
  return patchTo ? withPatch(ruling, patchTo) : ruling;
};

export const rulings = {
  resolve: (ruleset: Ruleset, request: RulingRequest, language: Language, seed?: string) =>
    answering(resolveWith(seed), wordedRuling)(ruleset, request, language),
  check: answering(check<Game>, wordedCheck),
  odds: answering(odds<Game>, wordedOdds),
  measure: answering(measure<Game>, wordedMeasurement),
  path: answering(findPath<Game>, wordedPath),
  legalActions: answering(legalActions<Game>, wordedActions),
  checkForce: (ruleset: Ruleset, request: ForceRequest, language: Language) =>
    wordedForceCheck(checkForce(ruleset, request), voiceOf(ruleset, language)),
  explain: (ruleset: Ruleset, request: ExplainRequest, language: Language) =>
    explainAbility(ruleset.language, request, language),
};
