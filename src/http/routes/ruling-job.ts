import type { Board } from '../../engine/game.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { NextStep } from '../../engine/schemas/replies.ts';
import { type Warned, withWarnings } from '../../present/warnings.ts';
import { BYTE_COST, type Job } from '../pool/job.ts';
import { routeFinder } from '../pool/rulesets.ts';
import { readBytes } from '../read-body-job.ts';
import { type ReplyFormat, type Written, written, writtenAnswer } from '../written.ts';
import { type RulingRoute, rulingRoutesOf } from './ruling-routes.ts';

export interface Call {
  rulesetId: string;
  path: string;
  bytes: Uint8Array;
  byteCost?: number;
  /** For a request that brings no dice. Were a second run to draw its own, faces that make more work would be rarer. */
  seed: string;
  replyFormat: ReplyFormat;
}

const routeOf = routeFinder(rulingRoutesOf);

function writtenReply(ruleset: Ruleset, route: RulingRoute, reply: unknown, replyFormat: ReplyFormat): Written {
  const { language } = replyFormat;
  const asText = () => route.asText(reply, { ruleset, language });
  if (route.media) return written(route.media, asText());
  return writtenAnswer(replyFormat, reply, () => withWarnings(asText(), reply as Warned, language));
}

/** Any route that takes a board or a definition, from the bytes of its request to those of its reply. */
export const rule: Job<Call, Written> = {
  weigh: ({ bytes, byteCost = BYTE_COST }) => bytes.length * byteCost,
  run({ rulesetId, path, bytes, seed, replyFormat }, rulesets) {
    const ruleset = rulesets.withId(rulesetId);
    const route = routeOf(ruleset, path);
    return writtenReply(
      ruleset,
      route,
      route.rule(ruleset, readBytes(route.outline ?? route.body, bytes), replyFormat.language, seed),
      replyFormat,
    );
  },
};

export interface CallInGame extends Omit<Call, 'bytes'> {
  board: Board;
  /** The rest of the request, which has been read. */
  question: object;
  /** Of the board and the question, in bytes. */
  size: number;
  halt?: NextStep;
}

/** The same on a stored game's board, which does not show that the game is over or waits for an answer. */
export const ruleInGame: Job<CallInGame, Written> = {
  weigh: ({ size, byteCost = BYTE_COST }) => size * byteCost,
  run({ rulesetId, path, board, question, halt, seed, replyFormat }, rulesets) {
    const ruleset = rulesets.withId(rulesetId);
    const route = routeOf(ruleset, path);
    const isMoot = path === 'legal-actions' && halt;
    const reply = isMoot
      ? { actions: [], moves: [], next: halt }
      : route.rule(ruleset, { ...question, board }, replyFormat.language, seed);
    return writtenReply(ruleset, route, reply, replyFormat);
  },
};
