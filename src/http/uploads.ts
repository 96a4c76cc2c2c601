/** Takes in bodies of many megabytes, from anyone, within a fixed room. */
import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import type { HubCalls } from './hub/hub.ts';
import type { Room } from './hub/upload-rooms.ts';
import { Problem } from './problems.ts';

/** A body in pieces of one size, however it was sent. Joining them is left to the job that reads them. */
export type Pages = Uint8Array[];

const PAGE_BYTES = 65_536;

class Upload {
  readonly #id = randomUUID();
  readonly #hold = new AbortController();
  readonly #hub: HubCalls;
  /** None once it has lost its room. */
  #pages?: Pages = [];
  #size = 0;

  constructor(room: Room, hub: HubCalls) {
    this.#hub = hub;
    void hub.holdUpload({ id: this.#id, room }, this.#hold.signal).then(() => this.drop());
  }

  append(chunk: Buffer): void {
    const pages = this.#pages;
    if (!pages) return;
    for (let copied = 0; copied < chunk.length; ) {
      const at = (this.#size + copied) % PAGE_BYTES;
      if (at === 0) pages.push(new Uint8Array(PAGE_BYTES));
      copied += chunk.copy(pages.at(-1) as Uint8Array, at, copied);
    }
    this.#size += chunk.length;
    void this.#hub.growUpload({ id: this.#id, bytes: chunk.length });
  }

  /** Gives nothing if it has lost its room. */
  async end(): Promise<Pages | undefined> {
    if (!(await this.#hub.finishUpload(this.#id))) return undefined;
    return this.#pages?.map((page, index) => page.subarray(0, this.#size - index * PAGE_BYTES));
  }

  drop(): void {
    this.#pages = undefined;
    this.#hold.abort();
  }
}

async function receive(upload: Upload, { headers, routeOptions }: FastifyRequest, payload: Readable): Promise<Pages> {
  const { bodyLimit } = routeOptions;
  if (Number(headers['content-length']) > bodyLimit) throw new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE();
  let received = 0;
  await new Promise((resolve, reject) => {
    payload.on('data', (chunk: Buffer) => {
      received += chunk.length;
      if (received > bodyLimit) reject(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
      else upload.append(chunk);
    });
    finished(payload).then(resolve, () =>
      reject(new Problem('bad-request', { en: 'The body broke off', ru: 'Тело запроса оборвалось' })),
    );
  });
  // One that lost its room is still read to its end, since few clients listen before they have sent everything.
  const pages = await upload.end();
  if (pages) return pages;
  throw new Problem(
    'busy',
    { en: 'Other large files are being read', ru: 'Сейчас читаются другие большие файлы. Повторите позже' },
    { retryAfter: 5 },
  );
}

/** The routes of this scope get their bodies as `Pages`, which keep their room until the request is over. */
export function takeUploads(scope: FastifyInstance, room: Room, hub: HubCalls): void {
  const ofRequest = new WeakMap<FastifyRequest, Upload>();
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', (request: FastifyRequest, payload: Readable) => {
    const upload = new Upload(room, hub);
    ofRequest.set(request, upload);
    return receive(upload, request, payload);
  });
  // Every request gets here, even one whose client has gone.
  scope.addHook('onSend', async (request) => ofRequest.get(request)?.drop());
}
