import { commonOptions } from '../../engine/rulebook/common-options.ts';
import { numberOption, wordOption } from '../../engine/rulebook/house-options.ts';
import { inches, stat } from '../../engine/schemas/board.ts';

export const options = {
  ...commonOptions(8),
  criticalHit: wordOption('critical-hit', ['no-save', 'ordinary']),
  saveOnTwenty: wordOption('armor-save', ['ordinary', 'extra-wound']),
  multiplierWounds: wordOption('multiplier', ['one', 'each']),
  breakAwayAp: numberOption('break-away', 1, stat()),
  rangeBands: wordOption('range-penalty', ['exceeds', 'full']),
  coverControlRange: numberOption('cover-control', 1, inches()),
  resolveLasts: wordOption('resolve', ['game', 'round']),
  extremeCritical: wordOption('extreme-damage', ['one', 'full']),
  parryTests: wordOption('parry', ['first-hit', 'until-passed']),
  holdTrigger: wordOption('hold', ['enters-range', 'ends-in-range']),
};
