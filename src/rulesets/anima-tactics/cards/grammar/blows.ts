/** The sentences of attacks, shots, charges and counterattacks. */
import { MOST_ATTACKS, MOST_DICE } from '../../schemas/specials.ts';
import { type Amount, type Clause, type Effect, on, standing } from '../shorthand.ts';
import { fates, removal } from './fates.ts';
import type { Part } from './part.ts';
import { maybe, oneOf, several } from './phrase.ts';
import { bonusesTo, count, inches, meanings, pattern, states, units, upTo } from './words.ts';

type Fields = NonNullable<Part['fields']>;

const CRITICAL_MASTERY = standing({ grant: ['critical-mastery'] });
const blowBonuses = bonusesTo('attack', 'damage', 'armor');

export const bestOfDice = pattern`(roll|rolls|throw) ${upTo(MOST_DICE)} dice THE_BEST`((dice) => dice);

/** What a card puts first, and may join to any other sentence. */
export const blowTerms = oneOf<Part>(
  pattern`${bonusesTo('attack', 'damage', 'armor', 'defense')} [both attacks]`((fields) => ({ fields })),
  pattern`(distance|ranged|range) [attack] ${count} [INCHES]`((range) => ({ fields: { range } })),
  pattern`(distance|ranged|range) ${count} cm ${count} (INCHES|c)`((_, range) => ({ fields: { range } })),
);

/** What holds for this one attack. */
const manner = oneOf<Part>(
  pattern`[SELF] ${bestOfDice}`((dice) => ({ fields: { dice } })),
  pattern`roll [an] additional (die|dice) [THE_BEST]`(() => ({ fields: { dice: 2 } })),
  pattern`[consider that] SELF (has|GETS) critical mastery`(() => ({ clauses: [CRITICAL_MASTERY] })),
  pattern`you MAY increase your run movement to ${inches}`((range) => ({ fields: { range } })),
);

const joined = (parts: Part[]): Part => ({
  fields: Object.assign({}, ...parts.map(({ fields }) => fields)),
  clauses: parts.flatMap(({ clauses = [] }) => clauses),
});

const affected = pattern`[all|every|each] ${units}`(({ side, ...rest }): Fields | undefined =>
  side === 'friend' || Object.keys(rest).length > 0 ? undefined : side ? { affects: 'enemies' } : {},
);

const around = oneOf(
  pattern`within ${inches} [(of|from) SELF]`((radius) => radius),
  pattern`IN_CONTACT`(() => 0),
);

/** Those who face an attack that spreads from its user. */
const allAround = pattern`${affected} ${around}`((whom, area) => ({ ...whom, area, around: 'user' as const }));

export const ifHarmed = meanings<'onHit' | 'onDamage'>({
  '(causes|cause|deals|deal|does|do|inflicts) [any] damage': 'onDamage',
  '(hits|hit|impacts) [TARGET]': 'onHit',
});

export const victimsFate = oneOf<Effect[]>(
  pattern`(TARGET|they) ${fates}`((effects) => effects),
  pattern`[it|they] (causes|cause) ${states}`((effects) => effects),
  pattern`${removal} from TARGET`((effect) => [effect]),
);

/** Only for the attack that was declared, or each would bring another. */
const anotherAttack = (moment: 'hits' | 'after-attack'): Clause[] => [
  on(moment, { if: { granted: false, not: { attack: 'area' } } }, { type: 'attack', to: 'target' }),
];

function growth(every: number, gains: Record<string, number>[]): Part {
  const step = (gain: number): Amount =>
    every === 1 ? { the: 'extra', times: gain } : { sum: [{ the: 'extra', dividedBy: every }], times: gain };
  const change = Object.fromEntries(gains.flatMap(Object.entries).map(([number, gain]) => [number, step(gain)]));
  return { clauses: [standing({ change })], usesExtra: true };
}

const gain = oneOf<Record<string, number>>(
  bonusesTo('attack', 'damage'),
  pattern`${inches} [of] MORE distance`((range) => ({ range })),
);

const variableCost = oneOf<Part>(
  pattern`NAME MAY spend any number of MORE AP [(when|while) paying for THIS]`(() => ({
    cost: { extra: { of: 'ap' } },
    isRestriction: true,
  })),
  pattern`for (each|every) ${maybe(count)} MORE AP spent [while paying for THIS] (THIS|it) GETS ${several(gain)}`(
    (every = 1, gains) => growth(every, gains),
  ),
  pattern`for each MORE AP spent [in this way] SELF MAKES an MORE attack against the same target`(() =>
    growth(1, [{ attacks: 1 }]),
  ),
  pattern`NAME MAY spend (an|one) MORE AP to GETS ${gain}`((gains) => ({
    ...growth(1, [gains]),
    cost: { extra: { of: 'ap', most: 1 } },
  })),
  pattern`NAME GETS a bonus to damage equal to the LP SELF sacrifices maximum ${upTo(20)}`((most) => ({
    ...growth(1, [{ damage: 1 }]),
    cost: { extra: { of: 'health', most } },
  })),
);

export const blowSentences = oneOf<Part>(
  pattern`[(for|during|(when|while) (making|using|rolling for)) THIS] ${several(manner)} [(for|during) THIS]`(joined),
  pattern`THIS ${bestOfDice}`((dice) => ({ fields: { dice } })),
  pattern`[THIS] (causes|cause) throw`(() => ({ throws: true })),
  pattern`NAME MAY charge up to ${inches}`((range) => ({ fields: { range } })),
  pattern`NAME MAKES ${upTo(MOST_ATTACKS)} [consecutive] attacks [(against|on|to) (the same|a single) target [UNIT]]`(
    (attacks) => ({ fields: { attacks } }),
  ),
  pattern`[THIS] (affects|effects|hits) ${allAround}`((fields) => ({ fields })),
  pattern`NAME (attacks|MAKES an attack against) ${allAround}`((fields) => ({ fields })),
  pattern`(if|when) THIS hits [TARGET] [then] ${affected} within ${inches} of TARGET also (suffer|suffers) THIS`(
    (whom, area) => ({ fields: { ...whom, area, around: 'target' } }),
  ),
  pattern`(if|when) (THIS|it) ${ifHarmed} [then] ${victimsFate}`((when, effects) => ({ [when]: effects })),
  pattern`if THIS (causes|is|scores) a critical hit (deal|it GETS) ${bonusesTo('damage')}`((change) => ({
    clauses: [standing({ while: { critical: true }, change })],
  })),
  pattern`if TARGET is (a|an) ${units} [then] (THIS|both attacks) GETS ${bonusesTo('attack', 'damage')}`(
    (target, change) => ({ clauses: [standing({ while: { target }, change })] }),
  ),
  pattern`THIS GETS ${blowBonuses}`((fields) => ({ fields })),
  pattern`THIS cannot be intercepted [by the shield maneuver] [to avoid reaching TARGET]`(() => ({
    clauses: [standing({ waive: ['interception'] })],
  })),
  pattern`THIS (does not require|needs no) line of sight`(() => ({ clauses: [standing({ waive: ['direct-fire'] })] })),
  pattern`THIS ignores TARGET armor`(() => ({ clauses: [standing({ waive: ['armor'] })] })),
  pattern`after (THIS [roll] is resolved|resolving THIS) SELF ${fates}`((afterwards) => ({ afterwards })),
  pattern`after (THIS is resolved|resolving THIS) SELF MAKES another attack (on|against) the same target`(() => ({
    clauses: anotherAttack('after-attack'),
  })),
  pattern`if THIS (hits|impacts) SELF (does|MAKES) a basic attack against the (same|original) target [of THIS]`(() => ({
    clauses: anotherAttack('hits'),
  })),
  pattern`after (THIS is resolved|resolving THIS) SELF MAY move up to ${inches} [even if SELF has already moved this turn]`(
    (distance) => ({ first: [{ type: 'later', do: [{ type: 'move', to: 'self', distance }] }] }),
  ),
  variableCost,
);
