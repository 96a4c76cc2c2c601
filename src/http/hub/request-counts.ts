const MINUTE_MS = 60_000;
const MOST_CALLERS = 50_000;

/** Each caller's requests in the minute that began with its first. */
export class RequestCounts {
  readonly #perMinute: number;
  /** The minute that ends soonest comes first. */
  readonly #minutes = new Map<string, { endsAt: number; count: number }>();

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** Gives the seconds that are left of the caller's minute, if this takes it over the limit. */
  add(caller: string, requests: number): number | undefined {
    const now = Date.now();
    const known = this.#minutes.get(caller);
    const minute = known && known.endsAt > now ? known : this.#begin(caller, now);
    minute.count += requests;
    return minute.count > this.#perMinute ? Math.ceil((minute.endsAt - now) / 1000) : undefined;
  }

  #begin(caller: string, now: number) {
    this.#minutes.delete(caller);
    for (const [other, { endsAt }] of this.#minutes) {
      if (endsAt > now && this.#minutes.size < MOST_CALLERS) break;
      this.#minutes.delete(other);
    }
    const minute = { endsAt: now + MINUTE_MS, count: 0 };
    this.#minutes.set(caller, minute);
    return minute;
  }
}
