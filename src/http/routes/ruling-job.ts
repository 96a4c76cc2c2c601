import { type Warned, withWarnings } from '../../present/warnings.ts';
import { BYTE_COST, type Job } from '../pool/job.ts';
import { routeFinder } from '../pool/rulesets.ts';
import { readBytes } from '../read-body-job.ts';
import { type Wish, type Written, written, writtenAnswer } from '../written.ts';
import { rulingRoutesOf } from './ruling-routes.ts';

export interface Call {
  rulesetId: string;
  path: string;
  bytes: Uint8Array;
  byteCost?: number;
  /** For a request that brings no dice. Were a second run to draw its own, faces that make more work would be rarer. */
  seed: string;
  wish: Wish;
}

const routeOf = routeFinder(rulingRoutesOf);

/** Any route that takes a board or a definition, from the bytes of its request to those of its reply. */
export const rule: Job<Call, Written> = {
  weigh: ({ bytes, byteCost = BYTE_COST }) => bytes.length * byteCost,
  run({ rulesetId, path, bytes, seed, wish }, rulesets) {
    const ruleset = rulesets.withId(rulesetId);
    const [route, { language }] = [routeOf(ruleset, path), wish];
    const reply = route.rule(ruleset, readBytes(route.body, bytes), language, seed);
    const asText = () => route.asText(reply, { ruleset, language });
    if (route.media) return written(route.media, asText());
    return writtenAnswer(wish, reply, () => withWarnings(asText(), reply as Warned, language));
  },
};
