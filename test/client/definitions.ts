/** Definitions in the package's types and in those generated from OpenAPI. It must compile in strict mode with no cast. */
import { type Board, type Definition, explain } from '../../dist/index.js';
import type { components } from '../../src/web/generated/api.d.ts';

export const cleave = {
  id: 'cleave',
  clauses: [
    { type: 'standing', while: { charging: true, not: { target: { keyword: 'Brute' } } }, change: { pw: 2 } },
    {
      type: 'trigger',
      on: 'kills',
      limit: { per: 'round' },
      do: [{ type: 'test', stat: 'ps', pass: [{ type: 'ap', to: 'self', amount: { the: 'count', plus: 1 } }] }],
    },
  ],
} satisfies Definition<'dark-age'> satisfies Generated;

type Generated = components['schemas']['DarkAgeDefinition'];

export const explained = explain('dark-age', { ability: cleave });
export const copy: Definition<'dark-age'> = { ...explained.definition, id: 'copy' };
export const board: Board<'dark-age'> = { models: [], definitions: [copy] };

type Clause = NonNullable<Definition<'dark-age'>['clauses']>[number];

export const misspelt: Clause[] = [
  // @ts-expect-error A fact.
  { type: 'standing', while: { chargin: true }, change: { pw: 2 } },
  // @ts-expect-error A fact, within others.
  { type: 'trigger', on: 'hits', do: [{ type: 'if', if: { not: { chargin: true } }, do: [] }] },
  // @ts-expect-error A verb.
  { type: 'trigger', on: 'hits', do: [{ type: 'hael', amount: 1 }] },
  // @ts-expect-error A verb, within another.
  { type: 'trigger', on: 'hits', do: [{ type: 'later', do: [{ type: 'hael', amount: 1 }] }] },
  // @ts-expect-error A verb's field.
  { type: 'trigger', on: 'hits', do: [{ type: 'heal', amount: 1, amonut: 1 }] },
  // @ts-expect-error A moment.
  { type: 'trigger', on: 'hist', do: [] },
  // @ts-expect-error The other game's verb.
  { type: 'trigger', on: 'hits', do: [{ type: 'hide' }] },
];

export const hiding: Definition<'anima-tactics'> = {
  id: 'hiding',
  clauses: [{ type: 'action', cost: { ap: 2 }, do: [{ type: 'hide' }] }],
};

export const misspeltInGenerated: Generated['clauses'] = [
  // @ts-expect-error A fact.
  { type: 'standing', while: { chargin: true }, change: { pw: 2 } },
  // @ts-expect-error A verb.
  { type: 'trigger', on: 'hits', do: [{ type: 'hael', amount: 1 }] },
];
