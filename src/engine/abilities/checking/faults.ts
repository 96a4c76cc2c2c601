import { nestedPast } from '../../../input/details.ts';
import type { Fault } from '../../../input/input-error.ts';
import type { Translated } from '../../../input/wording.ts';
import { LIMITS } from '../../schemas/limits.ts';
import type { Setting } from './setting.ts';

/** What is wrong with the definitions of one request. */
export class Faults {
  readonly list: Fault[] = [];

  add({ pointer }: Setting, detail: Translated): void {
    this.list.push({ pointer, detail });
  }

  isTooLong({ length }: string, setting: Setting): boolean {
    if (length > LIMITS.definitionSize)
      this.add(setting, {
        en: `is longer than ${LIMITS.definitionSize} characters`,
        ru: `символов больше ${LIMITS.definitionSize}; разбейте определение на несколько`,
      });
    return length > LIMITS.definitionSize;
  }

  isTooDeep(setting: Setting): boolean {
    if (setting.depth <= LIMITS.nesting) return false;
    this.add(setting, nestedPast(LIMITS.nesting));
    return true;
  }
}
