import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { a as fighter } from '../anima-tactics/table.ts';
import { a } from '../dark-age/scene.ts';
import { post } from '../support/api.ts';
import { action, define, on, standing } from './clauses.ts';

const validate = (definition, ruleset = 'dark-age', model = a()) =>
  post(`/v1/${ruleset}/validate`, { board: { definitions: [definition], models: [model] } });

const forTheAttack = (change) => ({ type: 'grant', to: 'attacker', lasts: 'attack', clauses: [standing({ change })] });

it.each([
  ['a misspelt fact', standing({ while: { keywrod: 'Mutant' }, change: { as: 1 } }), '/while/keywrod', /"keyword"/],
  ['a misspelt number', standing({ change: { multipler: 1 } }), '/change/multipler', /"multiplier"/],
  ['a misspelt moment', on('activaton-end', {}, { type: 'heal', amount: 1 }), '/on', /"activation-end"/],
  ['a misspelt verb', on('round-end', {}, { type: 'haal', amount: 1 }), '/do/0/type', /"heal"/],
  ['a misspelt counter', on('round-end', {}, { type: 'gain', counter: 'bled' }), '/do/0/counter', /"bleed"/],
  ['a misspelt ability', standing({ grant: ['Brutl'] }), '/grant/0', /"brutal"/],
  [
    'a verb at a moment that is over',
    on('is-hit', {}, { type: 'cancel' }),
    '/do/0',
    /means nothing at "is-hit".*"would-be-hit"/,
  ],
  [
    'a role that the moment lacks',
    on('round-end', {}, { type: 'wound', to: 'attacker', amount: 1 }),
    '/do/0/to',
    /means nothing/,
  ],
  [
    'a fact that the number lacks',
    standing({ while: { attack: 'melee' }, change: { mv: 1 } }),
    '/while/attack',
    /means nothing/,
  ],
  ['an effect that could mean either party', on('hits', {}, { type: 'wound', amount: 1 }), '/do/0/to', /is required/],
  ["a target's number given to its attacker", standing({ for: 'attacker', change: { df: 1 } }), '/for', /other party/],
  ["an attacker's number given to its target", standing({ for: 'target', change: { as: 1 } }), '/for', /other party/],
  [
    'an immunity that depends on the attack',
    standing({ while: { attack: 'melee' }, immune: ['stun'] }),
    '/while/attack',
    /means nothing/,
  ],
  ['ignoring a core rule', standing({ ignore: ['Panic'] }), '/ignore', /"immune"/],
  [
    'a trigger that its action would not outlast',
    action({ as: 'stand', clauses: [on('round-end', {}, { type: 'heal', amount: 1 })] }),
    '/clauses/0',
    /never act/,
  ],
  [
    'a range granted once it has been checked',
    on('attacks', {}, forTheAttack({ rn: 4 })),
    '/do/0/clauses/0',
    /already read.*"as"/,
  ],
  [
    'a skill granted once it has been rolled',
    on('would-be-hit', {}, forTheAttack({ as: -4 })),
    '/do/0/clauses/0',
    /already read.*"attacks"/,
  ],
  [
    'a critical hit asked about before the roll',
    standing({ while: { critical: true }, change: { as: 1 } }),
    '/while/critical',
    /not yet known/,
  ],
  [
    'an enemy that could only be the bearer',
    standing({ while: { side: 'enemy' }, change: { as: 1 } }),
    '/while/side',
    /"some"/,
  ],
  [
    'a distance from the bearer to itself',
    on('round-end', { if: { within: 6 } }, { type: 'heal', amount: 1 }),
    '/if/within',
    /"some"/,
  ],
  ['a standing clause that says nothing', standing({ while: { engaged: true } }), '', /does nothing/],
  ['an action that does nothing', action({ cost: { ap: 1 } }), '/do', /is required/],
  ['a parameter that it does not take', standing({ change: { as: '$x' } }), '/change/as', /"takes"/],
])('%s is refused with its pointer and a way out', async (_, clause, pointer, detail) => {
  const { status, body } = await validate(define('own', clause));
  expect(status).toBe(422);
  expect(body.errors[0]).toMatchObject({
    pointer: `/board/definitions/0/clauses/0${pointer}`,
    detail: expect.stringMatching(detail),
  });
});

const manual = readFileSync(new URL('../../docs/abilities.md', import.meta.url), 'utf8');
const shown = [...manual.matchAll(/```json\n(\{"id".*?)```/gs)].map(([, json]) => JSON.parse(json));

it.each(shown)("the manual's $id is a valid definition", async (definition) => {
  const replies = [await validate(definition), await validate(definition, 'anima-tactics', fighter())];
  expect(
    replies.map(({ status }) => status),
    replies[0].body.detail,
  ).toContain(200);
});
