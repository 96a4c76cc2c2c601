/** The common questions in words. A scene always rules alike, so each is run once. */

import { type Alternative, alternatives, type Finding, findAnswer, type Showing } from '../engine/faq/answer.ts';
import type { CommonQuestion, StagedQuestion, Unit } from '../engine/faq/question.ts';
import type { RulingRequest } from '../engine/game.ts';
import type { Step, Violation } from '../engine/play/record.ts';
import type { Basis } from '../engine/rulebook/entry.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Language } from '../engine/sentences/phrase.ts';
import { narratorOf } from './cast.ts';
import type { FaqAlternative, FaqItem, Verdict } from './faq-schemas.ts';
import { faqLabels } from './sentences/faq.ts';
import type { Voice } from './voice.ts';
import { type Worded, wordedStep, wordedViolations } from './worded.ts';

export interface FaqScene {
  title?: string;
  earlier: string[];
  steps: Worded<Step>[];
  violations: Worded<Violation>[];
  request: RulingRequest;
}

export interface FaqAnswer extends FaqItem {
  basis?: Basis;
  fromSilence?: true;
  changedBy: FaqAlternative[];
  scene?: FaqScene;
  comparedWith?: FaqScene;
}

const runs = new WeakMap<StagedQuestion, { found: Finding; changedBy?: Alternative[] }>();

function runOf(ruleset: Ruleset, question: StagedQuestion) {
  const run = runs.get(question) ?? { found: findAnswer(ruleset, question) };
  runs.set(question, run);
  return run;
}

function verdictOf(value: Finding['value'], unit: Unit = 'count', language: Language): Verdict {
  const words = faqLabels[language];
  if (typeof value === 'number') return { verdict: 'number', value, unit, answer: `${words.units[unit](value)}.` };
  const verdict = value ? 'yes' : 'no';
  return { verdict, answer: `${words[verdict]}.` };
}

function itemOf(ruleset: Ruleset, id: string, question: CommonQuestion, language: Language): FaqItem {
  const verdict: Verdict =
    'atTheTable' in question
      ? { verdict: 'not-adjudicated', answer: faqLabels[language].notAdjudicated(question.atTheTable[language]) }
      : verdictOf(runOf(ruleset, question).found.value, question.unit, language);
  return { id, question: question[language][0], rules: [...question.rules], ...verdict };
}

export const faqItemOf = (ruleset: Ruleset, id: string, language: Language): FaqItem =>
  itemOf(ruleset, id, ruleset.faq[id] as CommonQuestion, language);

/** Every common question with its bare answer, or those of one rule. */
export const listFaq = (ruleset: Ruleset, language: Language, rule?: string): FaqItem[] =>
  Object.entries(ruleset.faq)
    .filter(([, { rules }]) => rule === undefined || rules.includes(rule))
    .map(([id, question]) => itemOf(ruleset, id, question, language));

/** Umpire knows only part of a game's rules, so what it makes of their silence is a ruling of its own. */
const basisOf = ({ rulebook }: Ruleset, { rules, part }: StagedQuestion): Pick<FaqAnswer, 'basis' | 'fromSilence'> =>
  part === 'silence' ? { basis: 'house', fromSilence: true } : { basis: part ?? rulebook[rules[0]]?.basis };

const wordedScene = ({ earlier, steps, violations, request }: Showing, voice: Voice): FaqScene => ({
  earlier: earlier.map(voice.paragraph),
  steps: steps.map((step) => wordedStep(step, voice)),
  violations: wordedViolations(violations, voice),
  request,
});

/** One common question, with its reason, its basis and the options that would change its answer. */
export function answerFaq(ruleset: Ruleset, id: string, language: Language): FaqAnswer | undefined {
  const question = Object.hasOwn(ruleset.faq, id) ? ruleset.faq[id] : undefined;
  if (!question) return undefined;
  const item = itemOf(ruleset, id, question, language);
  if ('atTheTable' in question) return { ...item, changedBy: [] };
  const run = runOf(ruleset, question);
  const { scene, comparedWith } = run.found;
  const voice = narratorOf(ruleset, language);
  const words = faqLabels[language];
  const title =
    'scene' in question && question.baseline ? words.compared(question.baseline.differs[language]) : words.oneMore;
  run.changedBy ??= alternatives(ruleset, question, run.found);
  return {
    ...item,
    ...basisOf(ruleset, question),
    changedBy: run.changedBy.map(({ value, ...setting }) => ({
      ...setting,
      ...verdictOf(value, question.unit, language),
    })),
    scene: wordedScene(scene, voice),
    ...(comparedWith && { comparedWith: { title, ...wordedScene(comparedWith, voice) } }),
  };
}
