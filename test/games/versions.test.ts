/** A game that release 1.0.0 began and this one finished, and what a forger can make of it. */
import { describe, expect, it } from 'vitest';
import { setUp } from '../../src/engine/judging/set-up.ts';
import { atVersion } from '../../src/engine/rulebook/versions.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { exportNamed } from '../corpus/corpus.ts';
import { forged, verify } from './forgery.ts';
import { OfflineGame } from './offline-game.ts';

const situation = (ruleset, name) => exportNamed({ release: '1.0.0', ruleset }, `situation/${name}`);
const relabel = (event, version) => {
  const { payload } = event;
  payload.rulesetVersion = version;
  if (payload.ruling) payload.ruling.ruleset.version = version;
  if (payload.waiting?.underWay) payload.waiting.underWay.rulesetVersion = version;
};

describe('a game played partly under each version', async () => {
  const [darkAge] = rulesets;
  const game = OfflineGame.resume(situation('dark-age', 'a power stacks'), 5);
  game.send('red', 'action', { action: { type: 'augment', actor: 'guard', power: 'ward' } });
  game.send('red', 'answer', { to: 6, faces: [5] });
  game.send('judge', 'result', { draw: true, reason: 'Time' });
  game.send('judge', 'seal', {});
  const file = await game.exported();

  it('passes all seven checks', async () => {
    expect([...new Set(file.events.map(({ payload }) => payload.rulesetVersion))]).toEqual([1, darkAge.version]);
    expect(await verify(file)).toMatchObject({ valid: true, unchecked: [] });
  });

  it.each([3, 7])('fails for another target number in event %i, and says what differs', async (seq) => {
    const raise = (_, event) => event(seq).payload.ruling.steps.find(({ type }) => type === 'roll').targetNumber++;
    expect(await verify(forged(file, raise))).toMatchObject({
      failed: ['rulings'],
      firstBadSeq: seq,
      text: expect.stringMatching(/targetNumber.*16.*15/),
    });
  });

  it.each([
    ['goes back', 8, 1],
    ['is still to come', 7, darkAge.version + 1],
    ['never was', 2, 0],
    ['never was, in event 1', 1, 0],
  ])('fails for a version that %s', async (_how, seq, version) => {
    const verdict = await verify(forged(file, (_, event) => relabel(event(seq), version)));
    expect(verdict).toMatchObject({ valid: false, failed: ['rulings'], firstBadSeq: seq });
  });

  it('fails for a game that is not known', async () => {
    const rename = ({ game }, event) => [game, event(1).payload].map((each) => Object.assign(each, { ruleset: 'go' }));
    expect(await verify(forged(file, rename))).toMatchObject({ failed: ['rulings'], firstBadSeq: 1 });
  });
});

it('asks a question of version 1 again under this one, after a revert', async () => {
  const game = OfflineGame.resume(situation('dark-age', 'a power stacks'), 5);
  expect(game.send('judge', 'correction', { reason: 'Again', revertTo: 4 }).payload.waiting.need.purpose).toBe(
    'augment',
  );
  expect(game.send('red', 'answer', { to: 6, faces: [5] }).payload.ruling.status).toBe('resolved');
  expect(await verify(await game.exported())).toMatchObject({ valid: true, unchecked: ['seed', 'dice'] });
});

it('fails a wrong ruling of version 1 that claims to be of version 2', async () => {
  const file = forged(situation('dark-age', 'a power stacks'), ({ events }) => events.map((each) => relabel(each, 2)));
  expect(await verify(file)).toMatchObject({ valid: false, failed: ['rulings'] });
});

it('fails a game of this version that claims to be of version 1', async () => {
  const game = OfflineGame.open('dark-age');
  const file = forged(await game.exported(), (_, event) => relabel(event(1), 1));
  expect(await verify(file)).toMatchObject({ failed: ['rulings'], firstBadSeq: 1 });
});

it('replays an old ruling with more work than a new one may take', () => {
  const spendOn = (ruleset) => () => setUp(ruleset, { models: [] }).work.spend(100_000_000);
  expect(spendOn(rulesets[0])).toThrow(/Too complex/);
  expect(spendOn(atVersion(rulesets[0], 1))).not.toThrow();
});

describe('an action that stalled', () => {
  const file = situation('dark-age', 'an action stalls');

  it.each([
    ['a die rolled for something else', ({ rolls }) => Object.assign(rolls[0], { purpose: 'save' })],
    ['a patch', (payload) => Object.assign(payload, { patch: [{ op: 'test', path: '/turn/round', value: 1 }] })],
  ])('fails with %s', async (_what, forge) => {
    const verdict = await verify(forged(file, (_, event) => forge(event(3).payload)));
    expect(verdict).toMatchObject({ failed: ['rulings'], firstBadSeq: 3 });
  });
});
