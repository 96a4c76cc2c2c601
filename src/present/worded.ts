/** Turns the engine's answers into those of the API, by putting each phrase into words. */

import type { ForceCheck } from '../engine/forces/check-force.ts';
import type { Game } from '../engine/game.ts';
import type { LegalActions } from '../engine/judging/legal-actions.ts';
import type { Check, Ruling } from '../engine/judging/resolve.ts';
import type { FoundPath } from '../engine/movement/path.ts';
import type { Odds } from '../engine/odds/odds.ts';
import type { Modifier, Need, Step, Violation } from '../engine/play/record.ts';
import type { Unapplied } from '../engine/schemas/replies.ts';
import type { Phrase } from '../engine/sentences/phrase.ts';
import type { Measurement } from '../engine/table/measure.ts';
import type { Voice } from './voice.ts';

/** `T` with a `text` in place of each `phrase`, and its summary in words. */
export type Worded<T> = T extends readonly (infer Item)[]
  ? Worded<Item>[]
  : T extends object
    ? {
        [K in keyof T as K extends 'phrase' ? 'text' : K]: K extends 'phrase' | 'summary'
          ? string
          : K extends 'leftOut'
            ? string[]
            : K extends 'board' | 'action' | 'patch'
              ? T[K]
              : Worded<T[K]>;
      }
    : T;

const wordedModifiers = (modifiers: readonly Modifier[], voice: Voice): Worded<Modifier>[] =>
  modifiers.map(({ rule, ability, value, phrase }) => {
    const text = voice.words(phrase);
    return ability === undefined ? { rule, value, text } : { rule, ability, value, text };
  });

const withSentence = <T extends { phrase: Phrase }>({ phrase, ...rest }: T, voice: Voice) => ({
  ...rest,
  text: voice.sentence(phrase),
});

const IN_WORDS = new Set(['phrase', 'modifiers', 'against']);

export function wordedStep(data: Step, voice: Voice): Worded<Step> {
  const { type, rule, phrase, modifiers, against } = data;
  const step: Worded<Step> & Record<string, unknown> = { type, rule, text: voice.sentence(phrase) };
  for (const key in data) if (!IN_WORDS.has(key)) step[key] = data[key as keyof Step];
  if (modifiers) step.modifiers = wordedModifiers(modifiers, voice);
  if (against) step.against = { ...against, modifiers: wordedModifiers(against.modifiers, voice) };
  return step;
}

export const wordedViolations = (violations: readonly Violation[], voice: Voice): Worded<Violation>[] =>
  violations.map((violation) => withSentence(violation, voice));

export const wordedUnapplied = (unapplied: readonly Unapplied[], voice: Voice): Worded<Unapplied>[] =>
  unapplied.map(({ leftOut, ...rest }) => ({
    ...rest,
    ...(leftOut && { leftOut: leftOut.map((part) => voice.words(part)) }),
  }));

export function wordedNeed({ modifiers, options, ...need }: Need, voice: Voice): Worded<Need> {
  return {
    ...withSentence(need, voice),
    ...(modifiers && { modifiers: wordedModifiers(modifiers, voice) }),
    ...(options && { options: options.map(({ phrase, ...option }) => ({ ...option, text: voice.words(phrase) })) }),
  };
}

export function wordedRuling<G extends Game>(ruling: Ruling<G>, voice: Voice): Worded<Ruling<G>> {
  const { summary, steps, violations, need } = ruling;
  return {
    ...ruling,
    summary: voice.paragraph(summary),
    steps: steps.map((step) => wordedStep(step, voice)),
    unapplied: wordedUnapplied(ruling.unapplied, voice),
    ...(violations && { violations: wordedViolations(violations, voice) }),
    ...(need && { need: wordedNeed(need, voice) }),
  } as Worded<Ruling<G>>;
}

export function wordedCheck({ need, ...check }: Check, voice: Voice): Worded<Check> {
  return {
    ...check,
    summary: voice.paragraph(check.summary),
    violations: wordedViolations(check.violations, voice),
    unapplied: wordedUnapplied(check.unapplied, voice),
    ...(need && { need: wordedNeed(need, voice) }),
  };
}

export function wordedForceCheck(check: ForceCheck, voice: Voice): Worded<ForceCheck> {
  return {
    ...check,
    summary: voice.paragraph(check.summary),
    violations: wordedViolations(check.violations, voice),
    unapplied: wordedUnapplied(check.unapplied, voice),
  };
}

export function wordedOdds({ violations, attempt, assumptions, ...odds }: Odds, voice: Voice): Worded<Odds> {
  return {
    ...odds,
    ...(assumptions && { assumptions: assumptions.map(({ name, phrase }) => ({ name, text: voice.words(phrase) })) }),
    ...(attempt && { attempt: { of: attempt.of, text: voice.words(attempt.phrase), chance: attempt.chance } }),
    unapplied: wordedUnapplied(odds.unapplied, voice),
    ...(violations && { violations: wordedViolations(violations, voice) }),
  };
}

export function wordedMeasurement(measurement: Measurement, voice: Voice): Worded<Measurement> {
  return { ...measurement, summary: voice.paragraph(measurement.summary) };
}

export function wordedPath(path: FoundPath, voice: Voice): Worded<FoundPath> {
  return { ...path, summary: voice.paragraph(path.summary) };
}

export function wordedActions<G extends Game>({ actions, reserves, refused, ...rest }: LegalActions<G>, voice: Voice) {
  return {
    actions: actions.map(({ odds, ...listed }) => ({
      ...withSentence(listed, voice),
      ...(odds && { odds: wordedOdds(odds, voice) }),
    })),
    ...rest,
    ...(reserves && { reserves: reserves.map((listed) => withSentence(listed, voice)) }),
    ...(refused && {
      refused: refused.map((each) => ({
        ...withSentence(each, voice),
        violations: wordedViolations(each.violations, voice),
      })),
    }),
  };
}
