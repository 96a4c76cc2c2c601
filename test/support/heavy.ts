/** Requests that are small to send and heavy to answer. */
const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 3 };
const gun = { as: 8, pw: 5, rn: 30 };

const shot = (weapons, enemies) => ({
  board: { models: [{ id: 'gunner', side: 'red', x: 10, y: 20, stats, weapons }, ...enemies] },
  action: { type: 'attack', actor: 'gunner', target: 'e0', weapon: weapons[0].id },
});

const enemy = (index) => ({
  id: `e${index}`,
  side: 'blue',
  x: 22 + (index % 4) * 1.25,
  y: 20 + Math.floor(index / 4) * 1.25,
  stats,
});

/** Over 14 models. */
export const blasts = (attacks) =>
  shot(
    [{ id: 'mortar', ...gun, attacks, pattern: { type: 'blast', radius: 3 } }],
    Array.from({ length: 14 }, (_, index) => enemy(index)),
  );

/** Its odds use up all the work that one request may take. */
export const EIGHT_BLASTS = blasts(8);

/** 320 shots. Its ruling outgrows the inline budget only after many dice. */
export const BARRAGE = shot(
  Array.from({ length: 16 }, (_, index) => ({ id: `gun${index}`, ...gun, attacks: 20, group: 'all' })),
  [{ ...enemy(0), stats: { ...stats, hp: 1000 } }],
);
