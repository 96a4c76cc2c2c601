/** What the server does when a clock runs out. Where it cannot settle the matter fairly, it calls a judge. */
import { InputError } from '../../input/input-error.ts';
import { sidesAsked } from '../awaited.ts';
import { canBeScored } from '../clock/alarm.ts';
import { questionAboutAction } from '../pending.ts';
import type { Expiry, GameState, Payloads, Ruled, Waiting } from '../record.ts';
import { Refusal } from '../refusal.ts';
import type { GameAnswer } from '../schemas/requests.ts';
import { sideIdsOf } from '../stored-board.ts';
import { answer } from './answer.ts';
import type { Command, Context } from './command.ts';
import { scoredNow } from './result.ts';

type Timeout = Payloads['timeout'];

function outOfTime({ clock, board }: GameState): Timeout {
  const running = clock?.sides?.filter(({ isRunning }) => isRunning) ?? [];
  const least = Math.min(...running.map(({ leftMs }) => leftMs));
  const sides = running.filter(({ leftMs }) => leftMs === least).map(({ side }) => side);
  const [winner, ...others] = sideIdsOf(board).filter((side) => !sides.includes(side));
  const isLost = clock?.whenOut !== 'judge' && winner !== undefined && others.length === 0;
  return { expired: 'sideSeconds', sides, ...(isLost ? { result: { winner, reason: 'time' } } : { callsJudge: true }) };
}

function usualAnswer(to: number, { need: { type, id, default: usual } }: Waiting): GameAnswer | undefined {
  if (type === 'consent') return { to, accept: false };
  return type === 'choice' && id !== undefined && usual ? { to, choices: { [id]: usual } } : undefined;
}

export type GiveAnswer = (context: Context, request: GameAnswer) => Ruled;

function unanswered(context: Context, giveAnswer: GiveAnswer): Timeout {
  const pending = context.state.pending as NonNullable<GameState['pending']>;
  const question = questionAboutAction(pending) ?? pending;
  const request = usualAnswer(pending.askedAt ?? pending.seq, question);
  const timeout = { expired: 'answerSeconds', sides: sidesAsked(question) } as const;
  try {
    if (request) return { ...timeout, ...giveAnswer(context, request) };
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof InputError)) throw error;
  }
  return { ...timeout, callsJudge: true };
}

export function timeOut(context: Context, expired: Expiry, giveAnswer: GiveAnswer): Timeout {
  if (expired === 'sideSeconds') return outOfTime(context.state);
  if (expired === 'answerSeconds') return unanswered(context, giveAnswer);
  return canBeScored(context.state) ? { expired } : { expired, callsJudge: true };
}

export const timeout: Command<{ expired: Expiry }, 'timeout'> = {
  type: 'timeout',
  roles: ['server'],
  opensEnvelopes: true,
  decide: (context, { expired }) => timeOut(context, expired, answer.decide),
};

/** Follows the round in which time was called. */
export const finalScore: Command<object, 'result'> = {
  type: 'result',
  roles: ['server'],
  decide: (context) => ({ result: scoredNow(context, 'time'), scoreNow: true }),
};
