import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { sha256 } from '../games/chain.ts';
import type { Database } from '../store/database.ts';

export interface ApiKey {
  name: string;
  secret: string;
}

/** A key by its name, or a token by its id. A token may since have been replaced; only the database knows. */
export type Credential = { id: string } & ({ key: string; tokenId?: never } | { key?: never; tokenId: string });

const bearerIn = (authorization: string): string | undefined => /^\s*bearer\s+(\S+)\s*$/i.exec(authorization)?.[1];

/** Tells real credentials from others, without a query. */
export class Credentials {
  /** By the hash of the secret, so that the time of a look-up says nothing about it. */
  readonly #keyNames: Map<string, string>;
  readonly #database: Database;

  constructor(keys: readonly ApiKey[], database: Database) {
    this.#keyNames = new Map(keys.map(({ name, secret }) => [sha256(secret), name]));
    this.#database = database;
  }

  get hasKeys(): boolean {
    return this.#keyNames.size > 0;
  }

  /** Leaves it on the request, where the rate limit and the route's guard both find it. */
  identify(request: FastifyRequest): Credential | undefined {
    const credential = request.credential ?? this.#holderOf(secretIn(request));
    if (credential) request.credential = credential;
    return credential;
  }

  /** Each valid credential is a caller by itself, since a venue shares one address. The rest are known by address. */
  callerOf(request: FastifyRequest): string {
    request.caller ??= this.identify(request)?.id ?? `address:${normalizeIP(request.ip ?? '')}`;
    return request.caller;
  }

  #holderOf(secret: string | undefined): Credential | undefined {
    if (secret === undefined) return undefined;
    const key = this.#keyNames.get(sha256(secret));
    if (key !== undefined) return { id: `key:${key}`, key };
    const tokenId = this.#database.hasOpened ? this.#database.keyring.idOf(secret) : undefined;
    return tokenId === undefined ? undefined : { id: `token:${tokenId}`, tokenId };
  }
}

/** What a request presents: its bearer credential or, on a route that takes one, `?token=`. */
export function secretIn({ headers, query, routeOptions }: FastifyRequest): string | undefined {
  if (headers.authorization !== undefined) return bearerIn(headers.authorization);
  const { token } = query as { token?: unknown };
  return typeof token === 'string' && routeOptions.config.takesQueryToken ? token : undefined;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Kept, since a socket that has closed has no address. */
    caller?: string;
  }
  interface FastifyContextConfig {
    /** A browser's EventSource cannot send a header. */
    takesQueryToken?: boolean;
  }
}
