import { type Warned, withWarnings } from '../../present/warnings.ts';
import { rulesetOf, rulesets } from '../../rulesets/index.ts';
import { BYTE_COST, type Job } from '../pool/job.ts';
import { readBytes } from '../read-body-job.ts';
import { type Wish, type Written, written, writtenAnswer } from '../written.ts';
import { type RulingRoute, rulingRoutesOf } from './ruling-routes.ts';

export interface Call {
  rulesetId: string;
  path: string;
  bytes: Uint8Array;
  /** For a request that brings no dice. Were a second run to draw its own, faces that make more work would be rarer. */
  seed: string;
  wish: Wish;
}

const routes = new Map(
  rulesets.flatMap((ruleset) => rulingRoutesOf(ruleset).map((route) => [`${ruleset.id}/${route.path}`, route])),
);

const routeOf = ({ rulesetId, path }: Call) => routes.get(`${rulesetId}/${path}`) as RulingRoute;

/** Any route that takes a board or a definition, from the bytes of its request to those of its reply. */
export const rule: Job<Call, Written> = {
  weigh: (call) => call.bytes.length * (routeOf(call).byteCost ?? BYTE_COST),
  run(call) {
    const { rulesetId, bytes, seed, wish } = call;
    const [ruleset, route, { language }] = [rulesetOf(rulesetId), routeOf(call), wish];
    const reply = route.rule(ruleset, readBytes(route.body, bytes), language, seed);
    const asText = () => route.asText(reply, { ruleset, language });
    if (route.media) return written(route.media, asText());
    return writtenAnswer(wish, reply, () => withWarnings(asText(), reply as Warned, language));
  },
};
