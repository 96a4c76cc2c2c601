/** What each version of a ruleset corrected, for a judge who must explain an old ruling. */
import type { Static } from 'typebox';
import type { OptionTable } from '../engine/rulebook/house-options.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { OptionValue } from '../engine/schemas/replies.ts';
import type { Language } from '../engine/sentences/phrase.ts';
import { integer, many, open, text } from '../input/vocabulary.ts';
import { labels } from './sentences/labels.ts';
import { cited, wrap } from './text/layout.ts';

const ErratumSchema = open({ id: text(), rule: text(), text: text() }, { title: 'Erratum' });

const ChangedDefaultSchema = open(
  { option: text(), rule: text(), before: OptionValue, default: OptionValue, text: text() },
  { title: 'ChangedDefault' },
);

export const CorrectionsSchema = open(
  {
    version: integer(),
    errata: many(ErratumSchema, 'The wrong rulings that it put right.'),
    options: many(ChangedDefaultSchema, 'The options whose default differs from how the version before it ruled.'),
  },
  { title: 'VersionCorrections' },
);
type Corrections = Static<typeof CorrectionsSchema>;

function correctionsIn(version: number, { errata, options }: Ruleset, language: Language): Corrections {
  return {
    version,
    errata: Object.entries(errata)
      .filter(([, erratum]) => erratum.version === version)
      .map(([id, erratum]) => ({ id, rule: erratum.rule, text: erratum.text[language] })),
    options: Object.entries(options as OptionTable).flatMap(([option, { rule, added, default: usual }]) => {
      if (added?.version !== version || added.before === usual) return [];
      const words = labels[language].changedDefault(option, `${usual}`, `${added.before}`);
      return [{ option, rule, before: added.before, default: usual, text: words }];
    }),
  };
}

/** One for each version after the first. */
export const correctionsOf = (ruleset: Ruleset, language: Language): Corrections[] =>
  Array.from({ length: ruleset.version - 1 }, (_, index) => correctionsIn(index + 2, ruleset, language));

export const correctionLines = (name: string, { version, errata, options }: Corrections, language: Language) => [
  ...wrap(labels[language].corrected(name, version)),
  ...[...errata, ...options].flatMap((each) => cited(each.text, each.rule, '  - ')),
];
