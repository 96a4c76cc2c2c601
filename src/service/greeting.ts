/** What a server says once, when it listens. */
import { safeText } from '../present/safe-text.ts';
import type { Log } from '../store/database.ts';
import { VERSION } from '../version.ts';
import type { folderKey } from './data-folder.ts';
import type { Settings } from './settings.ts';

const SHORT_SECRET = 16;
const FIRST_QUESTION = '/v1/dark-age/ask/attack?as=8&df=4&distance=10&cover=light&aim';

type FolderKey = ReturnType<typeof folderKey>;

const aboutKey = ({ isNew, file, secret }: FolderKey) =>
  isNew
    ? [`The API key for stored games, kept in ${file}:`, `  ${secret}`]
    : [`The API key for stored games is in ${file}`];

function warnOfWeakSettings({ apiKeys, secret, databaseUrl }: Settings, log: Log): void {
  if (databaseUrl && apiKeys.length === 0) log.warn({}, 'stored games answer 401 until UMPIRE_API_KEYS is set');
  const secrets = [...apiKeys, ...(secret ? [{ name: 'UMPIRE_SECRET', secret }] : [])];
  for (const { name } of secrets.filter((each) => each.secret.length < SHORT_SECRET)) {
    log.warn({ name }, `a secret of fewer than ${SHORT_SECRET} characters can be guessed`);
  }
}

export function greet(origin: string, settings: Settings, log: Log, key?: FolderKey): void {
  const lines = [`Umpire ${VERSION} is listening on ${origin}`, 'Try:', `  curl '${origin}${FIRST_QUESTION}'`];
  process.stdout.write(safeText(`${[...lines, ...(key ? aboutKey(key) : [])].join('\n')}\n`));
  warnOfWeakSettings(settings, log);
}
