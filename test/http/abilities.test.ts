import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';
import { get, post } from '../support/api.ts';

const explain = (body, query = '') => post(`/v1/dark-age/abilities/explain${query}`, body);
const healing = (on, effect = {}) => ({
  type: 'trigger',
  on,
  do: [{ type: 'heal', to: 'self', amount: 1, ...effect }],
});
const vigor = {
  id: 'vigor',
  name: 'Vigor',
  takes: [{ type: 'number' }],
  clauses: [healing('kills', { amount: '$x' })],
};

describe('explaining an ability', () => {
  it('fills in the parameters of a printed name, and gives the definition without them', async () => {
    const { body } = await explain({ ability: 'Knockback (12)' });
    expect(body).toMatchObject({ id: 'knockback', rule: 'knockback', printed: 'Knockback (x)', arguments: [12] });
    expect(body.explanation.join()).toContain('12');
    expect(JSON.stringify(body.definition)).toContain('$x');
  });

  it("explains a caller's own by its name or by its definition, in either language", async () => {
    const byName = await explain({ ability: 'Vigor (2)', definitions: [vigor] });
    expect(byName.body.explanation).toEqual([expect.stringContaining('regains 2')]);
    expect(byName.body.rule).toBeUndefined();
    const { body } = await explain({ ability: vigor }, '?lang=ru');
    expect(body).toMatchObject({
      title: 'Vigor',
      definition: vigor,
      explanation: [expect.stringMatching(/^Когда.* x /)],
    });
  });

  it('tells a special of a card by its id, and points at a fault in one', async () => {
    const tell = (special) => post('/v1/anima-tactics/abilities/explain', { ability: special.id, specials: [special] });
    const volley = { id: 'volley', name: 'Volley', kind: 'ranged', ap: 3, damage: 2, if: { engaged: false } };
    const { body } = await tell(volley);
    expect(body.title).toBe('Volley');
    expect(body.explanation.join()).toMatch(/for 3 AP.*only if.*\+2/);
    const refused = await tell({ ...volley, if: { has: 'no-such-counter' } });
    expect(refused.body.errors[0].pointer).toMatch(/^\/specials\/0\/if/);

    const { items } = (await get('/v1/anima-tactics/examples')).body;
    const specials = items.flatMap(({ request }) => request.board.models.flatMap((model) => model.specials ?? []));
    expect(specials.length).toBeGreaterThan(10);
    for (const special of specials) expect((await tell(special)).body.explanation[0]).toContain(`${special.ap} AP`);
  });

  it("does not take a caller's own for the built-in one whose id it has", async () => {
    const { body } = await explain({ ability: { id: 'parry', clauses: [healing('kills')] } });
    expect([body.title, body.rule]).toEqual(['parry', undefined]);
  });

  it('ends its text with a definition that can be copied', async () => {
    const { body } = await explain({ ability: vigor }, '?format=text');
    expect(body).toMatch(/^Vigor \[vigor\]\n\n- When/);
    expect(JSON.parse(body.slice(body.indexOf('{')))).toEqual(vigor);
  });

  it.each([
    ['a misspelt moment', healing('kils'), 'nearest is "kills"'],
    ['a misspelt verb', healing('kills', { type: 'hael' }), 'nearest is "heal"'],
    ['a misspelt fact', { ...healing('kills'), if: { engagd: true } }, 'nearest is "engaged"'],
    ['an unknown counter', { ...healing('kills'), if: { has: 'fier' } }, 'nearest is "fire"'],
    [
      'a verb that means nothing there',
      { type: 'trigger', on: 'round-end', do: [{ type: 'cancel' }] },
      'means nothing',
    ],
  ])('refuses %s as a board does', async (_, clause, hint) => {
    const ability = { id: 'odd', clauses: [clause] };
    const { board } = rulesets[0].examples[0].request;
    const onBoard = await post('/v1/dark-age/validate', { board: { ...board, definitions: [ability] } });
    const at = (root) =>
      onBoard.body.errors.map((error) => ({ ...error, pointer: error.pointer.replace('/board/definitions/0', root) }));
    const { status, body } = await explain({ ability });
    expect([status, body.code, body.errors]).toEqual([422, onBoard.body.code, at('/ability')]);
    expect(body.detail).toContain(hint);
    expect((await explain({ ability: 'odd', definitions: [ability] })).body.errors).toEqual(at('/definitions/0'));
  });

  it.each([
    ['Knokback (12)', 'unknown-id', 'the nearest is "Knockback (x)"'],
    ['Knockback (far)', 'invalid-request', 'do not fit "Knockback (x)"'],
  ])('refuses the name %s', async (ability, code, hint) => {
    const { body } = await explain({ ability });
    expect(body).toMatchObject({ code, errors: [{ pointer: '/ability', detail: expect.stringContaining(hint) }] });
  });

  it('takes as many definitions as a board does', async () => {
    const clauses = Array(16).fill(healing('kills'));
    const definitions = Array.from({ length: 200 }, (_, index) => ({ id: `own-${index}`, clauses }));
    expect((await explain({ ability: 'own-199', definitions })).body.explanation).toHaveLength(16);
  });
});

describe.each(rulesets)('the built-in abilities of $name', ({ id, language, rulebook }) => {
  it('are all listed, each with its rule, and each can be read alone', async () => {
    const { items } = (await get(`/v1/${id}/abilities`)).body;
    expect(items.map(({ definition }) => definition)).toEqual(language.library.entries.map((each) => each.definition));
    expect(items.filter(({ rule }) => !rulebook[rule])).toEqual([]);
    expect((await get(`/v1/${id}/abilities/${items[0].id}`)).body).toEqual(items[0]);
  });

  it('are listed as text in Russian, 80 columns wide', async () => {
    const { body } = await get(`/v1/${id}/abilities`, { accept: 'text/plain', 'accept-language': 'ru' });
    expect(body).toContain(language.library.entries[0].title.ru);
    expect(body.split('\n').filter((line) => line.length > 80)).toEqual([]);
  });
});

it('an unknown ability is 404, with the nearest', async () => {
  const { status, body } = await get('/v1/dark-age/abilities/knokback');
  expect([status, body.detail]).toEqual([404, 'There is no ability "knokback"; the nearest is "knockback"']);
});
