/** The slowest requests that the limits allow. Each must be answered or refused in about a second. */
import { buildApp } from '../dist/http/app.js';
import type { Row } from './compare.ts';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** Spiky 64-point polygons whose bounds take in every model, so that none can be ruled out cheaply. */
const terrain = (kind: object) =>
  times(200, (index) => ({
    id: `t${index}`,
    ...kind,
    shape: {
      type: 'polygon',
      points: times(64, (point) => ({ x: 2 + point * 0.7, y: point % 2 ? 47.9 - index / 500 : point < 2 ? 0.1 : 46 })),
    },
  }));

const crowd = (card: (index: number) => object) =>
  times(400, (index) => ({
    id: `m${index}`,
    side: index === 0 ? 'red' : 'blue',
    x: 5 + (index % 20) * 1.25,
    y: 5 + Math.floor(index / 20) * 1.25,
    ...card(index),
  }));

const path = times(64, (index) => ({ x: index % 2 ? 3 : 45, y: 45 + (index % 3) }));
const modifiers = (stat: string) => times(100, () => ({ stat, value: 0, lasts: 'game' }));
const unknown = times(32, (index) => `Unheard-of ability number ${index}`);

function darkAge(weapon: object, ground: object, action: object = { type: 'attack', target: 'm210', weapon: 'w0' }) {
  const stats = { ap: 1000, df: 9, ar: 30, mv: 1000, ps: 12, hp: 1000 };
  const weapons = times(16, (index) => ({
    id: `w${index}`,
    as: 30,
    pw: 20,
    rn: 100,
    attacks: 20,
    group: 'all',
    ...weapon,
  }));
  const card = (index: number) => ({
    stats,
    abilities: unknown,
    ...(index % 210 === 0 && { weapons, state: { modifiers: modifiers('df') } }),
  });
  return ['dark-age', { models: crowd(card), terrain: terrain(ground) }, { actor: 'm0', ...action }] as const;
}

function animaTactics(special: object) {
  const stats = {
    attack: 9,
    damage: 4,
    defense: 9,
    armor: 2,
    life: 1000,
    resistance: 9,
    walk: 1000,
    run: 1000,
    apMax: 1000,
    apRecovery: 3,
    range: 100,
  };
  const specials = times(20, (index) => ({ id: `s${index}`, kind: 'ranged', ap: 1, attacks: 20, ...special }));
  const models = crowd((index) => ({ stats, abilities: unknown, ...(index === 0 && { specials }) }));
  return [
    'anima-tactics',
    { models, terrain: terrain({ cover: 'light' }) },
    { type: 'attack', actor: 'm0', target: 'm210', special: 's0' },
  ] as const;
}

const effects = times(16, () => ({ type: 'heal', amount: 1 }));
const CASES = {
  'a volley of 320 shots': darkAge({}, { cover: 'light' }),
  'the same past walls': darkAge({}, { blocksSight: true }),
  'saves of ten dice': darkAge({ multiplier: 10 }, {}),
  'blasts over everyone': darkAge({ pw: undefined, onHit: effects, pattern: { type: 'blast', radius: 100 } }, {}),
  'blasts that scatter': darkAge({ as: 0, pattern: { type: 'blast', radius: 10 } }, {}),
  'sprays that malfunction': darkAge({ mal: 1, pattern: { type: 'spray', width: 60 } }, {}),
  knockbacks: darkAge({ abilities: ['Knockback (19)'] }, { movement: 'impassable' }),
  'a long path in rough terrain': darkAge({}, { movement: 'rough' }, { type: 'move', path }),
  'a long path among walls': darkAge({}, { movement: 'impassable' }, { type: 'move', path }),
  'area attacks on everyone': animaTactics({ area: 100, dice: 10 }),
  'twenty attacks': animaTactics({}),
};

export async function limitRows(): Promise<Row[]> {
  const app = await buildApp();
  // A body of this size starts a worker, so that no case is timed with that.
  await app.inject({ method: 'POST', url: '/v1/dark-age/resolve', payload: '{}'.padEnd(100_000) });
  const slowest = { ms: 0, name: '' };
  for (const [name, [ruleset, board, action]] of Object.entries(CASES)) {
    const bodies: Record<string, object> = {
      'legal-actions': { board },
      path: { board, actor: 'm0', target: 'm399' },
    };
    for (const route of ['resolve', 'resolve?format=text', 'check', 'odds', 'diagram', ...Object.keys(bodies)]) {
      const payload = JSON.stringify(
        bodies[route] ?? { board, action, dice: { seed: 'limits' }, assumeDefaults: true },
      );
      const start = performance.now();
      const { statusCode, body } = await app.inject({ method: 'POST', url: `/v1/${ruleset}/${route}`, payload });
      const ms = performance.now() - start;
      if (statusCode !== 200 && !body.includes('too-complex'))
        throw new Error(`${route} of ${name}: ${body.slice(0, 300)}`);
      if (process.env.VERBOSE) console.error(`${ms.toFixed(0).padStart(6)} ms  ${statusCode}  ${route} of ${name}`);
      if (ms > slowest.ms) Object.assign(slowest, { ms, name: `${route} of ${name}` });
    }
  }
  await app.close();
  return [
    {
      measure: `The slowest request at the limits (${slowest.name})`,
      unit: 'ms',
      ours: slowest.ms,
      reach: 'about 1000 ms',
      isMet: slowest.ms < 1300,
    },
  ];
}
