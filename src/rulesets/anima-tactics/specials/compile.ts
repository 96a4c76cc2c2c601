/** A card's specials in the ability language. */

import type { CardAction } from '../../../engine/abilities/checking/checker.ts';
import type {
  ActionClause,
  Clause,
  Condition,
  Definition,
  Effect,
} from '../../../engine/abilities/language/definition.ts';
import { type Ability, cardField } from '../../../engine/abilities/reading/ability.ts';
import { onceARequest } from '../../../engine/play/once-a-request.ts';
import { nameOf } from '../../../engine/sentences/phrase.ts';
import type { Model } from '../game.ts';
import type { ModelSetup } from '../schemas/model.ts';
import type { Special } from '../schemas/specials.ts';
import { effectsOf, hasEffects, IN_THE_LANGUAGE, idleFields, isUnaimed } from './fields.ts';

const given = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

const keptUp = ({ upkeep }: Special, effects: readonly Effect[], to?: 'self'): readonly Effect[] =>
  upkeep === undefined ? effects : [{ type: 'sustain', ...given({ to }), ap: upkeep, do: effects }];

const resisted = ({ resist }: Special, effects: readonly Effect[]): Effect => ({
  type: 'effect',
  ...given({ against: resist }),
  do: effects,
});

/** The number that a special's `range` replaces, where that is not the range of an attack. */
const DISTANCE_OF: Partial<Record<Special['kind'], string>> = {
  walk: 'walk',
  run: 'run',
  charge: 'run',
  seek: 'controlZone',
};

/** What it changes of the basic action's numbers. */
function changesOf(special: Special): Clause[] {
  const { kind, attack, damage, defense, armor, roll, range, area, attacks, dice } = special;
  const isDodge = kind === 'dodge';
  const distance = { [DISTANCE_OF[kind] ?? 'range']: kind === 'seek' ? (range ?? area) : range };
  const isTest = kind === 'escape' || kind === 'seek';
  const rolls = isTest
    ? { testDice: dice }
    : { attackDice: dice, dodgeDice: isDodge || kind === 'counterattack' ? dice : undefined };
  const change = given({ attack, damage, defense, armor: isDodge ? armor : undefined, testBonus: roll });
  const set = given({ ...distance, ...rolls, attacks });
  return [
    ...(Object.keys({ ...set, ...change }).length > 0 ? [{ type: 'standing', set, change } as const] : []),
    ...(armor && !isDodge ? [{ type: 'standing', for: 'target', change: { armor } } as const] : []),
  ];
}

/** What a blow does to each model that it hits, under one roll to resist. */
function blowOf(special: Special): Clause[] {
  const { onHit, onDamage } = effectsOf(special);
  const { area: radius, around, affects } = special;
  const byHarm = {
    type: 'if',
    if: { amount: { atMost: 0 } },
    do: keptUp(special, onHit),
    else: keptUp(special, [...onHit, ...onDamage]),
  };
  const isOneList = special.upkeep === undefined && (onHit.length === 0 || onDamage.length === 0);
  const effects = isOneList ? [...onHit, ...onDamage] : [byHarm];
  const hits = { type: 'trigger', on: 'hits', do: [{ ...resisted(special, effects), to: 'target' }] } as const;
  return [
    ...(onHit.length > 0 ? [hits] : onDamage.length > 0 ? [{ ...hits, if: { amount: { atLeast: 1 } } }] : []),
    ...(radius === undefined
      ? []
      : [
          {
            type: 'trigger',
            on: 'after-attack',
            do: [{ type: 'spread', ...given({ radius, around, affects }) }],
          } as const,
        ]),
  ];
}

/** With no effects for another model to bear, the user holds the mark of its upkeep. */
const bareUpkeep = (special: Special) => (hasEffects(special) ? [] : keptUp(special, [], 'self'));

function asEffect(special: Special): Partial<ActionClause> {
  const { area: radius, around, affects, range = 'controlZone', target, clauses } = special;
  const effects = [...(special.effects ?? []), ...(special.do ?? [])];
  if (isUnaimed(special) && effects.length > 0) return { ...given({ clauses }), do: keptUp(special, effects) };
  const delivery = resisted(special, effects.length > 0 ? keptUp(special, effects) : []);
  const spread = { type: 'area', ...given({ radius, around, affects }), do: [delivery] };
  return {
    target: target?.is === 'self' ? target : { within: range, ...target },
    ...given({ clauses }),
    do: [...bareUpkeep(special), radius === undefined ? { ...delivery, to: 'target' } : spread],
  };
}

/** Its own `effects` fall on its user when the action is done. */
function asBasicAction(special: Special): Partial<ActionClause> {
  const { effects } = effectsOf(special);
  const afterwards =
    effects.length > 0 ? [{ type: 'later', do: [{ type: 'effect', do: keptUp(special, effects, 'self') }] }] : [];
  const blow = special.kind === 'seek' ? [] : blowOf(special);
  return {
    as: special.kind,
    ...given({ target: special.target }),
    clauses: [...changesOf(special), ...blow, ...(special.clauses ?? [])],
    do: [...(special.do ?? []), ...bareUpkeep(special), ...afterwards],
  };
}

function conditionOf({ requires, if: condition }: Special): Condition | undefined {
  if (!requires) return condition;
  return condition ? { has: requires, all: [condition] } : { has: requires };
}

export function actionOf(printed: Special): ActionClause {
  const idle = idleFields(printed);
  const special = Object.fromEntries(Object.entries(printed).filter(([field]) => !idle.includes(field))) as Special;
  const { kind, ap, cost, limit } = special;
  return {
    type: 'action',
    cost: { ap, ...cost },
    ...given({ limit: limit && { per: limit }, if: conditionOf(special), reactive: special.reactive }),
    ...(kind === 'effect' ? asEffect(special) : asBasicAction(special)),
  };
}

const abilityOf = onceARequest((special: Special): Ability => {
  const [{ id, keywords }, name] = [special, nameOf(special)];
  return cardField({ id, name, source: name, rule: 'specials', ...given({ keywords }), clauses: [actionOf(special)] });
});

/** What its specials hold in the ability language, laid out as they have it, so that a fault points at its field. */
export function cardActions({ specials = [] }: Pick<ModelSetup, 'specials'>): CardAction[] {
  return specials.flatMap((special, index): CardAction[] => {
    if (IN_THE_LANGUAGE.every((field) => special[field] === undefined)) return [];
    const { id, kind, if: condition, target, cost, clauses, do: effects } = special;
    const isAimed = kind === 'effect' && !isUnaimed(special);
    const played = kind === 'effect' ? { target: isAimed ? (target ?? {}) : undefined } : { as: kind, target };
    const clause = { type: 'action', ...given({ ...played, if: condition, cost, clauses, do: effects }) } as const;
    return [{ id, clause, pointer: `/specials/${index}`, forEffects: isAimed ? ['it', 'harm'] : [] }];
  });
}

export function specialDefinition(special: Special): Definition {
  const { id, keywords, leftOut } = special;
  return { id, name: nameOf(special), ...given({ keywords, leftOut }), clauses: [actionOf(special)] };
}

export const cardFields = ({ specials = [] }: Model): Ability[] => specials.map(abilityOf);
