/** A game's room. Each side has its own share, and the judge a reserve beyond them, so nobody can fill it for another. */

import type { Change } from './announcements.ts';
import { GAME_LIMITS, MEBIBYTE } from './limits.ts';
import { isOffer } from './pending.ts';
import type { Account, GameEvent, GameState, Ledger, Ruled, Size } from './record.ts';
import { Refusal } from './refusal.ts';
import { sideIdsOf } from './stored-board.ts';

/** A game before an event. `bytes` is the size of its events so far. */
interface Filling {
  state: GameState;
  bytes: number;
}

/** No side has the empty id. */
const JUDGE = '';
const NOTHING: Size = { events: 0, bytes: 0 };
const MEASURES = ['events', 'bytes'] as const;

const accountOf = ({ ledger }: GameState, payer: string): Account =>
  ledger?.accounts.find((account) => account.payer === payer) ?? { payer, used: NOTHING, beyond: NOTHING };

/** The sides share equally what the judge has left. Events that no account holds, such as the first, count as the judge's. */
function isFull({ state, bytes }: Filling, payer: string): boolean {
  const total = { events: state.seq, bytes };
  const sides = sideIdsOf(state.board);
  return MEASURES.some((measure) => {
    const left = GAME_LIMITS[measure] - total[measure];
    if (payer === JUDGE) return left <= 0;
    const usedBy = (side: string) => accountOf(state, side).used[measure];
    return usedBy(payer) >= sides.reduce((sum, side) => sum + usedBy(side), left) / sides.length;
  });
}

/** The small events by which a game ends, or a judge comes to it. */
const isClosing = ({ pending }: GameState, event: GameEvent): boolean =>
  event.type === 'result' ||
  (event.type === 'answer' && pending?.proposed !== undefined) ||
  (event.type === 'note' && event.payload.kind === 'judge-call');

function canPay(game: Filling, payer: string, event: GameEvent): boolean {
  if (event.type === 'seal' || event.by.role === 'server' || !isFull(game, payer)) return true;
  const { beyond } = accountOf(game.state, payer);
  const reserve = payer === JUDGE ? GAME_LIMITS.judgesReserve : NOTHING;
  if (MEASURES.every((measure) => beyond[measure] < reserve[measure])) return true;
  return isClosing(game.state, event) && beyond.events < reserve.events + GAME_LIMITS.closingEvents;
}

/** Whoever raised a question pays for a side's answer to it, or asking would use up the other's share. */
function payerOf(game: Filling, event: GameEvent): string {
  const { pending, ledger } = game.state;
  const sender = event.by.side ?? JUDGE;
  const { envelope, request } = event.payload as Partial<Ruled>;
  const sendsAhead = envelope !== undefined || Object.keys(request?.choices ?? {}).length > 1;
  if (event.type === 'timeout') return ledger?.actor ?? JUDGE;
  if (event.type !== 'answer' || sender === JUDGE || sendsAhead) return sender;
  const asker = (isOffer(pending) ? ledger?.proposer : ledger?.actor) ?? sender;
  return canPay(game, asker, event) ? asker : sender;
}

export function refuseWhenFull(game: Filling, event: GameEvent): void {
  const payer = payerOf(game, event);
  if (canPay(game, payer, event)) return;
  const limit = {
    en: `${GAME_LIMITS.events} events or ${GAME_LIMITS.bytes / MEBIBYTE} MiB`,
    ru: `${GAME_LIMITS.events} событий или ${GAME_LIMITS.bytes / MEBIBYTE} МиБ`,
  };
  throw new Refusal(
    'game-full',
    payer === JUDGE
      ? {
          en: `The game has reached its limit of ${limit.en}, and the judge's reserve is spent. It takes only a result and a seal`,
          ru: `Игра достигла предела (${limit.ru}), и резерв судьи исчерпан. Она принимает только результат и печать`,
        }
      : {
          en: `This side has used its share of the game's ${limit.en}. It may only call a judge or settle a result, a few times`,
          ru: `Эта сторона израсходовала свою долю предела игры (${limit.ru}). Ей осталось лишь несколько раз вызвать судью или согласовать результат`,
        },
  );
}

export function ledgerAfter(game: Filling, { event, json }: Change): Ledger {
  const { ledger } = game.state;
  const payer = payerOf(game, event);
  const { used, beyond } = accountOf(game.state, payer);
  const size = Buffer.byteLength(json);
  const grown = ({ events, bytes }: Size) => ({ events: events + 1, bytes: bytes + size });
  const account = { payer, used: grown(used), beyond: isFull(game, payer) ? grown(beyond) : beyond };
  const isRevert = event.type === 'correction' && event.payload.revertTo !== undefined;
  const beginsAction = event.type === 'action' || (event.type === 'correction' && !game.state.pending?.interrupted);
  return {
    accounts: [...(ledger?.accounts ?? []).filter((other) => other.payer !== payer), account],
    actor: beginsAction ? payer : ledger?.actor,
    proposer: event.type === 'result' || event.type === 'takeback' || isRevert ? payer : ledger?.proposer,
  };
}
