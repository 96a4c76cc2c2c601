import { attackAbilities } from './attack-abilities.ts';
import { modelAbilities } from './model-abilities.ts';

const { prone, ...others } = modelAbilities;

/** In the order in which they act. */
export const library = { prone, ...attackAbilities, ...others };
