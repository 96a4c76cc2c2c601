import { expect, it } from 'vitest';
import { FairQueue } from '../../src/http/pool/fair-queue.ts';

/** A job is named by its caller's letter and a number; a `!` marks a large file. */
function queueOf(limits) {
  const queue = new FairQueue({ workers: 1, waiting: 100, waitingOfCaller: 100, ...limits });
  const [tickets, started, refused] = [{}, [], []];
  const add = (...names) => {
    for (const name of names) {
      const refuse = ({ code }) => refused.push(`${name} ${code}`);
      tickets[name] = { caller: name[0], isLarge: name.endsWith('!'), start: () => started.push(name), refuse };
      queue.add(tickets[name]);
    }
  };
  return { add, started, refused, finish: (cost) => queue.finish(tickets[started.at(-1)], cost) };
}

it('lets callers take turns, however many jobs one of them sent first', () => {
  const { add, started, finish } = queueOf({});
  add('a1', 'a2', 'a3', 'b1', 'b2');
  for (let turn = 0; turn < 4; turn++) finish(100);
  expect(started).toEqual(['a1', 'b1', 'a2', 'b2', 'a3']);
});

it('puts cheap jobs before those of a costly caller, but not for ever', () => {
  const { add, started, finish } = queueOf({});
  add('a1', 'a2', ...Array.from({ length: 90 }, (_, index) => `b${index}`));
  finish(160);
  for (let turn = 0; turn < 89; turn++) finish(2);
  expect(started.indexOf('a2')).toBeGreaterThan(10);
  expect(started.indexOf('a2')).toBeLessThan(40);
});

it('keeps the last worker from a caller that has the others', () => {
  const { add, started } = queueOf({ workers: 3 });
  add('a1', 'a2', 'a3', 'b1');
  expect(started).toEqual(['a1', 'a2', 'b1']);
});

it('reads one large file at a time, and lets other work pass the next', () => {
  const { add, started } = queueOf({ workers: 3 });
  add('a1!', 'b1!', 'c1');
  expect(started).toEqual(['a1!', 'c1']);
});

it('refuses a caller whose own line is full, and nobody else', () => {
  const { add, refused } = queueOf({ waitingOfCaller: 2 });
  add('a1', 'a2', 'a3', 'a4', 'b1');
  expect(refused).toEqual(['a4 busy']);
});

it("makes room for a newcomer in a full queue at the longest line's cost", () => {
  const { add, refused } = queueOf({ waiting: 3 });
  add('a1', 'a2', 'a3', 'b1', 'c1', 'd1');
  expect(refused).toEqual(['a3 unavailable', 'd1 unavailable']);
});
