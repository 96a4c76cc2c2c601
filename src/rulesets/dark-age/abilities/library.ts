import { woundAbilities } from './damage.ts';
import { defenseAbilities } from './defense.ts';
import { panicAbilities } from './morale.ts';
import { movementAbilities } from './movement.ts';
import { onHitAbilities } from './on-hit.ts';
import { toHitAbilities } from './to-hit.ts';
import { turnAbilities } from './turns.ts';

const { prone, ...waysToMove } = movementAbilities;

/** In the order in which they act. */
export const library = {
  prone,
  ...toHitAbilities,
  ...onHitAbilities,
  ...woundAbilities,
  ...panicAbilities,
  ...defenseAbilities,
  ...waysToMove,
  ...turnAbilities,
};
