import type { Name, Words } from '../../../engine/sentences/phrase.ts';
import { animaSentences } from '../sentences/grammar.ts';

export const say = animaSentences(
  {
    hasState: (who: Name, state: Words, level: number) => `${who} has ${state} at level ${level}`,
    stateEnds: (who: Name, state: Words) => `${state} ends for ${who}`,
  },
  {
    hasState: (who, state, level) => `${who}: состояние «${state}», уровень ${level}`,
    stateEnds: (who, state) => `${who} выходит из состояния «${state}»`,
  },
);
