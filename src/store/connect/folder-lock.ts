/**
 * PGlite takes no lock, and two processes on one folder lose writes. The lock is a listening socket in the folder:
 * unlike a process id, it dies with its holder, and means the same in every container that mounts the folder.
 */
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LONGEST_SOCKET_PATH = 100;
/** How file systems say that they have no sockets. */
const NO_SOCKETS = ['ENOTSUP', 'EOPNOTSUPP', 'ENOSYS', 'EPERM', 'EINVAL', 'EIO'];

export type Unlock = () => void;

async function listenOn(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), 'listening');
  return server;
}

function isHeld(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT'));
  });
}

/** Each contender listens first and looks for others second, so of two that race, at least one sees the other. */
async function lockWithSocket(folder: string, name: string): Promise<Unlock | undefined> {
  const own = `${name}-${randomBytes(6).toString('hex')}.sock`;
  const isRival = (file: string) => file !== own && file.startsWith(`${name}-`) && file.endsWith('.sock');
  const isDeep = Buffer.byteLength(join(folder, own)) > LONGEST_SOCKET_PATH;
  const near = isDeep ? join(tmpdir(), `umpire-${randomBytes(6).toString('hex')}`) : folder;
  if (isDeep) symlinkSync(folder, near);
  try {
    const server = await listenOn(join(near, own));
    const unlock = () => {
      server.close();
      rmSync(join(folder, own), { force: true });
    };
    for (const other of readdirSync(folder).filter(isRival)) {
      if (await isHeld(join(near, other))) return void unlock();
      rmSync(join(folder, other), { force: true });
    }
    return unlock;
  } finally {
    if (isDeep) rmSync(near);
  }
}

const digestOf = (folder: string) => createHash('sha256').update(folder.toLowerCase()).digest('hex');

/** Some drives hold no sockets, such as Windows's under WSL 2. The lock then stands in the temporary folder. */
const lockInOrBeside = (folder: string): Promise<Unlock | undefined> =>
  lockWithSocket(folder, 'lock').catch((error) => {
    if (!NO_SOCKETS.includes(error.code)) throw error;
    return lockWithSocket(tmpdir(), `umpire-${digestOf(folder).slice(0, 16)}`);
  });

/** Windows has no sockets in folders, but lets only one process hold a pipe's name. */
async function lockWithPipe(folder: string): Promise<Unlock | undefined> {
  const server = await listenOn(`\\\\.\\pipe\\umpire-${digestOf(folder)}`).catch(() => undefined);
  return server && (() => void server.close());
}

/** Gives nothing when another process holds the folder. */
export const lockFolder = (folder: string): Promise<Unlock | undefined> =>
  (process.platform === 'win32' ? lockWithPipe : lockInOrBeside)(realpathSync.native(folder));
