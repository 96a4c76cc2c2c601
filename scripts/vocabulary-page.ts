/** The page in which a writer of abilities looks up a game's words. */
import Type, { type TSchema } from 'typebox';
import { asSentence, explain } from '../src/engine/abilities/explaining/explain.ts';
import { partOf } from '../src/engine/abilities/language/parts.ts';
import type { Term, Verb } from '../src/engine/abilities/language/vocabulary.ts';
import { BoardAbilities } from '../src/engine/abilities/reading/board-abilities.ts';
import type { Ruleset } from '../src/engine/ruleset.ts';
import type { Language } from '../src/engine/sentences/phrase.ts';
import type { SchemaNode } from '../src/input/vocabulary.ts';
import { VOCABULARY_LABELS } from './vocabulary-labels.ts';
import { conditionOf, effectOf, exampleWording } from './word-examples.ts';

type Labels = (typeof VOCABULARY_LABELS)[Language];
type Node = SchemaNode & { minimum?: number; maximum?: number; description?: string };

const code = (word: unknown) => `\`${word}\``;
const codes = (list: readonly unknown[] = []) => [...new Set(list)].map(code).join(', ');
const row = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function section([heading, intro, ...columns]: readonly string[], rows: readonly (readonly string[])[]): string {
  return [`## ${heading}\n\n${intro}\n`, ...[columns, columns.map(() => '---'), ...rows].map(row)].join('\n');
}

const rowsOf = <T>(table: Readonly<Record<string, T>>, cells: (word: T, name: string) => string[]) =>
  Object.entries(table).map(([name, word]) => [code(name), ...cells(word, name)]);

function typeOf(schema: Node, labels: Labels): string {
  const { anyOf, oneOf, items, properties, title, minimum, maximum, type = 'object' } = schema;
  const part = partOf(schema as TSchema);
  if (part) return `_${part}_`;
  if (schema.enum) return codes(schema.enum);
  if (title ?? schema['x-schema']) return code(title ?? schema['x-schema']);
  const [one, many] = anyOf ?? [];
  if (one && many?.items === one) return `${typeOf(one, labels)} ${labels.orList}`;
  if (anyOf ?? oneOf) return (anyOf ?? oneOf ?? []).map((form) => typeOf(form, labels)).join(` ${labels.or} `);
  if (items) return `${labels.listOf} ${typeOf(items, labels)}`;
  if (properties) return code(`{${Object.keys(properties).join(', ')}}`);
  const range = minimum === undefined || maximum === undefined ? '' : ` ${minimum}…${maximum}`;
  return labels.types[type as keyof Labels['types']] + range;
}

function fieldsOf({ fields, isImpersonal }: Verb, labels: Labels): string {
  const own = Object.entries(fields).map(([name, schema]) => {
    const { description } = schema as Node;
    const shown = Type.IsOptional(schema) ? code(name) : `**${code(name)}**`;
    return `${shown}: ${typeOf(schema as Node, labels)}${description ? `. ${labels.fieldNote(description)}` : ''}`;
  });
  return [...(isImpersonal ? [] : [code('to')]), ...own].join('<br>');
}

export function vocabularyPage({ name, language: source }: Ruleset, language: Language): string {
  const { vocabulary, library } = source;
  const labels = VOCABULARY_LABELS[language];
  const say = exampleWording(source, language);
  const example = (json: object, words: string) => `${code(JSON.stringify(json))}<br>${asSentence(words)}`;
  const needed = (context: string | undefined) => (context ? code(context) : '');
  const terms = (table: Readonly<Record<string, Term>>, stats: readonly string[] = []) =>
    rowsOf(table, ({ says, gives, isLength, byAttacker }, word) => [
      says[language],
      codes(gives),
      [stats.includes(word) && labels.stat, isLength && labels.inches, byAttacker && labels.onWeapon]
        .filter(Boolean)
        .join(', '),
    ]);
  const explaining = { vocabulary, abilities: new BoardAbilities(library) };
  const counters = library.entries.flatMap(({ title, definition: { id, counter, keywords } }) =>
    counter ? [[code(id), title[language], explain(explaining, { id, counter, keywords }, language).join('<br>')]] : [],
  );
  const sections = [
    labels.intro(name),
    section(
      labels.moments,
      rowsOf(vocabulary.moments, ({ gives }, moment) => [say.moment(moment, say.role('self')), codes(gives)]),
    ),
    section(labels.numbers, terms(vocabulary.numbers, vocabulary.stats)),
    section(labels.deeds, terms(vocabulary.deeds)),
    section(labels.waivers, terms(vocabulary.waivers)),
    section(
      labels.playedAs,
      rowsOf(vocabulary.playedAs, ({ says, gives }) => [says[language], codes(gives)]),
    ),
    section(labels.counters, [
      ...vocabulary.marks.map(({ id, title, says }) => [
        code(id),
        title[language],
        `${labels.mark}: ${say.role('self')} ${says[language]}.`,
      ]),
      ...counters,
    ]),
    section(
      labels.quantities,
      rowsOf(vocabulary.quantities, ({ needs }, the) => [say.amount({ the, of: 'it' }), needed(needs)]),
    ),
    section(
      labels.facts,
      rowsOf(vocabulary.facts, (fact, word) => {
        const condition = conditionOf(word, fact);
        const takes = typeOf(fact.takes as Node, labels);
        return [fact.about[language], takes, needed(fact.needs), example(condition, say.condition(condition))];
      }),
    ),
    section(
      labels.verbs,
      rowsOf(vocabulary.verbs, (verb, type) => {
        const effect = effectOf(type, verb);
        const needs = typeof verb.needs === 'function' ? verb.needs(effect) : verb.needs;
        return [verb.about[language], fieldsOf(verb, labels), needed(needs), example(effect, say.effects([effect]))];
      }),
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}
