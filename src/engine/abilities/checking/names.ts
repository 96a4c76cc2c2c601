import { MOST_ERRORS, quote } from '../../../input/input-error.ts';
import { suggestion } from '../../../input/nearest.ts';
import { joined, type Translated } from '../../../input/wording.ts';
import {
  isCallersJson,
  listed,
  type OneOrMore,
  PARAMETERS,
  type Parameter,
  parameterIndex,
} from '../language/definition.ts';
import type { Vocabulary } from '../language/vocabulary.ts';
import type { Faults } from './faults.ts';
import { inside, type Setting } from './setting.ts';

/** The names that mean something on a board. */
export interface KnownNames {
  /** `isWhole` also asks that the name comes with its parameters, as one that is granted must. */
  ability: { has(name: string): boolean; isWhole(name: string): boolean; all(): string[] };
  counter: { has(name: string): boolean; all(): string[] };
}

type Named = keyof KnownNames | 'grant' | 'pool';

const STANDS_FOR: Partial<Record<string, string[]>> = { name: ['ability', 'counter'] };

export class NameChecker {
  /** The parameters of the definition in hand. */
  takes: readonly Parameter[] = [];
  readonly #vocabulary: Vocabulary;
  readonly #known: KnownNames;
  readonly #faults: Faults;
  /** Where a parameter has been checked as an amount or a name. */
  readonly #typed = new Set<string>();

  constructor(vocabulary: Vocabulary, known: KnownNames, faults: Faults) {
    this.#vocabulary = vocabulary;
    this.#known = known;
    this.#faults = faults;
  }

  /** Any other text may be a parameter too, but not a number. */
  wordsIn(value: unknown, setting: Setting): void {
    if (typeof value === 'string' && parameterIndex(value) >= 0 && !this.#typed.has(setting.pointer)) {
      const { type } = this.takes[parameterIndex(value)] ?? {};
      this.parameter(value, type === 'number' ? 'keyword' : undefined, setting);
    }
    if (typeof value !== 'object' || value === null || this.#faults.list.length > 0) return;
    for (const [key, inner] of Object.entries(value))
      if (!isCallersJson(key)) this.wordsIn(inner, inside(setting, key));
  }

  parameter(name: string, type: Parameter['type'] | undefined, setting: Setting): void {
    this.#typed.add(setting.pointer);
    const parameter = this.takes[parameterIndex(name)];
    if (!parameter)
      this.#faults.add(setting, {
        en: `has ${quote(name)}, which is not among what the ability "takes"`,
        ru: `параметра ${quote(name)} нет в "takes" этой способности`,
      });
    else if (type && parameter.type !== type && !STANDS_FOR[parameter.type]?.includes(type)) {
      this.#faults.add(setting, {
        en: `has ${quote(name)}, which must be a parameter of the type ${quote(type)}`,
        ru: `параметр ${quote(name)} должен иметь тип ${quote(type)}`,
      });
    }
  }

  namesOf(kind: Named, names: OneOrMore<string> = [], setting: Setting): void {
    listed(names).forEach((name, index) => {
      this.name(kind, name, Array.isArray(names) ? inside(setting, index) : setting);
    });
  }

  name(use: Named, name: string, setting: Setting): void {
    const kind = use === 'grant' || use === 'ability' ? 'ability' : 'counter';
    const parameters = PARAMETERS.filter((parameter) => name.includes(parameter));
    for (const parameter of parameters) this.parameter(parameter, parameter === name ? kind : undefined, setting);
    // Any value will do for a parameter in brackets, as in `Critical Strike ($x)`.
    const sample = parameters.reduce((text, parameter) => text.replaceAll(parameter, '1'), name);
    if (parameters.some((parameter) => parameter === name)) return;
    if (!this.#known[kind].has(sample)) {
      const hint = this.#suggestion(name, this.#known[kind].all);
      const fault = {
        en: `names the ${kind} ${quote(name)}, which is neither built in nor defined here`,
        ru: `нет ${kind === 'ability' ? 'способности' : 'жетона'} ${quote(name)} ни среди встроенных, ни среди определённых здесь`,
      };
      this.#faults.add(setting, joined(fault, hint));
    } else if (use === 'grant' && parameters.length === 0 && !this.#known.ability.isWhole(name)) {
      this.#faults.add(setting, {
        en: `must give ${quote(name)} the parameters that it takes, in brackets`,
        ru: `укажите параметры способности ${quote(name)} в скобках`,
      });
    } else if (use === 'pool' && this.#vocabulary.marks.some(({ id }) => id === name.toLowerCase())) {
      this.#faults.add(setting, {
        en: `names ${quote(name)}, which only a model can have, and no side`,
        ru: `${quote(name)} бывает только у модели, а не у стороны`,
      });
    }
  }

  /** Spelling is slow, and only the first errors are shown. */
  #suggestion(name: string, known: () => string[]): Translated | '' {
    return this.#faults.list.length < MOST_ERRORS ? suggestion(name, known()) : '';
  }
}
