import { expect, it } from 'vitest';
import { a, b, charge, rule, runTo, stands, walkTo } from '../table.ts';

const MOVES = { walk: walkTo(12), run: runTo(12), charge };
const pairs = Object.keys(MOVES).flatMap((first) => Object.keys(MOVES).map((second) => [first, second]));
const after = (first, second, options) =>
  rule({ models: [a({ state: { moved: [first] } }), b(6)], options }, MOVES[second], [], stands);

it.each(pairs)('after a %s, refuses a %s under this rule alone', async (first, second) => {
  expect((await after(first, second)).broken).toEqual(['one-move']);
});

it.each(pairs)('by option, allows a %s and a %s only if just one is a walk', async (first, second) => {
  const isAllowed = [first, second].filter((kind) => kind === 'walk').length === 1;
  const ruling = await after(first, second, { movesPerRound: 'walk-and-run' });
  expect([ruling.broken, ruling.options.includes('movesPerRound')]).toEqual([isAllowed ? [] : ['one-move'], isAllowed]);
});

it('does not mention the option for a first move', async () => {
  expect((await rule([a()], walkTo(12))).options).toEqual([]);
});
