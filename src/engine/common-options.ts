import { whole } from '../input/vocabulary.ts';
import { flagOption, numberOption, type OptionValues, wordOption } from './house-options.ts';
import { LIMITS } from './limits.ts';

export const commonOptions = (rounds: number) => ({
  modelsBlockSight: flagOption('sight'),
  rounds: numberOption('victory', rounds, whole(1, LIMITS.rounds)),
  scoring: wordOption('victory', ['survivors', 'manual']),
});

export type CommonOptions = OptionValues<ReturnType<typeof commonOptions>>;
