/** JSON made small enough for a link, or for what a tab can keep. */
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import { ownProblem, Refusal } from '../api/client.ts';

export function pack(document: unknown): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(JSON.stringify(document))), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(packed: string): unknown {
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    return JSON.parse(strFromU8(unzlibSync(bytes)));
  } catch {
    throw new Refusal(ownProblem('damaged-link'));
  }
}
