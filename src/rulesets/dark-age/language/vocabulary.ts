/** All the words that a Dark Age ability can use. */

import { common } from '../../../engine/abilities/vocabulary/common.ts';
import { creation } from '../../../engine/abilities/vocabulary/creation.ts';
import { modifier } from '../../../engine/abilities/vocabulary/lasting.ts';
import { attackVerb } from '../attacks/free-attack.ts';
import { hitVerb } from '../damage/hit-verb.ts';
import { morale } from '../morale/panic.ts';
import { panicVerb } from '../morale/panic-verb.ts';
import { freeAdvance } from '../movement/free-advance.ts';
import { scatter } from '../movement/scatter.ts';
import { testVerb } from '../rolls/test-verb.ts';
import { PREFIX } from '../schemas/effects.ts';
import { ModelSchema } from '../schemas/model.ts';
import { activateNext } from '../turns/activate-next.ts';
import { opportunity } from '../turns/hold.ts';
import { squadFacts } from '../turns/named-squad.ts';
import { linkSquad, sameSquadlink } from '../turns/squadlink.ts';
import { cardFacts } from './card-facts.ts';
import { facts, quantities } from './facts.ts';
import { deeds, moments, numbers, playedAs, STATS, waivers } from './terms.ts';
import { volleyFacts, volleyQuantities } from './volley-facts.ts';
import { weaponVerbs } from './weapon-verbs.ts';

const drone = { name: 'Drone', stats: { ap: 2, df: 4, ar: 10, mv: 4, ps: 8, hp: 1 } };

export const vocabulary = {
  marks: morale,
  moments: { ...common.moments, ...moments },
  numbers: { ...common.numbers, ...numbers },
  stats: STATS,
  deeds: { ...common.deeds, ...deeds },
  waivers: { ...common.waivers, ...waivers },
  playedAs,
  quantities: { ...common.quantities, ...quantities, ...volleyQuantities },
  facts: { ...common.facts, ...facts, ...volleyFacts, ...cardFacts, ...squadFacts, sameSquadlink },
  verbs: {
    ...common.verbs,
    modifier: modifier('df'),
    ...creation(PREFIX, ModelSchema, drone),
    test: testVerb,
    hit: hitVerb,
    panic: panicVerb,
    attack: attackVerb,
    ...weaponVerbs,
    opportunity,
    scatter,
    advance: freeAdvance,
    'link-squad': linkSquad,
    'activate-next': activateNext,
  },
};
