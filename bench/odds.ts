import { odds } from '../dist/index.js';
import { blasts } from '../test/support/heavy.ts';
import { median, millisecondsOf, type Row } from './compare.ts';

const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 3 };
const gun = { id: 'gun', as: 8, pw: 5, multiplier: 2, rn: 16, mal: 19 };

function shot(weapons: object[], spots: number[][]) {
  const enemies = spots.map(([x, y], index) => ({ id: `e${index}`, side: 'blue', x, y, stats }));
  const models = [{ id: 'shooter', side: 'red', x: 10, y: 20, stats, weapons }, ...enemies];
  return { board: { models }, action: { type: 'attack', actor: 'shooter', target: 'e0' } } as never;
}

const grid = (count: number, x: number, step: number) =>
  Array.from({ length: count }, (_, index) => [x + Math.floor(index / 2) * step, index % 2 ? 21.2 : 20]);

const CASES = [
  [
    'a three-attack group',
    10,
    2,
    shot(
      [
        { ...gun, attacks: 2, group: '1' },
        { ...gun, id: 'pistol', group: '1' },
      ],
      grid(1, 20, 0),
    ),
  ],
  ['a spray over 8 models', 100, 9, shot([{ ...gun, rn: 10, pattern: { type: 'spray', width: 4 } }], grid(8, 15, 1.5))],
  [
    'a scattering blast among 10',
    100,
    11,
    shot([{ ...gun, pattern: { type: 'blast', radius: 3 } }], grid(10, 22, 1.5)),
  ],
  ['three blasts over 14 models', 1000, 14, blasts(3) as never],
] as const;

export function oddsRows(): Row[] {
  return CASES.map(([name, limit, atRisk, request]) => {
    const {
      exact,
      models: { length },
    } = odds('dark-age', request);
    if (!exact) throw new Error(`${name} has no exact odds`);
    if (length !== atRisk) throw new Error(`${name} puts ${length} models at risk, not ${atRisk}`);
    const ours = median(Array.from({ length: 7 }, () => millisecondsOf(() => odds('dark-age', request))));
    return { measure: `Exact odds of ${name}`, unit: 'ms', ours, reach: `under ${limit} ms`, isMet: ours < limit };
  });
}
