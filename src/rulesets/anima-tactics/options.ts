import { commonOptions } from '../../engine/rulebook/common-options.ts';
import { addedIn, flagOption, numberOption, wordOption } from '../../engine/rulebook/house-options.ts';
import { whole } from '../../input/vocabulary.ts';

export const options = {
  ...commonOptions(10),
  tiedAttack: wordOption('attack', ['misses', 'hits']),
  lightCover: numberOption('cover', 1, whole(0, 100)),
  heavyCover: numberOption('cover', 2, whole(0, 100)),
  chargeAp: numberOption('charge', 2, whole(0, 100)),
  movesPerRound: wordOption('one-move', ['one', 'walk-and-run']),
  seekReveals: wordOption('seek', ['all', 'enemies']),
  repeatedState: wordOption('states', ['higher', 'adds']),
  effectsNeedSight: addedIn(2, flagOption('specials')),
  gnosis: flagOption('gnosis'),
};
