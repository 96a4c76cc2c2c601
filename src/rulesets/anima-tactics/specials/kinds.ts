/** What each kind of special is for, and which of its fields it reads. */
import type { ActionOf } from '../schemas/actions.ts';
import type { Special } from '../schemas/specials.ts';
import type { Kind } from '../schemas/terms.ts';

/** The kinds of special that can stand in for each action. */
export const KINDS_FOR = {
  attack: ['attack', 'ranged'],
  charge: ['charge'],
  escape: ['escape'],
  seek: ['seek'],
  use: ['effect'],
} satisfies Record<string, Kind[]>;

export type CardAction = ActionOf<keyof typeof KINDS_FOR>;

export const fits = (special: Special, type: CardAction['type']) =>
  KINDS_FOR[type].some((kind) => kind === special.kind);

type Field = keyof Special;

const ALWAYS: Field[] = ['id', 'name', 'kind', 'ap', 'effects', 'limit', 'requires', 'upkeep'];
const AIMED: Field[] = ['area', 'around', 'affects', 'resist'];
const BLOW: Field[] = ['attack', 'damage', 'armor', 'attacks', 'dice', 'onHit', 'onDamage', ...AIMED];

const READ_BY: Record<Kind, Field[]> = {
  attack: [...BLOW, 'range'],
  ranged: [...BLOW, 'range'],
  charge: [...BLOW, 'range'],
  counterattack: [...BLOW, 'defense'],
  dodge: ['defense', 'armor', 'dice'],
  escape: ['roll', 'dice'],
  seek: ['roll', 'dice', 'range', 'area'],
  effect: [...AIMED, 'range'],
};

/** The fields that mean nothing for a special's kind. A ruling reports them rather than drop them in silence. */
export function idleFields(special: Special): string[] {
  const read: string[] = [...ALWAYS, ...READ_BY[special.kind]];
  return Object.keys(special).filter((field) => !read.includes(field));
}
