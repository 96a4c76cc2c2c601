/** The jobs that make a stored game's events. They store nothing. */

import type { Setup } from '../../engine/game.ts';
import type { Change } from '../../games/announcements.ts';
import type { Due } from '../../games/clock/alarm.ts';
import type { Instant } from '../../games/clock/reading.ts';
import type { Command, Context } from '../../games/commands/command.ts';
import { fairDice } from '../../games/fair-dice.ts';
import { openGame, runCommand, runDueClock } from '../../games/next-event.ts';
import type { Author } from '../../games/record.ts';
import type { NewGame } from '../../games/schemas/requests.ts';
import type { Situation } from '../../store/writer.ts';
import { BYTE_COST, type Job } from '../pool/job.ts';
import { type Rulesets, routeFinder } from '../pool/rulesets.ts';
import { writeRoutesOf } from './write-routes.ts';

/** The weight of setting up and comparing one model, and one piece of terrain. */
const MODEL_COST = 1500;
const PIECE_COST = 1500;

const weightOf = ({ models = [], terrain = [] }: Partial<Setup>, bodySize: number) =>
  models.length * MODEL_COST + terrain.length * PIECE_COST + bodySize * BYTE_COST;

export const open: Job<
  { rulesetId: string; by: Author; body: NewGame; bodySize: number; instant?: Instant },
  ReturnType<typeof openGame>
> = {
  weigh: ({ body, bodySize }) => weightOf(body.board ?? {}, bodySize),
  run: ({ rulesetId, by, body, instant }, rulesets) => openGame(rulesets.withId(rulesetId), by, body, instant),
};

const routeOf = routeFinder(writeRoutesOf);

function contextOf({ game: { charter, state, seed }, ...situation }: Situation, rulesets: Rulesets): Context {
  const dice = fairDice(seed, charter.id, state.nonces);
  return { ruleset: rulesets.withId(charter.ruleset), charter, state, dice, seed, ...situation };
}

export const decide: Job<{ situation: Situation; path: string; body: unknown; bodySize: number }, Change> = {
  weigh: ({ situation, bodySize }) => weightOf(situation.game.state.board, bodySize),
  run({ situation, path, body }, rulesets) {
    const context = contextOf(situation, rulesets);
    return runCommand(context, routeOf(context.ruleset, path).command as Command<unknown>, body, situation.game.bytes);
  },
};

export const timeOut: Job<{ situation: Situation; due: Due }, Change> = {
  weigh: ({ situation }) => weightOf(situation.game.state.board, 0),
  run: ({ situation, due }, rulesets) => runDueClock(contextOf(situation, rulesets), due, situation.game.bytes),
};
