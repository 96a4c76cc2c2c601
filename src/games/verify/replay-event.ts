/** Gives one recorded event to the command that made it, and compares what comes out. */
import type { Phrase } from '../../engine/phrase.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { read } from '../../input/reader.ts';
import { takeAction } from '../commands/action.ts';
import { giveAnswer } from '../commands/answer.ts';
import { PLAYERS, type Scene } from '../commands/command.ts';
import type { GameEvent, GameState, Ruled } from '../record.ts';
import { Refusal } from '../refusal.ts';
import { type GameAction, GameAnswerSchema, gameActionSchema } from '../schemas/requests.ts';
import { tell } from '../sentences/tell.ts';
import { stateAfter } from '../state.ts';
import { readBoard } from '../stored-board.ts';
import { type Difference, differenceBetween } from './difference.ts';
import { dieFacts, factsOf } from './facts.ts';

type Replayable = GameEvent<'action' | 'answer'>;

const MOST_SHOWN = 200;

/** The reader compiles each schema object once and keeps it, so these are made once too. */
const actionSchemas = new WeakMap<Ruleset, ReturnType<typeof gameActionSchema>>();

function readAction(ruleset: Ruleset, request: object): GameAction {
  const schema = actionSchemas.get(ruleset) ?? gameActionSchema(ruleset);
  actionSchemas.set(ruleset, schema);
  return read(schema, request) as GameAction;
}

function decideAgain(scene: Scene, { type, payload: { request } }: Replayable): Ruled {
  readBoard(scene.ruleset, scene.state.board);
  return type === 'action'
    ? takeAction(scene, readAction(scene.ruleset, request))
    : giveAnswer(scene, read(GameAnswerSchema, request));
}

/** Where an action outgrows its work limit differs between releases. It must have drawn the right dice, and done no more. */
function differenceInStall({ rolls = [], patch, result, waiting }: Ruled, replayed: Ruled): Difference | undefined {
  const { proposed, interrupted } = waiting ?? {};
  const drawn = replayed.rolls?.slice(0, Math.max(1, rolls.length)).map(dieFacts);
  return differenceBetween({ rolls: rolls.map(dieFacts), patch, result, proposed, interrupted }, { rolls: drawn });
}

function differenceIn(event: Replayable, after: GameState, scene: Scene): Difference | undefined {
  const replayed = decideAgain(scene, event);
  if (event.payload.waiting?.need.type === 'judge') return differenceInStall(event.payload, replayed);
  const twin = { ...event, payload: { ...replayed, rulesetVersion: scene.ruleset.version } };
  const twinAfter = stateAfter(scene.state, twin);
  return differenceBetween(
    { ...factsOf(event, after), board: after.board },
    { ...factsOf(twin, twinAfter), board: twinAfter.board },
  );
}

const shown = (value: unknown) => (JSON.stringify(value) ?? '—').slice(0, MOST_SHOWN);

function causeOf(error: unknown): string {
  const broken = error instanceof Refusal ? error.violations.map(({ rule }) => rule) : [];
  return broken.length > 0 ? broken.join(', ') : (error as Error).message.slice(0, MOST_SHOWN);
}

/** What is wrong with an event, if anything. Its recorded faces stand in for the dice, which have a check of their own. */
export function faultInReplay(
  event: Replayable,
  after: GameState,
  game: Pick<Scene, 'ruleset' | 'charter' | 'state'>,
): Phrase | undefined {
  const { seq, by, payload } = event;
  if (!PLAYERS.some((role) => role === by.role) || (by.role === 'side') !== (by.side !== undefined))
    return tell.rulingBroken(seq);
  const dice = (index: number) => payload.rolls?.[index - game.state.dice]?.face ?? 1;
  try {
    const { pointer, recorded, replayed } = differenceIn(event, after, { ...game, by, dice }) ?? {};
    return pointer === undefined
      ? undefined
      : tell.rulingDiffers(seq, shown(pointer), shown(recorded), shown(replayed));
  } catch (error) {
    return tell.replayRefused(seq, causeOf(error));
  }
}
