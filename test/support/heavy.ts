/** Requests that are small to send and heavy to answer. */
const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 3 };

function blastsOver(enemies, attacks) {
  const mortar = { id: 'mortar', as: 8, pw: 5, rn: 30, attacks, pattern: { type: 'blast', radius: 3 } };
  const crowd = Array.from({ length: enemies }, (_, index) => ({
    id: `e${index}`,
    side: 'blue',
    x: 22 + (index % 6) * 1.25,
    y: 20 + Math.floor(index / 6) * 1.25,
    stats,
  }));
  return {
    board: { models: [{ id: 'gunner', side: 'red', x: 10, y: 20, stats, weapons: [mortar] }, ...crowd] },
    action: { type: 'attack', actor: 'gunner', target: 'e2' },
  };
}

/** Its odds use up all the work that one request may take. */
export const THREE_BLASTS = blastsOver(14, 3);

/** Its ruling outgrows the inline budget only after many dice. */
export const BARRAGE = blastsOver(36, 20);
