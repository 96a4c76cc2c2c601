import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { battle, bytesOf } from './boards.ts';

/** Posts one body over ten connections, and gives the requests a second. */
export async function load(
  origin: string,
  extent: { duration: number } | { amount: number },
  route = 'resolve',
  body: object = battle,
): Promise<number> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: bytesOf(body) };
  const { requests, duration, non2xx, errors } = await autocannon({
    url: `${origin}/v1/dark-age/${route}`,
    ...request,
    ...extent,
  });
  if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests failed`);
  return requests.total / duration;
}

export async function withEcho<T>(use: (origin: string) => Promise<T>): Promise<T> {
  const echo = spawn(process.execPath, [fileURLToPath(new URL('echo-server.mjs', import.meta.url))]);
  return use(String(await once(echo.stdout, 'data')).trim()).finally(() => echo.kill());
}
