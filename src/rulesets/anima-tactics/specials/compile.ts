/** A card's specials in the ability language. */

import type { ActionClause, Clause, Effect } from '../../../engine/abilities/language/definition.ts';
import { type Ability, cardField } from '../../../engine/abilities/reading/ability.ts';
import { onceARequest } from '../../../engine/play/once-a-request.ts';
import { nameOf } from '../../../engine/sentences/phrase.ts';
import type { Model } from '../game.ts';
import type { Special } from '../schemas/specials.ts';
import { effectsOf, hasEffects, idleFields } from './fields.ts';

const given = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

const keptUp = ({ upkeep }: Special, effects: readonly Effect[], to?: 'self'): readonly Effect[] =>
  upkeep === undefined ? effects : [{ type: 'sustain', ...given({ to }), ap: upkeep, do: effects }];

const resisted = ({ resist }: Special, effects: readonly Effect[]): Effect => ({
  type: 'effect',
  ...given({ against: resist }),
  do: effects,
});

/** What it changes of the basic action's numbers. */
function changesOf(special: Special): Clause[] {
  const { kind, attack, damage, defense, armor, roll, range, area, attacks, dice } = special;
  const isDodge = kind === 'dodge';
  const distance = kind === 'charge' ? { run: range } : kind === 'seek' ? { controlZone: range ?? area } : { range };
  const isTest = kind === 'escape' || kind === 'seek';
  const rolls = isTest
    ? { testDice: dice }
    : { attackDice: dice, dodgeDice: isDodge || kind === 'counterattack' ? dice : undefined };
  const change = given({ attack, damage, defense, armor: isDodge ? armor : undefined, testBonus: roll });
  return [
    { type: 'standing', set: given({ ...distance, ...rolls, attacks }), change },
    ...(armor && !isDodge ? [{ type: 'standing', for: 'target', change: { armor } } as const] : []),
  ];
}

/** What a blow does to each model that it hits, under one roll to resist. */
function blowOf(special: Special): Clause[] {
  const { onHit, onDamage } = effectsOf(special);
  const { area: radius, around, affects } = special;
  const didNoHarm = { amount: { atMost: 0 } };
  const byHarm = {
    type: 'if',
    if: didNoHarm,
    do: keptUp(special, onHit),
    else: keptUp(special, [...onHit, ...onDamage]),
  };
  const effects = onDamage.length > 0 || special.upkeep !== undefined ? [byHarm] : onHit;
  const hits = { type: 'trigger', on: 'hits', do: [{ ...resisted(special, effects), to: 'target' }] } as const;
  return [
    ...(onHit.length > 0 ? [hits] : onDamage.length > 0 ? [{ ...hits, if: { not: didNoHarm } }] : []),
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
  const { area: radius, around, affects, range = 'controlZone', effects = [] } = special;
  const delivery = resisted(special, effects.length > 0 ? keptUp(special, effects) : []);
  const spread = { type: 'area', ...given({ radius, around, affects }), do: [delivery] };
  return {
    target: { within: range },
    do: [...bareUpkeep(special), radius === undefined ? { ...delivery, to: 'target' } : spread],
  };
}

/** Its own `effects` fall on its user when the action is done. */
function asBasicAction(special: Special): Partial<ActionClause> {
  const { effects } = effectsOf(special);
  const afterwards =
    effects.length > 0 ? [{ type: 'later', do: [{ type: 'effect', do: keptUp(special, effects, 'self') }] }] : [];
  const blow = special.kind === 'seek' ? [] : blowOf(special);
  return { as: special.kind, clauses: [...changesOf(special), ...blow], do: [...bareUpkeep(special), ...afterwards] };
}

const abilityOf = onceARequest((printed: Special): Ability => {
  const idle = idleFields(printed);
  const special = Object.fromEntries(Object.entries(printed).filter(([field]) => !idle.includes(field))) as Special;
  const { id, kind, ap, limit, requires } = special;
  const action: ActionClause = {
    type: 'action',
    cost: { ap },
    ...given({ limit: limit && { per: limit }, if: requires && { has: requires } }),
    ...(kind === 'effect' ? asEffect(special) : asBasicAction(special)),
  };
  return cardField({ id, name: nameOf(special), source: nameOf(special), rule: 'specials', clauses: [action] });
});

export const cardFields = ({ specials = [] }: Model): Ability[] => specials.map(abilityOf);
