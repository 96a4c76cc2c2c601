/** The API shows a token once, so the tab keeps those that it has seen. */
import type { GameSummary, HostingApi } from '../api/hosting.ts';
import type { Schemas } from '../api/types.ts';
import { keep, kept, useKept } from '../state/kept.ts';
import { freshSeed } from '../table/page-dice.ts';

export type SeatId = Schemas['NewToken'];
type Tokens = Partial<Record<string, string>>;

const storeOf = (gameId: string) => `tokens:${gameId}`;

export const keyOf = ({ role, side = '', label = '' }: SeatId): string => [role, side, label].filter(Boolean).join(':');

export const useToken = (gameId: string, seat: SeatId) => useKept<Tokens>(storeOf(gameId), {})[0][keyOf(seat)];

function keepToken(gameId: string, seat: SeatId, token?: string): void {
  keep(storeOf(gameId), { ...kept<Tokens>(storeOf(gameId)), [keyOf(seat)]: token });
}

export function keepFirstTokens(gameId: string, { sides, judge, spectator }: Schemas['Tokens']): void {
  for (const [side, token] of Object.entries(sides)) keepToken(gameId, { role: 'side', side }, String(token));
  keepToken(gameId, { role: 'judge' }, judge);
  keepToken(gameId, { role: 'spectator' }, spectator);
}

/** The seat's old token is forgotten first: it may be dead even if the reply is lost. */
export async function issueToken(api: HostingApi, game: GameSummary, seat: SeatId): Promise<string> {
  keepToken(game.id, seat, undefined);
  const token = await api.issueToken(game, seat);
  keepToken(game.id, seat, token);
  return token;
}

/** A judge's token under this tab's own label, so that it ends no other judge's. */
export async function ownJudgeToken(api: HostingApi, game: GameSummary, title: string): Promise<string> {
  const seat: SeatId = { role: 'judge', label: kept('host-label') ?? `${title} ${freshSeed().slice(-4)}` };
  keep('host-label', seat.label);
  return kept<Tokens>(storeOf(game.id))?.[keyOf(seat)] ?? issueToken(api, game, seat);
}
