/** What the primary process and its members ask of each other. */
import type { HubCalls } from '../../http/hub/hub.ts';
import type { Vitals } from '../../http/metrics.ts';
import type { Figures } from './whole-metrics.ts';

export interface Post {
  /** From 0. A replacement takes the number of the process that ended. */
  number: number;
  isReplacement: boolean;
}

export interface PrimaryCalls extends HubCalls, Vitals {
  post(): Promise<Post>;
  listening(origin: string): Promise<void>;
  /** Stops the whole server with this one line. */
  complain(message: string): Promise<void>;
}

export interface MemberCalls extends Pick<Vitals, 'ping'> {
  figures(): Promise<Figures>;
  stop(): Promise<void>;
}
