import { describe, expect, it } from 'vitest';
import { fixture } from './fixture.ts';
import { forged, insider, verify } from './forgery.ts';

const genuine = () => fixture('export.json');
const resigned = (forge) => forged(genuine(), forge);

function* pathsIn(value, path = []) {
  if (path.length > 0) yield path;
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) yield* pathsIn(value[key], [...path, key]);
}

const otherThan = (value) => ({ number: value + 1, boolean: !value, string: `${value}0` })[typeof value] ?? 'other';
const sortedKeys = (_key, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

it('passes the export of format 1, whatever the order of its keys', async () => {
  expect(await verify(genuine())).toMatchObject({ valid: true, unchecked: [] });
  expect(await verify(JSON.parse(JSON.stringify(genuine(), sortedKeys)))).toEqual(await verify(genuine()));
});

it('fails an export under a key that is not trusted', async () => {
  expect(await verify(genuine(), { trustedKeys: [insider.publicKey] })).toMatchObject({
    valid: false,
    failed: ['signature'],
  });
});

it.each([
  ['changed', (holder, key) => Reflect.set(holder, key, otherThan(holder[key]))],
  ['removed', (holder, key) => Reflect.deleteProperty(holder, key)],
])('fails an export with any one field %s, and names the event', async (_how, damage) => {
  for (const path of pathsIn(genuine())) {
    const file = genuine();
    damage(
      path.slice(0, -1).reduce((holder, key) => holder[key], file),
      path.at(-1),
    );
    const { valid, firstBadSeq } = await verify(JSON.parse(JSON.stringify(file)), { rulesets: [] });
    const seq = path[0] === 'events' && path.length > 1 ? Number(path[1]) + 1 : firstBadSeq;
    expect([path.join('/'), valid, firstBadSeq]).toEqual([path.join('/'), false, seq]);
  }
});

it('fails an export with a field added, or its last event cut off', async () => {
  const { events, ...rest } = genuine();
  expect((await verify({ ...genuine(), note: 1 })).valid).toBe(false);
  expect(await verify({ ...rest, events: events.with(3, { ...events[3], text: 'x' }) })).toMatchObject({
    valid: false,
    firstBadSeq: 4,
  });
  expect((await verify({ ...rest, events: events.slice(0, -1) })).failed).toEqual(['signature', 'board']);
});

describe('an export that an insider has signed again', () => {
  const nextFace = (roll) => Object.assign(roll, { face: (roll.face % roll.die) + 1 });

  const firstRoll = ({ payload }) => payload.ruling.steps.find(({ type }) => type === 'roll');
  const isAp = ({ path }) => path.endsWith('/ap');

  it('passes when nothing else was touched', async () => {
    expect((await verify(resigned(() => {}))).valid).toBe(true);
  });

  it.each([
    ['a die', 'dice', 8, (_, event) => nextFace(event(8).payload.rolls[0])],
    ['a nonce', 'dice', undefined, (_, event) => Object.assign(event(2).payload, { nonce: 'перец' })],
    ['a missing die', 'dice', 8, (_, event) => event(8).payload.rolls.shift()],
    ['the board', 'board', undefined, ({ game }) => Object.assign(game.board.models[1].state, { hp: 1 })],
    ['the result', 'board', undefined, ({ game }) => Object.assign(game.result, { winner: 'blue' })],
    [
      'the commitment',
      'seed',
      11,
      ({ game }, event) => [game, event(1).payload].map((each) => Object.assign(each, { commitment: 'f'.repeat(64) })),
    ],
  ])('fails for %s by the check of its own: %s', async (_what, check, firstBadSeq, forge) => {
    expect(await verify(resigned(forge))).toMatchObject({
      valid: false,
      failed: [check],
      ...(firstBadSeq && { firstBadSeq }),
    });
  });

  it.each([
    ['a target number', 3, (_, event) => firstRoll(event(3)).targetNumber++],
    ['an outcome', 3, (_, event) => Object.assign(firstRoll(event(3)), { outcome: 'malfunction' })],
    ['a face that a ruling shows', 3, (_, event) => firstRoll(event(3)).faces.push(1)],
    ['a patch', 3, (_, event) => Object.assign(event(3).payload.patch.find(isAp), { value: 3 })],
    ['a revert to another board', 5, (_, event) => Object.assign(event(5).payload, { revertTo: 4 })],
    ["a side's correction", 5, (_, event) => Object.assign(event(5).by, { role: 'side', side: 'red' })],
    ['a result that needs no consent', 9, (_, event) => Object.assign(event(9).payload.waiting, { awaiting: [] })],
    ['who is asked', 6, (_, event) => Object.assign(event(6).payload.waiting.need, { side: 'red' })],
    ['a face slipped into a pending action', 6, (_, event) => event(6).payload.waiting.underWay.faces.push(1)],
    ["a side that acts with another's model", 3, (_, event) => Object.assign(event(3).by, { side: 'blue' })],
    ['a side that consents to itself', 7, (_, event) => Object.assign(event(7).by, { side: 'red' })],
  ])('fails for %s by the check of rulings', async (_what, firstBadSeq, forge) => {
    expect(await verify(resigned(forge))).toMatchObject({ valid: false, failed: ['rulings'], firstBadSeq });
  });

  it('passes whatever the wording, hints, notes and modifiers of a ruling, and the order of its patch', async () => {
    const file = resigned((_, event) => {
      const { ruling, patch } = event(3).payload;
      const phrase = { key: 'other.words', args: [] };
      Object.assign(ruling, { summary: [phrase], houseRulings: [], unapplied: [{ model: 'ann', ability: 'Luck' }] });
      ruling.steps = ruling.steps.map((step) => ({ ...step, phrase, modifiers: [] }));
      ruling.steps.push({ type: 'note', rule: 'sight', phrase });
      patch.reverse();
    });
    expect(await verify(file)).toMatchObject({ valid: true, unchecked: [] });
  });
});
