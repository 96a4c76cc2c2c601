/** What the primary process and its members ask of each other. */
import type { HubCalls } from '../../http/hub/hub.ts';
import type { Vitals } from '../../http/metrics.ts';
import type { ProcessMetrics } from './whole-metrics.ts';

export interface Slot {
  /** From 0. A replacement takes the number of the process that ended. */
  number: number;
  isReplacement: boolean;
}

export interface PrimaryCalls extends HubCalls, Vitals {
  slot(): Promise<Slot>;
  listening(origin: string): Promise<void>;
  /** Stops the whole server with this one line. */
  fail(message: string): Promise<void>;
}

export interface MemberCalls extends Pick<Vitals, 'ping'> {
  /** It answers for as long as its event loop turns. */
  pulse(): Promise<void>;
  metrics(): Promise<ProcessMetrics>;
  stop(): Promise<void>;
}
