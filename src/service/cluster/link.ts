/** Calls between two processes. Each end has functions that take plain data and, if they hold something, a signal. */
import type { EventEmitter } from 'node:events';
import { type CarriedError, packError, unpackError } from '../../http/pool/carried-error.ts';
import { REFUSALS } from '../../http/pool/job.ts';
import { Problem } from '../../http/problems.ts';
import { DiskFull, Unavailable } from '../../store/failures.ts';

const ANSWERS = [...REFUSALS, Problem, DiskFull, Unavailable];

type Message = { id: number } & (
  | { type: 'call'; name: string; input: unknown; hasSignal: boolean }
  | { type: 'abort' }
  | { type: 'output'; output: unknown }
  | { type: 'error'; error: CarriedError }
  | { type: 'fault'; fault: unknown }
);

/** `process`, or a process that it has started. */
interface Channel extends Pick<EventEmitter, 'on' | 'removeAllListeners'> {
  send(messages: Message[], sent: () => void): unknown;
}

type Calls = Record<string, (input: unknown, signal?: AbortSignal) => Promise<unknown>>;

export class Link<Theirs extends object> {
  /** The functions of the other end. */
  readonly calls = new Proxy({} as Theirs, {
    get: (_, name: string) => (input: unknown, signal?: AbortSignal) => this.#call(name, input, signal),
  });
  readonly #channel: Channel;
  readonly #ours: Calls;
  /** Our calls that await their answers, and theirs whose signals have yet to abort. */
  readonly #awaited = new Map<number, { resolve(output: unknown): void; reject(error: unknown): void }>();
  readonly #held = new Map<number, AbortController>();
  #unsent: Message[] = [];
  #lastId = 0;

  constructor(channel: Channel, ours: object) {
    this.#channel = channel;
    this.#ours = ours as Calls;
    channel.on('message', (messages: Message[]) => {
      for (const message of messages) this.#receive(message);
    });
  }

  /** For when the other process has ended: all that it held is let go. */
  close(): void {
    this.#channel.removeAllListeners('message');
    for (const hold of this.#held.values()) hold.abort();
    for (const { reject } of this.#awaited.values()) reject(new Unavailable('A process of the server has ended'));
  }

  #call(name: string, input: unknown, signal?: AbortSignal): Promise<unknown> {
    const id = ++this.#lastId;
    this.#send({ type: 'call', id, name, input, hasSignal: signal !== undefined });
    const abort = () => this.#send({ type: 'abort', id });
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
    return new Promise((resolve, reject) => this.#awaited.set(id, { resolve, reject }));
  }

  /** One write takes all that a turn of the event loop has to say, so the busier a process is, the less a call costs. */
  #send(message: Message): void {
    if (this.#unsent.push(message) > 1) return;
    setImmediate(() => {
      // If the other process has gone, its ending says so.
      this.#channel.send(this.#unsent, () => {});
      this.#unsent = [];
    });
  }

  #receive(message: Message): void {
    const { id } = message;
    if (message.type === 'call') {
      void this.#answer(message).then((answer) => this.#send(answer));
    } else if (message.type === 'abort') {
      this.#held.get(id)?.abort();
      this.#held.delete(id);
    } else {
      const awaited = this.#awaited.get(id);
      this.#awaited.delete(id);
      if (message.type === 'output') awaited?.resolve(message.output);
      else awaited?.reject(message.type === 'error' ? unpackError(message.error, ANSWERS) : message.fault);
    }
  }

  async #answer({ id, name, input, hasSignal }: Message & { type: 'call' }): Promise<Message> {
    if (hasSignal) this.#held.set(id, new AbortController());
    try {
      return { type: 'output', id, output: await this.#ours[name]?.(input, this.#held.get(id)?.signal) };
    } catch (fault) {
      const error = packError(fault, ANSWERS);
      return error ? { type: 'error', id, error } : { type: 'fault', id, fault };
    }
  }
}
