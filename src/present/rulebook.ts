import type { Static, TSchema } from 'typebox';
import { EDITION_OPTION } from '../engine/abilities/reading/library.ts';
import { nameKey } from '../engine/abilities/reading/printed.ts';
import type { RulingRequest } from '../engine/game.ts';
import { type Ruling, resolve } from '../engine/judging/resolve.ts';
import { BASES, type RuleEntry } from '../engine/rulebook/entry.ts';
import type { OptionTable } from '../engine/rulebook/house-options.ts';
import { wordsIn } from '../engine/rulebook/players-words.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { editionFields } from '../engine/schemas/explanation.ts';
import { OptionValue } from '../engine/schemas/replies.ts';
import type { Language } from '../engine/sentences/phrase.ts';
import { many, open, optional, returned, text, words } from '../input/vocabulary.ts';
import { narratorOf } from './cast.ts';
import { listFaq } from './faq.ts';
import { type FaqItem, FaqItemSchema } from './faq-schemas.ts';
import { type Worded, wordedRuling } from './worded.ts';

const MeaningSchema = open({ value: OptionValue, title: text(), text: text('One line.') }, { title: 'OptionMeaning' });

export const RuleOptionSchema = open(
  {
    name: text('Its key in `board.options`.'),
    title: text(),
    text: optional(text('What a number stands for.')),
    rule: text(),
    default: OptionValue,
    values: optional(many(OptionValue, 'Absent for a number.')),
    meanings: optional(many(MeaningSchema, 'One for each of `values`.')),
  },
  { title: 'RuleOption' },
);

export const RuleSchema = open(
  {
    id: text(),
    title: text(),
    text: text(),
    basis: words(
      BASES,
      "`core` is from the core rules, `published` from the publisher's other material, `house` our own.",
    ),
    ...editionFields,
    published: optional(text('A part of the rule whose basis is `published`.')),
    house: optional(text("A part of the rule that is Umpire's own ruling.")),
    options: many(RuleOptionSchema),
    alsoCalled: optional(many(text(), 'Other words that players use for it, some from other games.')),
    matched: optional(text('In a search, its sentence that best matches the query.')),
  },
  { title: 'Rule' },
);

export const workedRuleSchema = (prefix: string, request: TSchema, ruling: TSchema) =>
  open(
    { ...RuleSchema.properties, example: open({ request: returned(request), ruling }), questions: many(FaqItemSchema) },
    { title: `${prefix}WorkedRule` },
  );

export type Rule = Static<typeof RuleSchema>;
export type WorkedRule = Rule & { example: { request: RulingRequest; ruling: Worded<Ruling> }; questions: FaqItem[] };

export const optionsOf = (options: OptionTable, language: Language): Rule['options'] =>
  Object.entries(options).map(([name, { title, text: about, rule, default: usual, values, meanings }]) => ({
    name,
    title: title[language],
    ...(about && { text: about[language] }),
    rule,
    default: usual,
    ...(values && { values: [...values] }),
    ...(meanings && {
      meanings: meanings.map((each) => ({ value: each.value, title: each.title[language], text: each.text[language] })),
    }),
  }));

export function ruleOf(ruleset: Ruleset, id: string, language: Language): Rule {
  const entry = ruleset.rulebook[id] as RuleEntry;
  const alsoCalled = wordsIn(ruleset.playersWords?.[id]?.[language]);
  const otherMeaning = ruleset.language.library.otherMeaningOf(id)?.definition.id;
  return {
    id,
    title: entry.title[language],
    text: entry.text[language],
    basis: entry.basis,
    ...(entry.edition && { edition: entry.edition }),
    ...(otherMeaning && { otherMeaning }),
    ...(entry.published && { published: entry.published[language] }),
    ...(entry.house && { house: entry.house[language] }),
    options: optionsOf(ruleset.options, language).filter(
      ({ name, rule }) => rule === id || (otherMeaning && name === EDITION_OPTION),
    ),
    ...(alsoCalled.length > 0 && { alsoCalled }),
  };
}

export const listRules = (ruleset: Ruleset, language: Language): Rule[] =>
  Object.keys(ruleset.rulebook).map((id) => ruleOf(ruleset, id, language));

/** One rule, with its example ruled on. */
export function workedRule(ruleset: Ruleset, typedId: string, language: Language): WorkedRule | undefined {
  const [id, entry] = Object.entries(ruleset.rulebook).find(([known]) => nameKey(known) === nameKey(typedId)) ?? [];
  if (!id || !entry) return undefined;
  const ruling = wordedRuling(resolve(ruleset, entry.example), narratorOf(ruleset, language));
  return {
    ...ruleOf(ruleset, id, language),
    example: { request: entry.example, ruling },
    questions: listFaq(ruleset, language, id),
  };
}
