import { GIVEN_TWICE } from '../../input/details.ts';
import { mustBe } from '../../input/explain.ts';
import { knownSpelling } from '../../input/forgive.ts';
import { type Fault, pointerTo, refuse } from '../../input/input-error.ts';
import { nearestIs } from '../../input/nearest.ts';
import { joined, type Translated } from '../../input/wording.ts';
import type { Parameter } from './parameters.ts';
import { meantByName, meantByValue } from './suggestions.ts';

/** A query's parameters; one given twice is a list. */
export type Query = Readonly<Record<string, string | string[] | undefined>>;

export interface Reading {
  values: ReadonlyMap<string, unknown>;
  /** Those that a stat line stands for. */
  implied: ReadonlyMap<string, unknown>;
}

const UNKNOWN = { en: 'is not a known parameter', ru: 'такого параметра нет' };

const listedAt = (path: string): Translated => ({
  en: `All the parameters are listed at ${path}`,
  ru: `Все параметры перечислены по адресу ${path}`,
});

/** `path` is where the parameters are listed, which is said once however many are unknown. */
export function readQuery(parameters: Readonly<Record<string, Parameter>>, query: Query, path: string): Reading {
  const known = Object.keys(parameters);
  const [values, implied] = [new Map<string, unknown>(), new Map<string, unknown>()];
  const faults: Fault[] = [];
  const firstUnknown = Object.keys(query).find((typed) => !knownSpelling(typed.trim(), known));
  for (const [typed, text] of Object.entries(query)) {
    const fault = (detail: Translated) =>
      faults.push({ pointer: pointerTo('', typed), detail, ...(typed === firstUnknown && { fix: listedAt(path) }) });
    const name = knownSpelling(typed.trim(), known) ?? '';
    const parameter = known.includes(name) ? parameters[name] : undefined;
    if (!parameter) fault(joined(UNKNOWN, nearestIs(meantByName(typed.trim(), parameters))));
    else if (typeof text !== 'string' || values.has(name)) fault(GIVEN_TWICE);
    else {
      const value = parameter.read(text.trim());
      values.set(name, value);
      if (value === undefined)
        fault(joined(mustBe(parameter.expects, text), nearestIs(meantByValue(name, text.trim(), parameters))));
      for (const [other, part] of Object.entries((value !== undefined && parameter.implies?.(value)) || {})) {
        const reader = parameters[other];
        if (!reader || part === undefined) continue;
        implied.set(other, reader.read(part));
        if (implied.get(other) === undefined) fault(joined(`(${other}) `, mustBe(reader.expects, part)));
      }
    }
  }
  refuse('invalid-request', faults);
  return { values, implied };
}
