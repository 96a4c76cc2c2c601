/** What every special shares, whatever its kind. */
import { counterOf, keepCounter } from '../../../engine/counters.ts';
import { isolated, task } from '../../../engine/play/task.ts';
import { refuse, unknownId } from '../../../engine/set-up.ts';
import { forbidden } from '../abilities/moments.ts';
import type { Model, Modifier, Play, Table, Violation } from '../game.ts';
import { subtracted } from '../rules/stats.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { inflictEffects } from './effects.ts';
import { hasEffects } from './kinds.ts';
import { beginUpkeep } from './upkeep.ts';

const usedCounter = ({ id }: Special) => `used:${id}`;

/** The special that a request names at `pointer`, if it names one. */
export function findSpecial({ specials = [] }: Model, id: string | undefined, pointer: string): Special | undefined {
  refuse('unknown-id', unknownId(id, specials, pointer, 'special of that model'));
  return specials.find((special) => special.id === id);
}

export function specialViolations(user: Model, special: Special, kinds: readonly string[]): Violation[] {
  const { kind, limit, requires } = special;
  const faults = [
    !kinds.includes(kind) && say.wrongKind(special, kind),
    limit && counterOf(user, usedCounter(special)) > 0 && say.limitReached(user, special, limit),
    requires === 'hidden' && !user.state.hidden && say.mustBeHidden(user, special),
  ];
  return [
    ...forbidden(user, 'special'),
    ...faults.flatMap((phrase): Violation[] => (phrase ? [{ rule: 'specials', phrase }] : [])),
  ];
}

/** Records the use. Unless the special is an `effect`, its `effects` fall on the user when the action is done. */
export function invoke(play: Play, user: Model, special: Special): void {
  play.involve(user.id, special.id);
  play.note('specials', say.usesSpecial(user, special, []), user);
  if (special.limit) keepCounter(play.table, user.id, usedCounter(special), 1);
  const delivery = { user: user.id, special, target: user.id };
  // With no effects for another model to bear, the user holds the mark of its upkeep.
  if (!hasEffects(special)) beginUpkeep(play, delivery);
  if (special.kind === 'effect' || !special.effects) return;
  play.defer(isolated(user.id, task(inflictEffects, delivery)));
}

export function renewLimits(table: Table, model: Model): void {
  for (const special of model.specials ?? [])
    if (special.limit === 'round') keepCounter(table, model.id, usedCounter(special), 0);
}

export function bonusOf(
  special: Special | undefined,
  field: 'attack' | 'damage' | 'defense' | 'armor' | 'roll',
): Modifier[] {
  const value = special?.[field];
  return value ? [{ rule: 'specials', value, phrase: say.special(special) }] : [];
}

/** An Escape or a Seek. A bonus to the roll lowers the face that it needs. */
export function testWith(rule: 'escape' | 'seek', face: number, special?: Special) {
  const base = { rule, value: face, phrase: say.usualFace(say.term(rule)) };
  return { purpose: rule, rule, modifiers: [base, ...subtracted(bonusOf(special, 'roll'))], dice: special?.dice };
}
