/** Finds the request behind a recorded event, and has its command decide it again. */

import { read } from '../../input/reader.ts';
import { joined } from '../../input/wording.ts';
import { action, takeAction } from '../commands/action.ts';
import { answer, giveAnswer, withQuestionResumed } from '../commands/answer.ts';
import type { Context, PlayContext } from '../commands/command.ts';
import { correction } from '../commands/correction.ts';
import { force } from '../commands/force.ts';
import { result } from '../commands/result.ts';
import { withOpened } from '../commands/secrecy.ts';
import { takeback } from '../commands/takeback.ts';
import { finalScore, type GiveAnswer, timeOut, timeout } from '../commands/timeout.ts';
import { withdrawal } from '../commands/withdrawal.ts';
import { commitmentToAnswer } from '../envelope.ts';
import { refuseByStatus } from '../next-event.ts';
import type { Effects, Envelope, GameEvent, GameResult, GameState, OpenedAnswer } from '../record.ts';
import { Refusal } from '../refusal.ts';
import { revertOf } from '../reverts.ts';
import { type GameAction, GameAnswerSchema, gameActionSchema } from '../schemas/requests.ts';
import { readBoard } from '../stored-board.ts';
import { differenceBetween } from './difference.ts';
import { forceAgain } from './force-again.ts';

const COMMANDS = { action, answer, correction, result, takeback, withdrawal, timeout, force };

type Decided = GameEvent<keyof typeof COMMANDS>;

/** The game before an event, under that event's rules. */
export interface Earlier extends Pick<PlayContext, 'ruleset' | 'charter' | 'state'> {
  /** By `seq`: every envelope, and the game at each event that the game goes back to. */
  envelopes: ReadonlyMap<number, Envelope>;
  states: ReadonlyMap<number, GameState>;
}

export const isDecided = (event: GameEvent): event is Decided => Object.hasOwn(COMMANDS, event.type);

function wasSentAhead(opened: OpenedAnswer, { state, envelopes }: Earlier): boolean {
  const held = state.envelopes?.find(({ seq }) => seq === opened.seq);
  const commitments = envelopes.get(opened.seq)?.commitments;
  return Boolean(held && !held.overtaken.includes(opened.id) && commitments?.includes(commitmentToAnswer(opened)));
}

/** A side's result that stands at once agrees to a proposal, or else it is a concession. */
function resultAgain(context: Context, { by, payload }: GameEvent<'result'>): Effects {
  const stated: Partial<GameResult> = payload.result ?? payload.waiting?.proposed ?? {};
  if (by.role === 'server') return finalScore.decide(context, {});
  if (payload.scoreNow) return result.decide(context, { scoreNow: true, reason: stated.reason });
  const decided = result.decide(context, stated);
  if (by.side === undefined || !payload.result || !differenceBetween(payload.result, decided.result)) return decided;
  return result.decide(context, { concede: true, reason: payload.result.reason });
}

function correctionAgain(context: Context, { payload }: GameEvent<'correction'>): Effects {
  const { reason, revertTo, cancel, patch, corrected } = payload;
  if (revertTo !== undefined) return correction.decide(context, { reason, revertTo });
  return correction.decide(context, cancel ? { reason, cancel } : { reason, patch: patch?.slice(0, corrected) });
}

/** The recorded faces stand in for the dice, which have a check of their own. It throws what the command would. */
export function decideAgain(event: Decided, earlier: Earlier): Effects {
  const { ruleset, charter, state } = earlier;
  const { by } = event;
  const dice = (index: number) => (event.payload as Effects).rolls?.[index - state.dice]?.face ?? 1;
  const past = earlier.states.get(revertOf(event) ?? 0);
  const context = { ruleset, charter, state, by, dice, past, seed: '', envelopeKey: '' };
  const command = event.type === 'result' && by.role === 'server' ? finalScore : COMMANDS[event.type];
  if (!command.roles.some((role) => role === by.role)) throw new Refusal('forbidden', joined(`by.role: ${by.role}`));
  refuseByStatus(context, command);
  if (event.type === 'result') return resultAgain(context, event);
  if (event.type === 'correction') return correctionAgain(context, event);
  if (event.type === 'force') return forceAgain(context, event, earlier.envelopes);
  if (event.type === 'withdrawal') return withdrawal.decide(context, event.payload);
  if (event.type === 'takeback') {
    const { revertTo, waiting } = event.payload;
    return takeback.decide(context, { revertTo: revertTo ?? waiting?.takeback });
  }

  readBoard(ruleset, state.board);
  const { request = {}, opened = [] } = event.payload;
  const unsent = opened.findIndex((each) => !wasSentAhead(each, earlier));
  if (unsent >= 0) throw new Refusal('forbidden', joined(`/opened/${unsent}`));
  const answerAgain: GiveAnswer = (now, sent) =>
    giveAnswer({ ...now, state: withOpened(withQuestionResumed(state, sent), opened) }, sent);
  if (event.type === 'timeout') return timeOut(context, event.payload.expired, answerAgain);
  return event.type === 'action'
    ? takeAction(context, read(gameActionSchema(ruleset), request) as GameAction)
    : answerAgain(context, read(GameAnswerSchema, request));
}
