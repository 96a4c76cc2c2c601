/** The jobs that make a stored game's events. They store nothing. */

import type { Setup } from '../../engine/game.ts';
import type { Command } from '../../games/commands/command.ts';
import { fairDice } from '../../games/fair-dice.ts';
import { obey, openGame } from '../../games/next-event.ts';
import type { Author, GameEvent } from '../../games/record.ts';
import type { NewGame } from '../../games/schemas/requests.ts';
import type { Situation } from '../../store/writer.ts';
import { BYTE_COST, type Job } from '../pool/job.ts';
import { routeFinder } from '../pool/rulesets.ts';
import { writeRoutesOf } from './write-routes.ts';

/** The weight of setting up and comparing one model, and one piece of terrain. */
const MODEL_COST = 1500;
const PIECE_COST = 1500;

const weightOf = ({ models, terrain = [] }: Setup, bodySize: number) =>
  models.length * MODEL_COST + terrain.length * PIECE_COST + bodySize * BYTE_COST;

export const open: Job<
  { rulesetId: string; by: Author; body: NewGame; bodySize: number },
  ReturnType<typeof openGame>
> = {
  weigh: ({ body, bodySize }) => weightOf(body.board, bodySize),
  run: ({ rulesetId, by, body }, rulesets) => openGame(rulesets.withId(rulesetId), by, body),
};

const routeOf = routeFinder(writeRoutesOf);

export const decide: Job<{ situation: Situation; path: string; body: unknown; bodySize: number }, GameEvent> = {
  weigh: ({ situation, bodySize }) => weightOf(situation.game.state.board, bodySize),
  run({ situation: { game, ...situation }, path, body }, rulesets) {
    const { charter, state, seed, bytes } = game;
    const dice = fairDice(seed, charter.id, state.nonces);
    const context = { ruleset: rulesets.withId(charter.ruleset), charter, state, dice, seed, ...situation };
    return obey(context, routeOf(context.ruleset, path).command as Command<unknown>, body, bytes);
  },
};
