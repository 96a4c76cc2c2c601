import { randomBytes } from 'node:crypto';
import { unknownId } from '../engine/judging/ids.ts';
import { sidesOf } from '../engine/table/table.ts';
import { GAME_LIMITS } from '../games/limits.ts';
import { Refusal } from '../games/refusal.ts';
import type { NewToken } from '../games/schemas/requests.ts';
import { REQUIRED } from '../input/details.ts';
import { invalidField, refuse } from '../input/input-error.ts';
import type { Database } from './database.ts';
import type { StoredGame } from './games.ts';
import type { Token } from './generated/client.ts';
import { onlyOnce, type RetryKey } from './retries.ts';

export type Holder = Omit<Token, 'gameId'>;

export const newHolder = ({ role, side = '', label = '' }: NewToken): Holder => ({
  id: randomBytes(16).toString('hex'),
  role,
  side,
  label,
});

export const isTokenLive = async (database: Database, id: string): Promise<boolean> =>
  (await database.run((prisma) => prisma.token.count({ where: { id } }))) > 0;

function refuseWrongSide({ state }: StoredGame, { role, side }: NewToken): void {
  if ((role === 'side') !== (side !== undefined)) {
    throw invalidField(
      'invalid-request',
      '/side',
      role === 'side' ? REQUIRED : { en: 'goes only with the role "side"', ru: 'указывается только для роли "side"' },
    );
  }
  refuse('unknown-id', unknownId(side, sidesOf(state.board), '/side', 'side'));
}

/** Gives the seat with this role, side and label a new token id, which ends the one before. */
export function issueToken(database: Database, game: StoredGame, request: NewToken, key?: RetryKey): Promise<Holder> {
  const issue = async () => {
    refuseWrongSide(game, request);
    const gameId = game.charter.id;
    const holder = newHolder(request);
    const { id, ...seat } = holder;
    const others = await database.run((prisma) => prisma.token.count({ where: { gameId, NOT: seat } }));
    if (others >= GAME_LIMITS.tokens)
      throw new Refusal('game-full', {
        en: `A game has at most ${GAME_LIMITS.tokens} tokens`,
        ru: `Токенов у игры может быть не больше ${GAME_LIMITS.tokens}`,
      });
    const remembered = key && { ...key, gameId, seq: game.state.seq, issued: JSON.stringify([holder]) };
    await database.run((prisma) =>
      prisma.$transaction([
        ...(remembered ? [prisma.idempotencyKey.create({ data: remembered })] : []),
        prisma.token.upsert({
          where: { gameId_role_side_label: { gameId, ...seat } },
          create: { gameId, ...holder },
          update: { id },
        }),
      ]),
    );
    database.changes.publish(gameId);
    return holder;
  };
  return onlyOnce(database, key, issue, ({ issued }) => JSON.parse(issued ?? '[]')[0]);
}
