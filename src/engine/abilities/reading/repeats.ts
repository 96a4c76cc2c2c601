/** Which of the same ability counts, where a model has it more than once. */
import type { Ability } from './ability.ts';
import { nameKey } from './printed.ts';

const numberOf = ({ args }: Ability) => args.find((arg) => typeof arg === 'number') ?? 0;
const identityOf = ({ rule, id, args }: Ability) =>
  [rule, id, ...args.filter((arg) => typeof arg === 'string').map(nameKey)].join('\n');

/** Of one ability that is in force with two numbers, as when it is both printed and granted, the higher stays. Bonuses add up. */
export function strongestOfEach(abilities: readonly Ability[]): readonly Ability[] {
  const rivals = abilities.filter(
    (ability) =>
      numberOf(ability) > 0 &&
      ability.idleWeapon === undefined &&
      !ability.piece &&
      !ability.keywords?.includes('bonus'),
  );
  if (rivals.length < 2) return abilities;
  const best = new Map(
    rivals.toSorted((a, b) => numberOf(a) - numberOf(b)).map((each) => [identityOf(each), numberOf(each)]),
  );
  const outdone = new Set(rivals.filter((each) => numberOf(each) !== best.get(identityOf(each))));
  return abilities.filter((ability) => !outdone.has(ability));
}

/** One printed twice counts once, at its best. */
export function withoutRepeats(abilities: readonly Ability[]): readonly Ability[] {
  if (abilities.length < 2) return abilities;
  const inOrder = abilities.toSorted((a, b) => a.rank - b.rank || (a.id === b.id ? numberOf(b) - numberOf(a) : 0));
  // A rank is one built-in ability's alone.
  if (inOrder.every(({ rank }, index) => rank !== inOrder[index + 1]?.rank)) return inOrder;
  const best = new Map<string, Ability>();
  for (const ability of inOrder) {
    const key = identityOf(ability);
    if (numberOf(ability) > (best.has(key) ? numberOf(best.get(key) as Ability) : -1)) best.set(key, ability);
  }
  return [...best.values()];
}
