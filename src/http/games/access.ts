/** Who is let in. A stranger is told so before anything else, and learns nothing more from a refusal. */

import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Ruleset } from '../../engine/ruleset.ts';
import { sidesOf } from '../../engine/table/table.ts';
import { canonical, refuseUnrecordable, sha256 } from '../../games/chain.ts';
import { cancelOutdated, outdatedAction } from '../../games/next-event.ts';
import type { Recipient } from '../../games/present/worded.ts';
import type { Author, Revert, Role } from '../../games/record.ts';
import { undoneBy } from '../../games/reverts.ts';
import { joined, joinedBy } from '../../input/wording.ts';
import type { BulkReader } from '../../store/bulk-reader.ts';
import { commit } from '../../store/commit.ts';
import type { Database } from '../../store/database.ts';
import { type Found, findGame } from '../../store/games.ts';
import type { RetryKey } from '../../store/retries.ts';
import type { Admission, Writer } from '../../store/writer.ts';
import { type Credential, type Credentials, secretIn } from '../credentials.ts';
import type { HubCalls } from '../hub/hub.ts';
import type { Metrics } from '../metrics.ts';
import { Problem } from '../problems.ts';

/** What the routes of stored games work with. */
export interface GameServices {
  database: Database;
  credentials: Credentials;
  metrics: Metrics;
  hub: HubCalls;
  writer: Writer;
  bulk: BulkReader;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Each is set by the route's guard. */
    credential: Credential;
    admission: Admission;
  }
}

const GAME_ID = /^[0-9a-f-]{36}$/;
const ROLE_NAMES = {
  side: { en: "a side's token", ru: 'токен стороны' },
  judge: { en: "the judge's token or the key", ru: 'токен судьи или ключ' },
  spectator: { en: "a spectator's token", ru: 'токен зрителя' },
};

const replaced = () =>
  new Problem('unauthorized', {
    en: 'This token has been replaced. The judge has the new one',
    ru: 'Этот токен заменён. Новый — у судьи',
  });

export function authenticate({ database, credentials }: GameServices) {
  return async (request: FastifyRequest, reply: FastifyReply) => {
    reply.header('cache-control', 'no-store');
    if (!database.hasOpened) await database.ping();
    if (credentials.identify(request)) return;
    const cause =
      secretIn(request) === undefined
        ? {
            en: 'Send "Authorization: Bearer" with an API key or a game token',
            ru: 'Передайте "Authorization: Bearer" с ключом API или токеном игры',
          }
        : { en: 'This is no valid API key or game token', ru: 'Это не действующий ключ API и не токен игры' };
    throw new Problem(
      'unauthorized',
      credentials.hasKeys
        ? cause
        : joined(cause, {
            en: '. This server has no keys: set UMPIRE_API_KEYS=name=secret',
            ru: '. На этом сервере нет ключей: задайте UMPIRE_API_KEYS=имя=секрет',
          }),
    );
  };
}

function retryIdOf({ headers, routeOptions, params, credential, method }: FastifyRequest): string | undefined {
  const key = headers['idempotency-key'];
  if (typeof key !== 'string' || method !== 'POST') return undefined;
  return sha256(JSON.stringify([credential.id, routeOptions.url, params, key.replace(/^"(.*)"$/, '$1')]));
}

/** Also refuses a body that could not go into the record. */
export function retryKeyOf(request: FastifyRequest): RetryKey | undefined {
  refuseUnrecordable(request.body);
  const id = retryIdOf(request);
  return id === undefined ? undefined : { id, fingerprint: sha256(canonical(request.body)) };
}

/** The hooks of a route that takes only an API key. */
export function keysOnly(services: GameServices) {
  const preValidation = async ({ credential: { tokenId } }: FastifyRequest) => {
    if (tokenId === undefined) return;
    const { holder } = await findGame(services.database, { gameId: '', tokenId });
    throw holder
      ? new Problem('forbidden', {
          en: 'This takes an API key, not a game token',
          ru: 'Здесь нужен ключ API, а не токен игры',
        })
      : replaced();
  };
  return { onRequest: authenticate(services), preValidation };
}

/** The name of the API key, on a route that takes only those. */
export const keyNameOf = ({ credential }: FastifyRequest): string => credential.key ?? '';

function authorOf({ key }: Credential, { game, holder }: Found): Author | undefined {
  if (key !== undefined) return key === game?.owner ? { role: 'judge', key } : undefined;
  if (!holder) throw replaced();
  const { gameId, role, side, label } = holder;
  return gameId === game?.charter.id ? { role, ...(side && { side }), ...(label && { label }) } : undefined;
}

/** Reads the game of a request, unless its credential has none of these roles there. */
export async function admit(
  services: GameServices,
  ruleset: Ruleset,
  roles: readonly string[],
  request: FastifyRequest,
): Promise<Admission> {
  const { credential } = request;
  const { id } = request.params as { id: string };
  const lookup = { gameId: GAME_ID.test(id) ? id : '', tokenId: credential.tokenId, retryId: retryIdOf(request) };
  const found = await findGame(services.database, lookup);
  const { game, first } = found;
  const by = authorOf(credential, found);
  if (!by || game?.charter.ruleset !== ruleset.id) {
    throw new Problem('not-found', {
      en: `This credential has no ${ruleset.name} game with that id`,
      ru: `У этого ключа или токена нет игры ${ruleset.name} с таким id`,
    });
  }
  // A URL ends up in logs and histories, so only the token that can change nothing may be in one.
  const allowed = (request.headers.authorization === undefined ? ['spectator'] : roles) as readonly Role[];
  if (!allowed.some((role) => role === by.role)) {
    throw new Problem(
      'forbidden',
      joined(
        { en: 'This takes ', ru: 'Здесь нужен ' },
        joinedBy(
          { en: ', or ', ru: ' либо ' },
          allowed.map((role) => ROLE_NAMES[role]),
        ),
      ),
    );
  }
  if (outdatedAction(ruleset, game.state) === undefined) return { game, first, by };
  const cancellation = cancelOutdated(ruleset, game.state, await services.database.instantFor([game.state]));
  if (cancellation) await commit(services.database, game, cancellation);
  return admit(services, ruleset, roles, request);
}

export const recipientOf = (
  { database }: GameServices,
  gameId: string,
  by: Author,
  reverts: readonly Revert[] = [],
): Recipient => ({
  by,
  undoneBy: undoneBy(reverts),
  envelopeKey: database.keyring.envelopeKeyOf(gameId),
});

/** The hooks of a route under one game. */
export function gameGuard(services: GameServices, ruleset: Ruleset, roles: readonly Role[]) {
  const preValidation = async (request: FastifyRequest) => {
    request.admission = await admit(services, ruleset, roles, request);
  };
  return { onRequest: authenticate(services), preValidation };
}

/** The game that the guard read. A request lives as long as its reader likes, so it lets go of the game, board and all. */
export function takeGame(request: FastifyRequest): Admission['game'] {
  const { game } = request.admission;
  request.setDecorator('admission', undefined);
  return game;
}

/** All that a read of the record needs of the game. */
export function takeRecord(request: FastifyRequest) {
  const { charter, state } = takeGame(request);
  return { id: charter.id, seq: state.seq, reverts: state.reverts, sides: sidesOf(state.board) };
}
