import { expect, it, onTestFinished } from 'vitest';
import { buildApp } from '../../src/http/app.ts';
import { BARRAGE } from '../support/heavy.ts';
import { poolMetric } from './watch.ts';

it('an app serves the rulesets that it is given and no others, in its workers too', async () => {
  const app = await buildApp({ rulesets: new URL('../support/one-ruleset.ts', import.meta.url) });
  onTestFinished(() => app.close());
  const resolve = (id) => app.inject({ method: 'POST', url: `/v1/${id}/resolve`, payload: BARRAGE });
  expect((await app.inject('/v1/rulesets')).json().items).toMatchObject([{ id: 'club-rules', healthStat: 'hp' }]);
  expect((await resolve('dark-age')).statusCode).toBe(404);
  expect((await resolve('club-rules')).json()).toMatchObject({ status: 'resolved', ruleset: { id: 'club-rules' } });
  expect(await poolMetric(app, 'threads')).toBe(1);
});
