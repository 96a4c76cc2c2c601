/** Random valid definitions: no crash, no hang, no board that is refused, and no odds that differ from enumeration. */
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/engine/sentences/phrase.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { NONSENSE, playAmongAbilities, watched } from '../support/ability-games.ts';
import { post } from '../support/api.ts';
import { forSeeds } from '../support/random.ts';
import { boardWithAbilities, boardWithOneVerb, randomDefinitions } from '../support/random-abilities.ts';

/** `ABILITY_RUNS=50` searches fifty times as wide. */
const RUNS = Number(process.env.ABILITY_RUNS ?? 1);

const withTurns = (board) => ({ ...board, turn: { round: 0 }, options: { ...board.options, rounds: 3 } });

describe.each(rulesets)('random abilities of $name', { timeout: RUNS * 120_000 }, (plain) => {
  const { ruleset, unused } = watched(plain);
  const { vocabulary } = ruleset.language;

  it('keep every promise of a ruling, and between them use nearly every word', async () => {
    const tally = { rulings: 0, odds: 0, tooComplex: 0 };
    function play(random, board, turns) {
      if (random.chance(turns)) playAmongAbilities(random, ruleset, withTurns(board), 10, tally);
      else playAmongAbilities(random, ruleset, board, 4, tally);
    }
    const verbs = Object.keys(vocabulary.verbs);
    let next = 0;
    await forSeeds(RUNS * verbs.length, (random) =>
      play(random, boardWithOneVerb(random, ruleset, verbs[next++ % verbs.length]), 20),
    );
    const thinlyUsed = () =>
      Object.entries(unused()).filter(([kind, left]) => left.length >= Object.keys(vocabulary[kind]).length / 4);
    // A change to the vocabulary changes every draw, so further boards make up for an unlucky run.
    let boards = 0;
    await forSeeds(RUNS * 60, (random) => {
      if (++boards <= RUNS * 30 || thinlyUsed().length > 0)
        play(random, boardWithAbilities(random, ruleset, unused()), 60);
    });

    expect(tally.rulings).toBeGreaterThan(150);
    expect(tally.odds).toBeGreaterThan(5);
    expect(tally.tooComplex).toBeLessThan(RUNS * 3);
    expect(thinlyUsed()).toEqual([]);
  });

  it('are explained in both languages', () =>
    forSeeds(RUNS * 8, async (random) => {
      const definitions = randomDefinitions(random, ruleset, unused());
      for (const language of LANGUAGES) {
        const { status, body } = await post(`/v1/${ruleset.id}/abilities/explain?lang=${language}`, {
          ability: random.pick(definitions).id,
          definitions,
        });
        expect(status, JSON.stringify(body)).toBe(200);
        expect(JSON.stringify(body)).not.toMatch(NONSENSE);
      }
    }));
});
