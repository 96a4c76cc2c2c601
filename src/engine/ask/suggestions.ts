/** What was probably meant by a parameter that cannot be read. It is only ever suggested, never assumed. */
import { knownSpelling } from '../../input/forgive.ts';
import { likelyName } from '../../input/nearest.ts';
import { plainName } from '../cards/columns.ts';
import type { Parameter } from './parameters.ts';

type Known = Readonly<Record<string, Parameter>>;

/** For an unknown name: the parameter that is also called so, one that takes it as a word, or one spelled much like it. */
export function meantByName(typed: string, parameters: Known): string | undefined {
  const entries = Object.entries(parameters);
  const isTyped = (name: string) => plainName(name) === plainName(typed);
  const called = entries.find(([, { about, alsoCalled = [] }]) => [about.en, about.ru, ...alsoCalled].some(isTyped));
  const taking = entries.find(([, { kind, read }]) => kind === 'word' && read(typed));
  return called?.[0] ?? (taking ? `${taking[0]}=${taking[1].read(typed)}` : likelyName(typed, Object.keys(parameters)));
}

/** For a value that belongs to another parameter: `target=prone` is `targetProne`, and `target=blind` is a state. */
export function meantByValue(name: string, text: string, parameters: Known): string | undefined {
  const states = `${name}States`;
  if (!text) return undefined;
  return (
    knownSpelling(name + text, Object.keys(parameters)) ??
    (parameters[states]?.read(text) ? `${states}=${text}` : undefined)
  );
}
