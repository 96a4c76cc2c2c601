/** Turns the engine's answers into those of the API, by putting each phrase into words. */
import type { Game } from '../engine/game.ts';
import type { LegalActions } from '../engine/judging/legal-actions.ts';
import type { Check, Ruling } from '../engine/judging/resolve.ts';
import type { FoundPath } from '../engine/movement/path.ts';
import type { Odds } from '../engine/odds/odds.ts';
import type { Modifier, Need, Step, Violation } from '../engine/play/record.ts';
import type { Phrase } from '../engine/sentences/phrase.ts';
import type { Measurement } from '../engine/table/measure.ts';
import type { Voice } from './voice.ts';

/** `T` with a `text` in place of each `phrase`, and its summary in words. */
export type Spoken<T> = T extends readonly (infer Item)[]
  ? Spoken<Item>[]
  : T extends object
    ? {
        [K in keyof T as K extends 'phrase' ? 'text' : K]: K extends 'phrase' | 'summary'
          ? string
          : K extends 'board' | 'action'
            ? T[K]
            : Spoken<T[K]>;
      }
    : T;

const spokenModifiers = (modifiers: readonly Modifier[], voice: Voice): Spoken<Modifier>[] =>
  modifiers.map(({ rule, ability, value, phrase }) => {
    const text = voice.words(phrase);
    return ability === undefined ? { rule, value, text } : { rule, ability, value, text };
  });

const withSentence = <T extends { phrase: Phrase }>({ phrase, ...rest }: T, voice: Voice) => ({
  ...rest,
  text: voice.sentence(phrase),
});

function spokenStep({ type, rule, phrase, modifiers, against, ...rest }: Step, voice: Voice): Spoken<Step> {
  const step: Spoken<Step> = { type, rule, text: voice.sentence(phrase), ...rest };
  if (modifiers) step.modifiers = spokenModifiers(modifiers, voice);
  if (against) step.against = { ...against, modifiers: spokenModifiers(against.modifiers, voice) };
  return step;
}

export const spokenViolations = (violations: readonly Violation[], voice: Voice): Spoken<Violation>[] =>
  violations.map((violation) => withSentence(violation, voice));

export function spokenNeed({ modifiers, options, ...need }: Need, voice: Voice): Spoken<Need> {
  return {
    ...withSentence(need, voice),
    ...(modifiers && { modifiers: spokenModifiers(modifiers, voice) }),
    ...(options && { options: options.map(({ phrase, ...option }) => ({ ...option, text: voice.words(phrase) })) }),
  };
}

export function spokenRuling<G extends Game>(ruling: Ruling<G>, voice: Voice): Spoken<Ruling<G>> {
  const { summary, steps, violations, need } = ruling;
  return {
    ...ruling,
    summary: voice.paragraph(summary),
    steps: steps.map((step) => spokenStep(step, voice)),
    ...(violations && { violations: spokenViolations(violations, voice) }),
    ...(need && { need: spokenNeed(need, voice) }),
  } as Spoken<Ruling<G>>;
}

export function spokenCheck({ need, ...check }: Check, voice: Voice): Spoken<Check> {
  return {
    ...check,
    summary: voice.paragraph(check.summary),
    violations: spokenViolations(check.violations, voice),
    ...(need && { need: spokenNeed(need, voice) }),
  };
}

export function spokenOdds({ violations, ...odds }: Odds, voice: Voice): Spoken<Odds> {
  return { ...odds, ...(violations && { violations: spokenViolations(violations, voice) }) };
}

export function spokenMeasurement(measurement: Measurement, voice: Voice): Spoken<Measurement> {
  return { ...measurement, summary: voice.paragraph(measurement.summary) };
}

export function spokenPath(path: FoundPath, voice: Voice): Spoken<FoundPath> {
  return { ...path, summary: voice.paragraph(path.summary) };
}

export function spokenActions<G extends Game>({ actions, moves }: LegalActions<G>, voice: Voice) {
  return { actions: actions.map((listed) => withSentence(listed, voice)), moves };
}
