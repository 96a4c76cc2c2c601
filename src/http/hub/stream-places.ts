import { GAME_LIMITS } from '../../games/limits.ts';
import { Problem } from '../problems.ts';

/** The streams that a server has open, each under the credential and game that it is for. */
export class StreamPlaces {
  readonly #holders = new Map<AbortSignal, string>();

  hold(holder: string, signal: AbortSignal): void {
    const { streams, streamsOfCredential } = GAME_LIMITS;
    const held = [...this.#holders.values()].filter((other) => other === holder).length;
    if (this.#holders.size >= streams || held >= streamsOfCredential) {
      const detail = {
        en: `A server keeps ${streams} streams open, and ${streamsOfCredential} for one credential in one game`,
        ru: `Открытых потоков на сервере может быть не больше ${streams}, а у одного ключа или токена в одной игре — ${streamsOfCredential}`,
      };
      throw new Problem('busy', detail, { retryAfter: 5 });
    }
    this.#holders.set(signal, holder);
    signal.addEventListener('abort', () => this.#holders.delete(signal));
  }
}
