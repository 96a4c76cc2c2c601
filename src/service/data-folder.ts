import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { lockFolder, type Unlock } from '../store/connect/folder-lock.ts';
import { DiskFull, failureOf } from '../store/failures.ts';
import { CliError, codeOf } from './cli-error.ts';

export interface DataFolder {
  folder: string;
  unlock: Unlock;
}

function cannotUse(folder: string, error: unknown): CliError {
  const cause = failureOf(error) instanceof DiskFull ? 'the disk is full' : codeOf(error);
  return new CliError(`UMPIRE_DATA_DIR: cannot use the folder ${folder} (${cause})`);
}

/** Makes the embedded database's folder if need be, and takes it for this process. */
export async function claimDataFolder(path: string): Promise<DataFolder> {
  const folder = resolve(path);
  let unlock: Unlock | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = await lockFolder(folder);
  } catch (error) {
    throw cannotUse(folder, error);
  }
  if (!unlock)
    throw new CliError(`Another Umpire is using the folder ${folder}. Stop it, or set UMPIRE_DATA_DIR to another`);
  return { folder, unlock };
}

/** The API key for a server that was given none. `keep` stores a new one, once the start can no longer fail. */
export function folderKey(folder: string) {
  const file = join(folder, 'api-key');
  const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  const secret = kept || `umpkey_${randomBytes(24).toString('hex')}`;
  const keep = () => {
    try {
      writeFileSync(file, `${secret}\n`, { mode: 0o600 });
    } catch (error) {
      throw cannotUse(folder, error);
    }
  };
  return { file, secret, isNew: !kept, keep };
}
