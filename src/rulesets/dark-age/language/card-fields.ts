/** A card's powers, and what its weapons do on a hit, in the ability language. */

import type { Clause, Effect } from '../../../engine/abilities/language/definition.ts';
import { type Ability, cardField, RANK } from '../../../engine/abilities/reading/ability.ts';
import type { Boost } from '../../../engine/abilities/running/scene.ts';
import { onceARequest } from '../../../engine/play/once-a-request.ts';
import { nameOf } from '../../../engine/sentences/phrase.ts';
import type { Attack } from '../attacks/attack.ts';
import type { Model } from '../game.ts';
import type { Power } from '../schemas/model.ts';
import type { Weapon } from '../schemas/weapon.ts';

const onTarget = (effects: readonly Effect[]): Effect[] => [{ type: 'each', to: 'target', do: effects }];

const powerOf = onceARequest((power: Power): Ability => {
  const { id, tn, rn = 0, mal, effects, onMalfunction = [] } = power;
  const clauses: Clause[] = [
    { type: 'standing', set: { tn, rn, ...(mal !== undefined && { mal }) } },
    { type: 'trigger', on: 'augments', do: onTarget(effects) },
    // A mishap is an effect of its own: it does not end what the power gave before.
    { type: 'trigger', on: 'backfires', id: 'MAL', do: onMalfunction },
  ];
  const name = nameOf(power);
  return cardField({
    id,
    name,
    source: name,
    rule: 'augmentation',
    clauses: [{ type: 'action', as: 'augment', clauses }],
  });
});

export const cardFields = ({ powers = [] }: Model): Ability[] => powers.map(powerOf);

const listAt = (moment: 'hits' | 'beats-armor') =>
  onceARequest((effects: readonly Effect[]) =>
    cardField({ id: moment, rule: 'effects', clauses: [{ type: 'trigger', on: moment, do: onTarget(effects) }] }),
  );
const [onHitOf, onWoundOf] = [listAt('hits'), listAt('beats-armor')];

const testOf = onceARequest(({ stat, modifier = 0, onFail }: NonNullable<Weapon['test']>): Clause[] => [
  {
    type: 'trigger',
    on: 'hits',
    do: [{ type: 'test', by: 'target', stat, modifiers: [modifier], fail: onTarget(onFail) }],
  },
]);

/** `onHit` comes before the attacker's abilities, and the weapon's test after them. */
export function weaponFields({ attacker, weapon }: Attack): Boost[] {
  const { onHit, onWound, test } = weapon;
  const name = nameOf(weapon);
  const cited = { id: weapon.id, name, source: name, rule: 'offensive-psychogenics', rank: RANK.callersOwn + 1 };
  return [
    onHit && onHitOf(onHit),
    onWound && onWoundOf(onWound),
    test && cardField({ ...cited, clauses: testOf(test) }),
  ].flatMap((ability) => (ability ? [{ model: attacker, ability }] : []));
}
