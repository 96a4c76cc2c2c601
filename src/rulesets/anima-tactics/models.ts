import type { Counts } from '../../engine/counters.ts';
import { lastingGain } from '../../engine/effects.ts';
import { extended } from '../../engine/extended.ts';
import type { ModelRules } from '../../engine/ruleset.ts';
import { refuse, repeatedIds } from '../../engine/set-up.ts';
import { knownSpelling } from '../../input/forgive.ts';
import { gainState, innateReader } from './abilities/moments.ts';
import type { AnimaTactics, Model } from './game.ts';
import { hide } from './rules/hidden.ts';
import type { ModelSetup } from './schemas/model.ts';
import { STATES } from './schemas/terms.ts';
import { say } from './sentences/say.ts';
import { idleFields } from './specials/kinds.ts';

/** A state's name is a fixed word, and so may be typed in any letter case. */
const withStatesSpelled = (counters: Counts) =>
  Object.fromEntries(Object.entries(counters).map(([name, count]) => [knownSpelling(name, STATES) ?? name, count]));

function ready(model: ModelSetup): Model {
  const { stats, state = {} } = model;
  const { ap = stats.apMax, life = state.removed ? 0 : stats.life, counters } = state;
  const filledIn = {
    life,
    ap,
    ...(counters && { counters: withStatesSpelled(counters) }),
    ...(life === 0 && { removed: true }),
  };
  return extended(model, { state: extended(state, filledIn) });
}

export const models: ModelRules<AnimaTactics> = {
  validate({ specials }, index) {
    if (specials) refuse('duplicate-id', repeatedIds(specials, `/board/models/${index}/specials`));
  },
  ready,
  health: ({ state }) => state.life,
  printedHealth: ({ stats }) => stats.life,
  mostAp: (model) => model.stats.apMax + lastingGain(model, 'apMax'),
  atHealth: (life) => ({ life }),
  healthPhrase: say.life,
  termPhrase: say.term,
  applyEffect(play, target, effect) {
    if (effect.type === 'hide') hide(play, target);
    if (effect.type === 'state') gainState(play, target, effect.state, effect.level);
  },
  unknownAbilities: (model, specialsUsed) => [
    ...innateReader.unknown(model.id, model.abilities),
    ...(model.specials ?? [])
      .filter(({ id }) => specialsUsed.has(id))
      .flatMap((special) =>
        idleFields(special).map((field) => ({ model: model.id, ability: `${special.id}.${field}` })),
      ),
  ],
};
