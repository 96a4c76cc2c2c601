import { getHeapStatistics } from 'node:v8';
import { verdictText } from '../../games/present/text.ts';
import { verifyExport } from '../../games/verify/verify.ts';
import { InputError } from '../../input/input-error.ts';
import { parseJson } from '../../input/json.ts';
import { rulesets } from '../../rulesets/index.ts';
import { BYTE_COST, type Job } from '../pool/job.ts';
import type { Pages } from '../uploads.ts';
import { type Wish, type Written, writtenAnswer } from '../written.ts';

/** The most heap that verifying takes for each byte of a file, and besides for each value in it. */
const HEAP_PER_BYTE = 6;
const HEAP_PER_VALUE = 48;

const BEFORE_A_VALUE = Buffer.from(',[{');

/** A worker that runs out of memory in one great step, such as `JSON.parse`, takes the whole process with it. */
function refuseBeyondMemory(bytes: Buffer): void {
  let values = 0;
  for (const mark of BEFORE_A_VALUE) {
    for (let at = 0; at < bytes.length; at++) if (bytes[at] === mark) values++;
  }
  if (bytes.length * HEAP_PER_BYTE + values * HEAP_PER_VALUE < getHeapStatistics().heap_size_limit) return;
  throw new InputError(
    'too-complex',
    'Too complex: this file needs more memory than the server has. Use "umpire verify"',
  );
}

export const verify: Job<{ pages: Pages; trustedKeys: string[]; wish: Wish }, Promise<Written>> = {
  isLong: true,
  weigh: ({ pages }) => pages.reduce((sum, { length }) => sum + length, 0) * BYTE_COST,
  handOver: ({ pages }) => pages.map(({ buffer }) => buffer),
  async run({ pages, trustedKeys, wish }) {
    const { language } = wish;
    const bytes = Buffer.concat(pages.splice(0));
    refuseBeyondMemory(bytes);
    const verdict = await verifyExport(parseJson(bytes), { trustedKeys, rulesets, language });
    return writtenAnswer(wish, verdict, () => verdictText(verdict, language));
  },
};
