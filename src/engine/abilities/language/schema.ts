/** The JSON Schema of a game's definitions, made from its vocabulary. */

import Type, { type TProperties, type TSchema } from 'typebox';
import { define, reference } from '../../../input/references.ts';
import {
  closed,
  decimal,
  dictionary,
  either,
  flag,
  line,
  list,
  oneOrMore,
  optional,
  tag,
  tagged,
  whole,
  words,
} from '../../../input/vocabulary.ts';
import { LIMITS } from '../../schemas/limits.ts';
import { pascalCase } from '../../schemas/titles.ts';
import { PARAMETER_TYPES, PARAMETERS, PERIODS, PLACES, ROLES } from './definition.ts';
import { AbilityName, Duration, LeftOutParts, AbilityText as text } from './fields.ts';
import { type PartName, partOf } from './parts.ts';
import type { Vocabulary } from './vocabulary.ts';

const AbilityId = line(LIMITS.abilityId);

const keysOf = (table: object) => words(Object.keys(table));
const optionals = (fields: TProperties) =>
  Object.fromEntries(Object.entries(fields).map(([name, schema]) => [name, optional(schema)]));
const described = (schema: TSchema, description?: string): TSchema =>
  description ? Type.Unsafe({ ...schema, description }) : schema;
const each = (table: object, schema: TSchema) => Object.fromEntries(Object.keys(table).map((name) => [name, schema]));

const ParameterSchema = closed(
  {
    type: words(PARAMETER_TYPES, 'A `name` is that of an ability or a counter, and a `text` is any words.'),
    many: optional(flag('The last parameter only: it takes any number of arguments.')),
    default: optional(either([whole(0, 999), text], 'Its value when the name is printed without it.')),
    among: optional(list(text, LIMITS.abilities, 'The only words allowed.')),
  },
  {
    title: 'AbilityParameter',
    description: 'What follows the name in brackets. In order they are `$x`, `$y` and `$z`.',
  },
);

/** Defines the schemas that `abilityFields` refers to. */
export function describeLanguage(prefix: string, vocabulary: Vocabulary): void {
  const named = (title: string, build: (words: Vocabulary) => TSchema): TSchema => {
    define(`${prefix}${title}`, () => build(vocabulary));
    return reference(`${prefix}${title}`);
  };

  const condition: TSchema = named('Condition', ({ facts, quantities }) => {
    const logic = {
      all: list(condition, LIMITS.effects, { minItems: 1 }),
      any: list(condition, LIMITS.effects, { minItems: 1 }),
      not: condition,
      some: condition,
      of: words(ROLES, 'The model that `within` and `inSight` are measured from; `self` by default.'),
    };
    const roles = Object.fromEntries(ROLES.map((role) => [role, condition]));
    const ofFacts = Object.entries(facts).map(([name, { takes, about }]) => [name, described(filled(takes), about.en)]);
    return closed(
      optionals({ ...logic, ...roles, ...Object.fromEntries(ofFacts), ...each(quantities, bounds) }),
      'Every key must hold. A role as a key makes that model the one in hand.',
    );
  });

  const formula: TSchema = named('Formula', ({ quantities, stats }) =>
    closed(
      optionals({
        the: keysOf(quantities),
        stat: words(stats),
        counters: text,
        pool: text,
        models: condition,
        sum: list(amount, LIMITS.effects, { minItems: 1 }),
        of: words(ROLES, 'Whose it is; `self` by default.'),
        times: amount,
        dividedBy: whole(1, LIMITS.stat, 'Rounded down.'),
        plus: amount,
        atLeast: amount,
        atMost: amount,
        if: condition,
      }),
      'One of `the`, `stat`, `counters`, `pool`, `models` and `sum`; then the rest, in this order. It is 0 unless `if` holds.',
    ),
  );
  const amount: TSchema = named('Amount', ({ quantities }) =>
    either([decimal(-LIMITS.stat, LIMITS.stat), words([...Object.keys(quantities), ...PARAMETERS]), formula]),
  );
  const limits = optionals({ atLeast: amount, atMost: amount });
  const bounds = closed(limits, { title: `${prefix}Bounds`, minProperties: 1 });
  const whom = named('Recipients', () =>
    either([
      words(ROLES),
      closed(
        { where: condition, ...optionals({ nearest: amount, choose: amount }) },
        'Every model that fits, nearest first; or the `nearest` few, or as many as the bearer may `choose`.',
      ),
    ]),
  );

  const effect = named('AbilityEffect', ({ verbs }) =>
    tagged(
      Object.entries(verbs).map(([type, { fields, about, isImpersonal }]) => {
        const own = Object.entries(fields).map(([name, field]) => {
          const schema = filled(field);
          return [name, Type.IsOptional(field) ? optional(schema) : schema];
        });
        return closed(
          { type: tag(type), ...(!isImpersonal && { to: optional(whom) }), ...Object.fromEntries(own) },
          { title: `${prefix}${pascalCase(type)}Verb`, description: about.en },
        );
      }),
    ),
  );
  const effects = list(effect, LIMITS.effects);

  const cost = named('Cost', () => {
    const price = dictionary(whole(1, LIMITS.stat), LIMITS.effects);
    const extra = closed({ of: described(text, '`ap`, `health` or a counter.'), most: optional(amount) });
    return closed(optionals({ ap: amount, health: amount, counters: price, pool: price, extra }), { minProperties: 1 });
  });

  const clause = named('Clause', ({ numbers, deeds, waivers, moments, playedAs }) => {
    const alterations = closed(optionals(each(numbers, amount)), { title: `${prefix}Numbers` });
    const names = list(text, LIMITS.abilities);
    const usable = {
      id: described(AbilityId, "Names its choice or action; the ability's id by default."),
      if: condition,
      cost,
      limit: closed(
        { per: words(PERIODS), ...optionals({ times: amount, key: described(AbilityId, 'Shared by clauses.') }) },
        { title: `${prefix}Limit` },
      ),
    };
    const kind = (type: string, description: string, required: TProperties, fields: TProperties) =>
      closed(
        { type: tag(type), ...required, ...optionals(fields) },
        { title: `${prefix}${pascalCase(type)}Clause`, description },
      );
    return tagged([
      kind(
        'standing',
        'Holds while its condition does, for the bearer or for the models that `for` names.',
        {},
        {
          for: either([words(['attacker', 'target']), condition]),
          while: condition,
          stacks: flag('It counts once for each bearer, not once in all.'),
          set: alterations,
          change: alterations,
          atLeast: alterations,
          atMost: alterations,
          grant: names,
          suppress: names,
          immune: described(names, 'Counters that it never gains.'),
          ignore: described(names, 'Counters that do nothing to it.'),
          disown: described(names, 'Keywords that it does not count as having.'),
          unaffectedBy: described(names, "Other models' abilities whose effects and auras pass it by."),
          forbid: list(keysOf(deeds), LIMITS.effects),
          waive: list(keysOf(waivers), LIMITS.effects),
        },
      ),
      kind(
        'trigger',
        'Acts at a moment of the bearer, or of the models that `for` names. With `optional` or a `cost` it is a choice.',
        { on: oneOrMore(keysOf(moments), LIMITS.effects), do: effects },
        {
          for: condition,
          from: list(words(PLACES), PLACES.length, 'Where the bearer must be; on the table by default.'),
          optional: flag(),
          default: words(['use', 'decline'], 'Of a choice. Without it, `use` only if it has neither cost nor limit.'),
          stacks: flag('With `false`, of several bearers only the nearest acts.'),
          pick: condition,
          ...usable,
        },
      ),
      kind(
        'action',
        'Something that the bearer can do: with `use`, or `as` a basic action with `clauses` in force for it.',
        {},
        {
          name: AbilityName,
          as: keysOf(playedAs),
          reactive: flag("It may be used in anybody's turn, and begins no activation."),
          target: condition,
          ...usable,
          clauses,
          do: effects,
        },
      ),
    ]);
  });
  const clauses = list(clause, LIMITS.clauses);

  function filled(schema: TSchema): TSchema {
    const name = partOf(schema);
    if (!name) return schema;
    const parts: Record<PartName, () => TSchema> = {
      amount: () => amount,
      amounts: () => list(amount, LIMITS.effects),
      bounds: () => bounds,
      comparison: () => closed({ amount, ...limits }, { minProperties: 2 }),
      condition: () => condition,
      filter: () => condition,
      effects: () => effects,
      clauses: () => clauses,
      options: () =>
        list(closed({ id: AbilityId, name: optional(AbilityName), do: effects }), LIMITS.effects, { minItems: 2 }),
      role: () => words(ROLES),
      moment: () => keysOf(vocabulary.moments),
      deed: () => keysOf(vocabulary.deeds),
      stat: () => words(vocabulary.stats),
      ability: () => text,
      counter: () => text,
      pool: () => text,
      abilities: () => oneOrMore(text, LIMITS.abilities),
      counters: () => oneOrMore(text, LIMITS.abilities),
    };
    return described(parts[name](), (schema as { description?: string }).description);
  }

  named('Definition', () =>
    closed(
      {
        id: AbilityId,
        ...optionals({
          name: AbilityName,
          keywords: list(line(LIMITS.idLength), LIMITS.abilities, 'Its kinds, such as `magic` or `negative`.'),
          takes: list(ParameterSchema, PARAMETERS.length),
          clauses,
          counter: closed(
            optionals({ most: whole(1, LIMITS.count), lasts: Duration, quiet: flag('It makes no steps.'), clauses }),
            { title: `${prefix}Counter`, description: "The counter that has the ability's id, and what it does." },
          ),
          atNoHealth: list(text, LIMITS.effects, 'A bearer given with no health stays in play, with these counters.'),
          leftOut: LeftOutParts,
        }),
      },
      'An ability as data.',
    ),
  );
}
