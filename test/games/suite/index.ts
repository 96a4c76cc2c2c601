import { describe } from 'vitest';
import { access } from './access.ts';
import { allTables } from './all-tables.ts';
import { audit } from './audit.ts';
import { callersText } from './callers-text.ts';
import { choices } from './choices.ts';
import { clocks } from './clocks.ts';
import { consent } from './consent.ts';
import { corrections } from './corrections.ts';
import { definitions } from './definitions.ts';
import { dice } from './dice.ts';
import { endings } from './endings.ts';
import { limits } from './limits.ts';
import { longReads } from './long-reads.ts';
import { ownBoard } from './own-board.ts';
import { play } from './play.ts';
import { proxies } from './proxies.ts';
import { record } from './record.ts';
import { retries } from './retries.ts';
import { secrecy } from './secrecy.ts';
import { stream } from './stream.ts';
import { webhooks } from './webhooks.ts';

const PARTS = {
  play,
  access,
  choices,
  secrecy,
  definitions,
  consent,
  dice,
  corrections,
  endings,
  retries,
  record,
  limits,
  audit,
  callersText,
  proxies,
  longReads,
  stream,
  clocks,
  allTables,
  ownBoard,
  webhooks,
};

/** What must hold on either database. The parts share one, since starting it is what takes the time. */
export function storageSuite(server) {
  for (const [name, part] of Object.entries(PARTS)) describe(name, () => part(server));
}
