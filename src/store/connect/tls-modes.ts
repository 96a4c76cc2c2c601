/** Reads a URL's TLS settings as psql does. pg reads `require` as `verify-full`, and never tries a second way. */
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { Unfit } from '../failures.ts';

type Setting = (name: string) => string | undefined;

/** For each mode, whether to use TLS, in the order of trying. `no-verify` is pg's own. */
const MODES = new Map([
  ['disable', [false]],
  ['allow', [false, true]],
  ['prefer', [true, false]],
  ['require', [true]],
  ['verify-ca', [true]],
  ['verify-full', [true]],
  ['no-verify', [true]],
]);

/** What `?ssl=` stands for. */
const SHORTHANDS = new Map([
  ['true', 'require'],
  ['1', 'verify-full'],
  ['0', 'disable'],
  ['false', 'disable'],
]);

/** pg must not see these. Its `query_timeout` gives up on a statement and keeps the connection. */
const OURS = /^(ssl.*|uselibpqcompat|query_timeout)$/;

function tlsOptions(mode: string, setting: Setting): ConnectionOptions {
  const file = (name: string, usual: string) => {
    const path = setting(name) ?? join(homedir(), '.postgresql', usual);
    return existsSync(path) ? readFileSync(path) : undefined;
  };
  const root = setting('sslrootcert');
  const ca = root === 'system' ? undefined : file('sslrootcert', 'root.crt');
  const mustVerify = mode.startsWith('verify-') || root === 'system';
  if (mustVerify && root && root !== 'system' && !ca) throw new Unfit(`DATABASE_URL: there is no sslrootcert ${root}`);
  return {
    ca,
    crl: ca && file('sslcrl', 'root.crl'),
    cert: file('sslcert', 'postgresql.crt'),
    key: file('sslkey', 'postgresql.key'),
    passphrase: setting('sslpassword'),
    rejectUnauthorized: mustVerify || (ca !== undefined && mode !== 'no-verify'),
    // Anyone can get a certificate from a public authority, so without a root of one's own the name is checked too.
    ...(ca && mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}

/** The settings to connect with, in the order of trying. */
export function configsToTry(url: string): pg.ClientConfig[] {
  const [address, ...query] = url.split('?');
  const given = new URLSearchParams(query.join('?'));
  const setting: Setting = (name) => given.get(name) || process.env[`PG${name.toUpperCase()}`] || undefined;
  const shorthand = given.get('ssl');
  const mode =
    given.get('sslmode') ||
    (shorthand && (SHORTHANDS.get(shorthand) ?? shorthand)) ||
    setting('sslmode') ||
    (setting('sslrootcert') === 'system' ? 'verify-full' : 'prefer');
  const tries = MODES.get(mode);
  if (!tries) throw new Unfit(`DATABASE_URL: sslmode must be one of ${[...MODES.keys()].join(', ')}`);

  const connectionString = `${address}?${new URLSearchParams([...given].filter(([name]) => !OURS.test(name)))}`;
  const plain = { connectionString, ssl: false, sslnegotiation: 'postgres' } as const;
  const secure = (): pg.ClientConfig => ({
    connectionString,
    ssl: tlsOptions(mode, setting),
    sslnegotiation: setting('sslnegotiation') === 'direct' ? 'direct' : 'postgres',
    enableChannelBinding: given.get('channel_binding') === 'require',
  });
  const isUnixSocket = new pg.Client(plain).host.startsWith('/');
  return isUnixSocket ? [plain] : tries.map((usesTls) => (usesTls ? secure() : plain));
}

/** The server turned down these settings, by its rules or in the handshake. One that is merely down is no reason to drop TLS. */
export function isTurnedDown(error: unknown): boolean {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === '28000' || /SSL|certificate/i.test(message);
}
