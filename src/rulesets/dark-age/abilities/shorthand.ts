/** Whom the library's entries speak of, and the clauses that several of them share. */
import type { Clause, Condition, Effect, Trigger } from '../../../engine/abilities/language/definition.ts';
import type { Words } from '../language/words.ts';

type Effects = Effect<Words>[];

export const friend = { side: 'friend' } as const;
export const enemy = { side: 'enemy' } as const;
export const anotherFriend = { ...friend, another: true } as const;
export const trueborn = { ...friend, keyword: 'Trueborn' } as const;

/** Cards speak of other models by a name or by a keyword. */
export const called = (word: string): Condition<Words> => ({ any: [{ named: word }, { keyword: word }] });

export const takesAbility = [{ type: 'ability' }] as const;
export const takesAbilities = [{ type: 'ability', many: true }] as const;
export const takesModelsAndAbilities = [{ type: 'keyword' }, ...takesAbilities] as const;

export const forOneAp = (...effects: Effects) => ({ type: 'action', cost: { ap: 1 }, do: effects }) as const;

export const onceAnActivation = { limit: { per: 'activation' } } as const;

export const whenItKillsAnEnemy = (...effects: Effects): Clause<Words> => ({
  type: 'trigger',
  on: 'kills',
  if: { cause: 'attack', other: enemy },
  do: effects,
});

/** A model that is posted on the table is never deployed, so the start of the game stands in. */
export const whenDeployed = (...effects: Effects): Trigger<Words> => ({
  type: 'trigger',
  on: ['deploys', 'game-start'],
  limit: { per: 'game' },
  do: effects,
});

/** Up to six friends, deployed or not. */
export const upToSix = (word: string) =>
  ({ where: { ...friend, place: ['table', 'reserve'], ...called(word) }, choose: 6 }) as const;

export const rerollsAnAttack = { type: 'trigger', on: 'rolls', optional: true, do: [{ type: 'reroll' }] } as const;

/** Nothing more can be done in this activation. */
export const endsItsActions: Effects = [
  { type: 'ap', to: 'self', amount: { the: 'apLeft', times: -1 } },
  { type: 'grant', to: 'self', lasts: 'activation', clauses: [{ type: 'standing', forbid: ['action'] }] },
];
