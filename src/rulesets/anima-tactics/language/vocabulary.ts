/** All the words that an Anima Tactics ability can use. */

import { common } from '../../../engine/abilities/vocabulary/common.ts';
import { creation } from '../../../engine/abilities/vocabulary/creation.ts';
import { modifier } from '../../../engine/abilities/vocabulary/lasting.ts';
import { freeAttack } from '../attacks/free-attack.ts';
import { reflect } from '../attacks/reflect.ts';
import { hidden, hideVerb } from '../hiding/hidden.ts';
import { mayMove, roundMove } from '../movement/round-move.ts';
import { addGnosis, spendGnosis } from '../rolls/gnosis.ts';
import { ModelSchema } from '../schemas/model.ts';
import { PREFIX, STATS } from '../schemas/terms.ts';
import { line, marker, nearMarker } from '../specials/aimed-at-points.ts';
import { area, spread } from '../specials/area.ts';
import { copy } from '../specials/copy.ts';
import { effect, resist, throwVerb } from '../specials/effects.ts';
import { follows } from '../specials/follow-ups.ts';
import { sustain } from '../specials/upkeep.ts';
import { endUpkeepVerb, keepsUp } from '../specials/upkeep-words.ts';
import { stateVerb } from '../states/levels.ts';
import { dismiss, summonFacts, summonVerb } from '../summons/words.ts';
import { facts, quantities } from './facts.ts';
import { deeds, moments, numbers, playedAs, waivers } from './terms.ts';

const wisp = {
  name: 'Wisp',
  stats: {
    attack: 3,
    damage: 2,
    defense: 7,
    armor: 0,
    life: 5,
    resistance: 6,
    walk: 8,
    run: 12,
    apMax: 3,
    apRecovery: 2,
  },
};

export const vocabulary = {
  marks: [hidden],
  moments: { ...common.moments, ...moments },
  numbers: { ...common.numbers, ...numbers },
  stats: STATS,
  deeds: { ...common.deeds, ...deeds },
  waivers: { ...common.waivers, ...waivers },
  playedAs,
  quantities: { ...common.quantities, ...quantities },
  facts: { ...common.facts, ...facts, follows, ...summonFacts, nearMarker, keepsUp, mayMove },
  verbs: {
    ...common.verbs,
    modifier: modifier('defense'),
    ...creation(PREFIX, ModelSchema, wisp),
    effect,
    resist,
    copy,
    'add-gnosis': addGnosis,
    state: stateVerb,
    hide: hideVerb,
    throw: throwVerb,
    attack: freeAttack,
    area,
    spread,
    line,
    marker,
    summon: summonVerb,
    dismiss,
    sustain,
    'end-upkeep': endUpkeepVerb,
    reflect,
    'round-move': roundMove,
    'spend-gnosis': spendGnosis,
  },
};
