/** The jobs that make a stored game's events. They store nothing. */
import type { Setup } from '../../engine/game.ts';
import type { Command } from '../../games/commands/command.ts';
import { fairDice } from '../../games/fair-dice.ts';
import { obey, openGame } from '../../games/next-event.ts';
import type { Author, GameEvent } from '../../games/record.ts';
import type { NewGame } from '../../games/schemas/requests.ts';
import { rulesetOf, rulesets } from '../../rulesets/index.ts';
import type { Situation } from '../../store/writer.ts';
import { BYTE_COST, type Job } from '../pool/job.ts';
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
  run: ({ rulesetId, by, body }) => openGame(rulesetOf(rulesetId), by, body),
};

const commands = new Map(rulesets.flatMap(writeRoutesOf).map(({ path, command }) => [path, command]));

export const decide: Job<{ situation: Situation; path: string; body: unknown; bodySize: number }, GameEvent> = {
  weigh: ({ situation, bodySize }) => weightOf(situation.game.state.board, bodySize),
  run({ situation: { game, ...situation }, path, body }) {
    const { charter, state, seed, bytes } = game;
    const dice = fairDice(seed, charter.id, state.nonces);
    const context = { ruleset: rulesetOf(charter.ruleset), charter, state, dice, seed, ...situation };
    return obey(context, commands.get(path) as Command<unknown>, body, bytes);
  },
};
