/** `umpire serve` in one process. It listens before the database is open. */
import type { Location } from '../store/database.ts';
import { claimDataFolder, folderKey } from './data-folder.ts';
import { greet } from './greeting.ts';
import { keepHeapSmall } from './heap.ts';
import { buildServer } from './server.ts';
import { DEFAULT_KEY_NAME, type Settings } from './settings.ts';

async function serveFrom(location: Location, settings: Settings, stopped: Promise<unknown>): Promise<void> {
  const key = 'folder' in location && settings.apiKeys.length === 0 ? folderKey(location.folder) : undefined;
  const apiKeys = key ? [{ name: DEFAULT_KEY_NAME, secret: key.secret }] : settings.apiKeys;
  const server = await buildServer(location, settings, { apiKeys });
  try {
    const origin = await server.listen();
    if (key?.isNew) key.keep();
    greet(origin, settings, server.log, key);
    server.sendWebhooks();
    await server.until(stopped);
    server.log.info('finishing the requests under way');
  } finally {
    await server.close();
  }
  server.log.info('stopped');
}

/** Serves until `stopped` settles, or the database proves unfit. */
export async function serve(settings: Settings, stopped: Promise<unknown>): Promise<void> {
  keepHeapSmall();
  if (settings.databaseUrl) return serveFrom({ url: settings.databaseUrl }, settings, stopped);
  const { folder, unlock } = await claimDataFolder(settings.dataFolder);
  await serveFrom({ folder }, settings, stopped).finally(unlock);
}
