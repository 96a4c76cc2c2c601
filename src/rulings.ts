/** The stateless answers, from a valid request to the API's JSON. The routes and the package's exports share them. */
import type { RulingRequest } from './engine/game.ts';
import { type LegalActionsRequest, legalActions } from './engine/legal-actions.ts';
import { type MeasureRequest, measure } from './engine/measure.ts';
import { odds } from './engine/odds/odds.ts';
import { findPath, type PathRequest } from './engine/path.ts';
import type { Language } from './engine/phrase.ts';
import { check, resolve } from './engine/resolve.ts';
import type { Ruleset } from './engine/ruleset.ts';
import {
  spokenActions,
  spokenCheck,
  spokenMeasurement,
  spokenOdds,
  spokenPath,
  spokenRuling,
} from './present/spoken.ts';
import { voiceOf } from './present/voice.ts';

/** A request without dice gets the `fresh` seed, or else one from the system's secure source. */
export function withDice<R extends Pick<RulingRequest, 'dice'>>(request: R, fresh?: string): R {
  const { seed, faces } = request.dice ?? {};
  return seed === undefined && !faces ? { ...request, dice: { seed: fresh ?? crypto.randomUUID() } } : request;
}

export const rulings = {
  resolve: (ruleset: Ruleset, request: RulingRequest, language: Language, seed?: string) =>
    spokenRuling(resolve(ruleset, withDice(request, seed)), voiceOf(ruleset, language)),
  check: (ruleset: Ruleset, request: RulingRequest, language: Language) =>
    spokenCheck(check(ruleset, request), voiceOf(ruleset, language)),
  odds: (ruleset: Ruleset, request: RulingRequest, language: Language) =>
    spokenOdds(odds(ruleset, request), voiceOf(ruleset, language)),
  measure: (ruleset: Ruleset, request: MeasureRequest, language: Language) =>
    spokenMeasurement(measure(ruleset, request), voiceOf(ruleset, language)),
  path: (ruleset: Ruleset, request: PathRequest, language: Language) =>
    spokenPath(findPath(ruleset, request), voiceOf(ruleset, language)),
  legalActions: (ruleset: Ruleset, request: LegalActionsRequest, language: Language) =>
    spokenActions(legalActions(ruleset, request), voiceOf(ruleset, language)),
};
