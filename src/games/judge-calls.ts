/** A call for a judge is open until a judge answers it, or its caller withdraws it. */
import type { Call, GameEvent } from './record.ts';

export const callsJudge = (event: GameEvent): boolean =>
  (event.type === 'note' && event.payload.kind === 'judge-call') ||
  (event.type === 'timeout' && event.payload.callsJudge === true);

export function callsAfter(calls: readonly Call[], event: GameEvent): readonly Call[] {
  const { seq, by } = event;
  const without = (answered?: number) => calls.filter((call) => call.seq !== answered);
  if (callsJudge(event)) return [...calls, { seq, side: by.side }];
  if (event.type === 'withdrawal') return without(event.payload.of);
  if (by.role !== 'judge') return calls;
  if (event.type === 'result' || event.type === 'seal') return [];
  if (event.type !== 'note') return calls;
  const { kind, replyTo } = event.payload;
  return kind === 'ruling' && replyTo === undefined ? [] : without(replyTo);
}
