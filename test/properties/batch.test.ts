/** Rulings on one board must not leak into each other, however abilities change what the table knows. */
import jsonPatch from 'fast-json-patch';
import { describe, expect, it } from 'vitest';
import { ruleOnBatch } from '../../src/http/routes/batch.ts';
import { check, InputError, legalActions, odds, prepare, resolve } from '../../src/index.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { anyAction, forSeeds, randomBoard } from '../support/random.ts';
import { boardWithAbilities, boardWithOneVerb } from '../support/random-abilities.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));

function outcomeOf(call) {
  try {
    return asJson(call());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { code: error.code };
  }
}

function requestsOn(random, ruleset, board) {
  const listed = legalActions(ruleset.id, { board }).actions.map(({ action }) => action);
  return Array.from({ length: 12 }, () => {
    const route = random.pick(['resolve', 'resolve', 'resolve', 'check', 'odds']);
    const request = {
      action: (random.chance(85) && random.pick(listed)) || anyAction(random, ruleset, board),
      dice: { seed: String(random.between(1, 1e9)) },
      assumeDefaults: random.chance(90),
    };
    if (route !== 'odds') return { route, ...request };
    // Odds are quick with only the last die open.
    const { rolls = [] } = outcomeOf(() => resolve(ruleset.id, { board, ...request, assumeDefaults: true }));
    return { route, ...request, dice: { faces: rolls.slice(0, -1).map(({ face }) => face) } };
  });
}

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))('%s', (id, ruleset) => {
  const verbs = Object.keys(ruleset.language.vocabulary.verbs);
  const boardOf = (random) =>
    random.pick([
      () => randomBoard(random, ruleset),
      () => boardWithAbilities(random, ruleset, { verbs: [], facts: [], quantities: [], moments: [] }),
      () => boardWithOneVerb(random, ruleset, random.pick(verbs)),
    ])();

  it('a batch and a prepared board answer as the single routes do, and each patch makes their board', async () => {
    let patches = 0;
    await forSeeds(8, (random) => {
      const board = asJson(boardOf(random));
      const aloneOf = ({ route, ...request }) =>
        outcomeOf(() => ({ resolve, check, odds })[route](id, { board, ...request }));
      const asked = requestsOn(random, ruleset, board)
        .map((request) => [request, aloneOf(request)])
        .filter(([, { code }]) => code !== 'too-complex');
      const { items } = asJson(ruleOnBatch(ruleset, { board, requests: asked.map(([request]) => request) }, 'en'));
      const prepared = prepare(id, board);
      for (const [index, [{ route, ...request }, alone]] of asked.entries()) {
        expect(outcomeOf(() => prepared[route](request))).toEqual(alone);
        const { patch, ...item } = items[index];
        if (patch) item.board = jsonPatch.applyPatch(asJson(board), patch, true).newDocument;
        expect(item.code ? { code: item.code } : item).toEqual(alone);
        if (patch) patches++;
      }
    });
    expect(patches).toBeGreaterThan(15);
  });
});
