/** curl sends `?pw=5х2` or `?q=укрытие` as it is typed, and Node's parser refuses a query that is not ASCII. */
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance, InjectOptions } from 'fastify';

const WHOLE_GET = /^GET (\/[\w/-]*\?[!"$-~\x80-\xff]*) HTTP\/1\.[01]\r\n((?:[\w-]+:[\t -~]*\r\n)*)\r\n$/;
const NOT_ASCII = /[\x80-\xff]/g;

/** The request in a refused packet, percent-encoded, if that is a whole GET whose only fault is its query. */
export function encodedRequest(packet: Buffer): InjectOptions | undefined {
  const [, typed = '', head = ''] = WHOLE_GET.exec(packet.toString('latin1')) ?? [];
  const url = typed.replace(NOT_ASCII, (byte) => `%${byte.charCodeAt(0).toString(16)}`);
  const headers = [...head.matchAll(/([\w-]+):(.*)/g)].map(([, name = '', value = '']) => [name, value.trim()]);
  return url === typed ? undefined : { method: 'GET', url, headers: Object.fromEntries(headers) };
}

/** The connection's parser is spent, so the request goes through the app in process and the connection then closes. */
export async function answerDirectly(app: FastifyInstance, request: InjectOptions, socket: Socket): Promise<void> {
  const { statusCode, headers, rawPayload } = await app.inject({ ...request, remoteAddress: socket.remoteAddress });
  const fields = Object.entries({ ...headers, connection: 'close' }).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}\r\n${fields.join('')}\r\n`);
  socket.end(rawPayload, () => socket.destroy());
}
