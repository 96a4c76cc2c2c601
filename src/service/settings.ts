/** The environment, read once. Each mistake is one line that names the variable, and never repeats a secret. */
import { isIP } from 'node:net';
import type { ApiKey } from '../http/credentials.ts';
import { quote } from '../input/input-error.ts';
import type { Receiver } from '../store/webhooks/sender.ts';
import { CliError } from './cli-error.ts';

/** The name of the key that is made when none is set. */
export const DEFAULT_KEY_NAME = 'default';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
/** Their connections stay within the hundred that PostgreSQL allows by default. */
const MOST_PROCESSES = 16;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

type Refuse = (cause: string) => never;
type Parse<T> = (text: string, refuse: Refuse) => T;

const anyText: Parse<string> = (text) => text;

const wholeNumber =
  (least: number, most: number): Parse<number> =>
  (text, refuse) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? Number(text)
      : refuse(`must be a whole number from ${least} to ${most}, not ${quote(text)}`);

const processesOn =
  (databaseUrl: string | undefined): Parse<number> =>
  (text, refuse) => {
    const count = wholeNumber(1, MOST_PROCESSES)(text, refuse);
    return count === 1 || databaseUrl
      ? count
      : refuse('must be 1 with the embedded database, which only one process can open. Set DATABASE_URL to use more');
  };

const logLevel: Parse<string> = (text, refuse) =>
  LOG_LEVELS.includes(text.toLowerCase())
    ? text.toLowerCase()
    : refuse(`must be one of ${LOG_LEVELS.join(', ')}, not ${quote(text)}`);

const entriesOf = (text: string) =>
  text
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);

const databaseUrl: Parse<string> = (text, refuse) => {
  // A URL for a Unix socket has no host, which pg allows.
  const url = text.replace('@/', '@localhost/');
  if (!/^postgres(ql)?:\/\//.test(text) || !URL.canParse(url))
    refuse('must look like postgresql://user:password@host:5432/database');
  const schema = new URL(url).searchParams.get('schema') ?? 'public';
  return schema === 'public'
    ? text
    : refuse('cannot name a schema other than "public"; put it on the search_path of the role');
};

const apiKeys: Parse<ApiKey[]> = (text, refuse) => {
  const keys = entriesOf(text).map((entry, index) => {
    const [, name, secret] = /^([\p{L}\p{N}_.-]{1,64})\s*=\s*([!-~]+)$/u.exec(entry) ?? [];
    return name && secret
      ? { name, secret }
      : refuse(`must be name=secret pairs, with ASCII secrets and no spaces; entry ${index + 1} is not`);
  });
  return new Set(keys.map(({ secret }) => secret)).size === keys.length ? keys : refuse('gives one secret twice');
};

const receiversFor =
  (keyNames: string[]): Parse<Receiver[]> =>
  (text, refuse) => {
    const receivers = entriesOf(text).map((entry, index) => {
      const [, owner = '', url = '', secret = ''] =
        /^([^=\s]+)\s*=\s*(https?:\/\/\S+?)\s*\|\s*(\S+)$/.exec(entry) ?? [];
      if (!URL.canParse(url)) refuse(`must be name=https://url|whsec_secret entries; entry ${index + 1} is not`);
      if (new URL(url).username || new URL(url).password)
        refuse(`has a user or password in the URL of entry ${index + 1}; the signature does that job`);
      if (!/^(whsec_)?(?=.{4})([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/.test(secret)) {
        refuse(`needs a base64 secret in entry ${index + 1}, such as whsec_$(openssl rand -base64 32)`);
      }
      return keyNames.includes(owner)
        ? { owner, url, secret }
        : refuse(`names ${quote(owner)}, which is not a key of UMPIRE_API_KEYS`);
    });
    return new Set(receivers.map(({ owner }) => owner)).size === receivers.length
      ? receivers
      : refuse('names one key twice');
  };

function isNetwork(entry: string): boolean {
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(entry) ?? [];
  return NAMED_NETWORKS.includes(entry) || (isIP(address) > 0 && Number(bits ?? 0) <= (isIP(address) === 4 ? 32 : 128));
}

const proxies: Parse<boolean | string[]> = (text, refuse) => {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return entriesOf(text).every(isNetwork)
    ? entriesOf(text)
    : refuse(`must list addresses or ranges, such as 10.0.0.0/8, not ${quote(text)}`);
};

export function readSettings(env: NodeJS.ProcessEnv) {
  /** An empty variable is an unset one, as Compose leaves it. */
  const setting = <T>(name: string, parse: Parse<T>): T | undefined => {
    const text = env[name]?.trim();
    const refuse: Refuse = (cause) => {
      throw new CliError(`${name} ${cause}`);
    };
    return text ? parse(text, refuse) : undefined;
  };
  const url = setting('DATABASE_URL', databaseUrl);
  const keys = setting('UMPIRE_API_KEYS', apiKeys) ?? [];
  const keyNames = keys.length > 0 || url ? keys.map(({ name }) => name) : [DEFAULT_KEY_NAME];
  return {
    host: setting('HOST', anyText) ?? '127.0.0.1',
    port: setting('PORT', wholeNumber(0, 65_535)) ?? 3000,
    databaseUrl: url,
    dataFolder: setting('UMPIRE_DATA_DIR', anyText) ?? '.umpire',
    apiKeys: keys,
    secret: setting('UMPIRE_SECRET', anyText),
    receivers: setting('UMPIRE_WEBHOOKS', receiversFor(keyNames)) ?? [],
    rateLimit: setting('UMPIRE_RATE_LIMIT', wholeNumber(0, 1e9)) ?? 6000,
    trustProxy: setting('UMPIRE_TRUST_PROXY', proxies),
    clientTimeout: setting('UMPIRE_CLIENT_TIMEOUT', wholeNumber(1, 3600)),
    processes: setting('UMPIRE_PROCESSES', processesOn(url)) ?? 1,
    workers: setting('UMPIRE_WORKERS', wholeNumber(1, 64)),
    databaseTimeout: setting('UMPIRE_DATABASE_TIMEOUT', wholeNumber(1, 3600)),
    logLevel: setting('UMPIRE_LOG_LEVEL', logLevel) ?? 'info',
  };
}

export type Settings = ReturnType<typeof readSettings>;
