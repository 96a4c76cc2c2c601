/** What happens below the routes: slow clients, and bytes that are not HTTP. */
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { Problem, STATUS_OF } from './problems.ts';
import { answerDirectly, encodedRequest } from './raw-urls.ts';

function refuseConnection({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const problem =
    code === 'ERR_HTTP_REQUEST_TIMEOUT'
      ? new Problem('timeout', 'The request took too long to arrive')
      : new Problem(
          'bad-request',
          code === 'HPE_HEADER_OVERFLOW'
            ? 'The URL and headers are too long'
            : 'This is not valid HTTP. Percent-encode spaces and non-ASCII text in the URL',
        );
  const status = STATUS_OF[problem.code];
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/problem+json',
    `Content-Length: ${problem.json.length}`,
  ];
  if (socket.writable && code !== 'ECONNRESET') socket.write(`${head.join('\r\n')}\r\n\r\n${problem.json}`);
  socket.destroy();
}

function onClientError(this: FastifyInstance, error: Error & { rawPacket?: unknown }, socket: Socket): void {
  const request = Buffer.isBuffer(error.rawPacket) && encodedRequest(error.rawPacket);
  if (request) answerDirectly(this, request, socket).catch(() => socket.destroy());
  else refuseConnection(error, socket);
}

export function connectionOptions(timeoutSeconds: number) {
  const timeout = timeoutSeconds * 1000;
  return {
    requestTimeout: timeout,
    // Longer than any wait for the database, and than the gap between a stream's keep-alives.
    connectionTimeout: timeout + 30_000,
    http: { requestTimeout: timeout, headersTimeout: timeout, connectionsCheckingInterval: 1000 },
    clientErrorHandler: onClientError,
    // A request that reaches a closing server is answered, on a connection that then closes.
    return503OnClosing: false,
  };
}
