import { partsLeftOut } from '../../engine/abilities/reading/ability.ts';
import { repeatedIds } from '../../engine/judging/ids.ts';
import type { Counts } from '../../engine/models/counters.ts';
import { lastingGain } from '../../engine/models/modifiers.ts';
import { withFields } from '../../engine/play/with-fields.ts';
import type { ModelRules } from '../../engine/rules.ts';
import { knownSpelling } from '../../input/forgive.ts';
import { refuse } from '../../input/input-error.ts';
import type { AnimaTactics, Model } from './game.ts';
import type { ModelSetup } from './schemas/model.ts';
import { DEFENDING_STATS, STATES, type Stat } from './schemas/terms.ts';
import { lifePhrase, termPhrase } from './sentences/terms.ts';
import { idleFields } from './specials/fields.ts';
import { canBeKeptUp } from './specials/upkeep.ts';

const USUAL_CONTROL_ZONE = 8;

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
  };
  return withFields(model, { state: withFields(state, filledIn) });
}

export const models: ModelRules<AnimaTactics> = {
  validate({ specials }, pointer) {
    if (!specials) return;
    refuse('duplicate-id', repeatedIds(specials, `${pointer}/specials`));
    const at = specials.findIndex(
      (each) => each.kind === 'effect' && each.upkeep !== undefined && !canBeKeptUp(each.do ?? []),
    );
    const detail = {
      en: 'must hold only plain effects, without "to", beside "upkeep"; or put a "sustain" in it',
      ru: 'рядом с "upkeep" допустимы только простые эффекты без "to"; либо поместите сюда "sustain"',
    };
    if (at >= 0) refuse('invalid-request', [{ pointer: `${pointer}/specials/${at}/do`, detail }]);
  },
  ready,
  health: ({ state }) => state.life,
  printedHealth: ({ stats }) => stats.life,
  mostAp: (model) => model.stats.apMax + lastingGain(model, 'apMax'),
  atHealth: (life) => ({ life }),
  healthPhrase: lifePhrase,
  termPhrase,
  printed: ({ stats }, stat) => stats[stat as Stat] ?? (stat === 'controlZone' ? USUAL_CONTROL_ZONE : 0),
  defendingStats: DEFENDING_STATS,
  apCap: 'apMax',
  unknownAbilities: ({ abilities }, model, specialsUsed) => [
    ...abilities.unknown(model.id, model.abilities),
    ...(model.specials ?? [])
      .filter(({ id }) => specialsUsed.has(id))
      .flatMap((special) => [
        ...partsLeftOut(model.id, special.name ?? special.id, special.leftOut),
        ...idleFields(special).map((field) => ({ model: model.id, ability: `${special.id}.${field}` })),
      ]),
  ],
};
