/** Plays an export again: its patches, and under the running rules its actions. */
import type { Ruleset } from '../../engine/ruleset.ts';
import { read } from '../../input/reader.ts';
import { canonical } from '../chain.ts';
import { takeAction } from '../commands/action.ts';
import { giveAnswer } from '../commands/answer.ts';
import { PLAYERS, type Scene } from '../commands/command.ts';
import { exportedGame, type GameExport } from '../export.ts';
import { eachInTurn } from '../in-turn.ts';
import type { GameEvent } from '../record.ts';
import { type GameAction, GameAnswerSchema, gameActionSchema } from '../schemas/requests.ts';
import { tell } from '../sentences/tell.ts';
import { firstState, stateAfter } from '../state.ts';
import { readBoard } from '../stored-board.ts';
import { type Finding, failed, passed, unchecked } from './finding.ts';
import { charterIn } from './record-checks.ts';

/** The reader compiles each schema object once and keeps it, so these are made once too. */
const actionSchemas = new WeakMap<Ruleset, ReturnType<typeof gameActionSchema>>();

function readAction(ruleset: Ruleset, request: object): GameAction {
  const schema = actionSchemas.get(ruleset) ?? gameActionSchema(ruleset);
  actionSchemas.set(ruleset, schema);
  return read(schema, request) as GameAction;
}

/** The recorded faces stand in for the dice, which have a check of their own. */
function replaysAlike(
  event: GameEvent<'action' | 'answer'>,
  game: Pick<Scene, 'ruleset' | 'charter' | 'state'>,
): boolean {
  const { ruleset, state } = game;
  const { rulesetVersion: _, ...recorded } = event.payload;
  const { by } = event;
  if (!PLAYERS.some((role) => role === by.role) || (by.role === 'side') !== (by.side !== undefined)) return false;
  const scene = { ...game, by, dice: (index: number) => recorded.rolls?.[index - state.dice]?.face ?? 1 };
  try {
    readBoard(ruleset, state.board);
    const replayed =
      event.type === 'action'
        ? takeAction(scene, readAction(ruleset, recorded.request))
        : giveAnswer(scene, read(GameAnswerSchema, recorded.request));
    return canonical(JSON.parse(JSON.stringify(replayed))) === canonical(recorded);
  } catch {
    return false;
  }
}

/** It gives up, unchecked, at the `deadline` on the clock of `performance.now`. */
export async function replay(
  file: GameExport,
  rulesets: readonly Ruleset[],
  deadline: number,
): Promise<{ board: Finding; rulings: Finding }> {
  const { id, ruleset: rulesetId, diceMode, commitment, ref, meta } = charterIn(file);
  const charter = { id, ruleset: rulesetId, diceMode, commitment, ref, meta };
  const ruleset = rulesets.find((known) => known.id === rulesetId);
  const [first, ...later] = file.events;
  let state = firstState(first as GameEvent<'created'>);
  let [replayed, skipped] = [0, 0];
  let forged: Finding | undefined;

  for await (const event of eachInTurn(later)) {
    const { seq } = event;
    if (performance.now() > deadline) {
      return { board: unchecked(tell.tooLongUntrusted()), rulings: forged ?? unchecked(tell.tooLongUntrusted()) };
    }
    if (!forged && (event.type === 'action' || event.type === 'answer')) {
      if (ruleset?.version !== event.payload.rulesetVersion) skipped++;
      else if (replaysAlike(event, { ruleset, charter, state })) replayed++;
      else forged = failed(tell.rulingBroken(seq), seq);
    }
    try {
      state = stateAfter(state, event);
    } catch {
      return { board: failed(tell.patchBroken(seq), seq), rulings: forged ?? unchecked(tell.unreadable()) };
    }
  }
  const isRebuilt = canonical(exportedGame(charter, state)) === canonical(file.game);
  return {
    board: isRebuilt ? passed(tell.boardHolds()) : failed(tell.boardBroken()),
    rulings: forged ?? (skipped > 0 ? unchecked(tell.otherVersion(skipped)) : passed(tell.rulingsHold(replayed))),
  };
}
