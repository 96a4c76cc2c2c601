import { STATES } from '../schemas/terms.ts';
import type { Trait } from './trait.ts';

export const innate: readonly Trait[] = [
  { rule: 'critical-mastery', criticalFrom: 9 },
  { rule: 'initiative', initiative: 1 },
  { rule: 'flight', freedoms: ['ignoresRough', 'crossesImpassable', 'crossesEnemies'] },
  { rule: 'open-movement', freedoms: ['ignoresRough'] },
  { rule: 'damage-resistance', forbids: ['reaction'] },
  { rule: 'immunity', takes: [STATES], wardsOff: (state, keyword) => state === keyword },
];
