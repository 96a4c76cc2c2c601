import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rulesets/index.ts';
import { get, post } from '../support/api.ts';
import { AWKWARD_NAMES, keyedBy, twinOf, withAwkwardNames } from '../support/awkward-names.ts';
import { forSeeds, randomRequest } from '../support/random.ts';

const TWINS = AWKWARD_NAMES.map(twinOf);
const GENERATED_ID = /"((?:m|t|weapons|powers|specials|modes)\d|red|blue|a|b|Mutant|Pack)"/g;

/** A random request with a twin for each id, name and keyword, and twins as keys wherever a caller chooses them. */
function requestOfTwins(random, ruleset) {
  const request = randomRequest(random, ruleset, random.between(2, 4));
  const start = random.between(0, TWINS.length - 1);
  const twinAt = (index) => TWINS[(start + index) % TWINS.length];
  const some = (value) => keyedBy([random.pick(TWINS), random.pick(TWINS), twinOf('toString')], value);
  for (const model of request.board.models) {
    Object.assign(model, { state: { counters: some(2) }, meta: some(some(1)) });
  }
  request.board.sides = ['red', 'blue'].map((id) => ({ id, state: { counters: some(1) } }));
  request.choices = some(random.pick(TWINS));
  const seen = [];
  const renamed = (_, id) => `"${twinAt(seen.includes(id) ? seen.indexOf(id) : seen.push(id) - 1)}"`;
  return JSON.parse(JSON.stringify(request).replace(GENERATED_ID, renamed));
}

const textOf = ({ status, body }) => `${status} ${typeof body === 'string' ? body : JSON.stringify(body)}`;

describe.each(rulesets)('in $name, a name such as toString or __proto__', (ruleset) => {
  const at = (route) => `/v1/${ruleset.id}/${route}`;

  it('is ruled on, told and drawn like any other, as an id or as a key', () =>
    forSeeds(16, async (random) => {
      const request = requestOfTwins(random, ruleset);
      const { board } = request;
      const [from, to] = board.models.map(({ id }) => id);
      const bodies = {
        resolve: request,
        check: request,
        odds: request,
        diagram: request,
        measure: { board, from, to },
        'legal-actions': { board },
        validate: { board },
      };
      for (const [route, body] of Object.entries(bodies)) {
        const url = at(`${route}?format=${random.pick(['json', 'text'])}&lang=${random.pick(['en', 'ru'])}`);
        const [twin, awkward] = [await post(url, body), await post(url, withAwkwardNames(JSON.stringify(body)))];
        expect(twin.status, textOf(twin)).toBeLessThan(500);
        // A name may be cut short or wrapped, so it is the twins' one letter that may differ.
        const told = textOf(awkward);
        expect(told, route).toBe(textOf(twin).replace(/q/g, (_, index) => told[index]));
      }
    }));

  it.each(AWKWARD_NAMES)('is no field, word, ability, parameter, rule or example: %s', async (name) => {
    const [{ request }] = ruleset.examples;
    const strays = [
      { ...request, [name]: {} },
      { ...request, action: { ...request.action, type: name } },
      { ...request, action: { ...request.action, actor: name } },
      { ...request, action: { type: keyedBy([name], 1) } },
      { ...request, board: { ...request.board, options: keyedBy([name], true) } },
    ];
    for (const stray of strays) expect((await post(at('resolve'), stray)).status).toBe(422);
    const models = request.board.models.map((model) => ({ ...model, abilities: [name] }));
    const { body: ruling } = await post(at('resolve'), { ...request, board: { ...request.board, models } });
    expect(ruling.unapplied[0]).toMatchObject({ ability: name });
    for (const route of ['ask/attack', 'rules']) expect((await get(at(`${route}?${name}=1`))).status).toBe(422);
    for (const route of ['rules', 'examples', 'ask']) expect((await get(at(`${route}/${name}`))).status).toBe(404);
  });
});
