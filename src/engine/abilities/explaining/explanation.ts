/** Finds the ability that a caller asks about, checks it as a board would, and explains it. */

import { invalidField, quote, refuse } from '../../../input/input-error.ts';
import { nearestIs } from '../../../input/nearest.ts';
import { joined } from '../../../input/wording.ts';
import type { Language } from '../../sentences/phrase.ts';
import type { AnyWords, Definition, Words } from '../language/definition.ts';
import { BoardAbilities } from '../reading/board-abilities.ts';
import type { BuiltIn, Library } from '../reading/library.ts';
import { type Argument, filledIn, split } from '../reading/printed.ts';
import { type AbilitySource, actionsOn, defineAll } from '../reading/set-up.ts';
import { explain, wordingFor } from './explain.ts';

export interface ExplainRequest<W extends Words = AnyWords> {
  ability: string | Definition<W>;
  definitions?: readonly Definition<W>[];
  specials?: readonly { id: string }[];
  options?: object;
}

export interface Explanation<W extends Words = AnyWords> {
  id: string;
  title: string;
  printed?: string;
  arguments?: Argument[];
  rule?: string;
  edition?: string;
  otherMeaning?: string;
  explanation: string[];
  definition: Definition<W>;
}

interface Found {
  definition: Definition;
  args?: readonly Argument[];
}

/** A name without its arguments is explained with x, y and z. */
function named(library: Library, abilities: BoardAbilities, printed: string): Found {
  const bare = abilities.definitionNamed(printed.replace(/(\s*\([xyz]\)){1,3}$/, ''));
  if (bare) return { definition: bare };
  const [name] = split(printed);
  const definition = abilities.definitionNamed(name);
  if (!definition) {
    const { nearest } = abilities.unknown('', [printed])[0] ?? {};
    throw invalidField(
      'unknown-id',
      '/ability',
      joined(
        {
          en: `is ${quote(printed)}, which is neither built in nor defined here`,
          ru: `способность ${quote(printed)} не встроена и не определена здесь`,
        },
        nearestIs(nearest),
      ),
    );
  }
  const { id = '', args } = abilities.mentioned(printed) ?? {};
  if (args)
    return { definition: id === definition.id ? definition : (library.withId(id)?.definition ?? definition), args };
  const detail = {
    en: `is ${quote(printed)}, whose parameters do not fit ${quote(library.printedForm(definition))}`,
    ru: `параметры в ${quote(printed)} не подходят; запишите как ${quote(library.printedForm(definition))}`,
  };
  throw invalidField('invalid-request', '/ability', detail);
}

function explanationOf(
  { vocabulary, library }: AbilitySource,
  abilities: BoardAbilities,
  { definition, args = [] }: Found,
  language: Language,
): Explanation {
  const { id, clauses, takes } = definition;
  const builtIn = library.withId(id)?.definition === definition ? library.withId(id) : undefined;
  const name = builtIn?.title ?? definition.name ?? id;
  const filled = { ...definition, name, clauses: filledIn(definition, args), takes: args.length > 0 ? [] : takes };
  const otherMeaning = builtIn && library.otherMeaningOf(id)?.definition.id;
  const explaining = { vocabulary, abilities };
  return {
    id,
    title: wordingFor(explaining, filled, language).own(name),
    ...(clauses && { printed: library.printedForm(definition) }),
    ...(args.length > 0 && { arguments: [...args] }),
    ...(builtIn && { rule: id }),
    ...(builtIn?.edition && { edition: builtIn.edition }),
    ...(otherMeaning && { otherMeaning }),
    explanation: explain(explaining, filled, language),
    definition,
  };
}

export function explainAbility(source: AbilitySource, request: ExplainRequest, language: Language): Explanation {
  const { ability, definitions = [], specials = [], options } = request;
  const abilities = new BoardAbilities(source.library.under(options));
  const shared = definitions.map((definition, at) => ({ definition, pointer: `/definitions/${at}`, isShared: true }));
  const inline = typeof ability === 'string' ? [] : [{ definition: ability, pointer: '/ability' }];
  const written = [...inline, ...shared, ...actionsOn(source, { specials }, '')];
  refuse('invalid-request', defineAll(source, abilities, written).errors);
  const special = specials.find(({ id }) => id === ability);
  const ofSpecial = special && source.specialDefinition?.(special as never);
  if (ofSpecial) return explanationOf(source, abilities, { definition: ofSpecial }, language);
  const found = typeof ability === 'string' ? named(source.library, abilities, ability) : { definition: ability };
  return explanationOf(source, abilities, found, language);
}

export const explainBuiltIn = (source: AbilitySource, { definition }: BuiltIn, language: Language): Explanation =>
  explanationOf(source, new BoardAbilities(source.library), { definition }, language);
