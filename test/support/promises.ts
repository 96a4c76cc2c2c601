import { expect } from 'vitest';

export const sumOf = (modifiers = []) => modifiers.reduce((sum, { value }) => sum + value, 0);

/** Every number that a roll uses is the sum of the terms listed for it. */
export function expectSumsToAddUp({ steps = [] }) {
  for (const { type, purpose, die, faces, modifiers, targetNumber, total, against } of steps) {
    if (type !== 'roll') continue;
    if (targetNumber !== undefined) expect(sumOf(modifiers), `${purpose} on a d${die}`).toBe(targetNumber);
    if (total !== undefined) expect(Math.max(...faces) + sumOf(modifiers), purpose).toBe(total);
    if (against) expect(Math.max(0, ...against.faces) + sumOf(against.modifiers), 'defense').toBe(against.total);
  }
}

/** The id of every rule that a ruling names, anywhere but in its board. */
export function rulesCitedBy({ board: _board, houseRulings: _options, ...ruling }) {
  const cited = new Set();
  JSON.stringify(ruling, (key, value) => (key === 'rule' ? void cited.add(value) : value));
  return [...cited];
}
