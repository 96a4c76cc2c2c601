/** A special with `upkeep` marks each model that bears its effects. They last while its user pays. */
import { apViolations, spendAp } from '../../../engine/action-points.ts';
import { counterOf, keepCounter } from '../../../engine/counters.ts';
import { applyEffect } from '../../../engine/effects.ts';
import type { LastingModifier } from '../../../engine/game.ts';
import { nameOf } from '../../../engine/phrase.ts';
import { task } from '../../../engine/play/task.ts';
import type { ChoiceOption } from '../../../engine/record.ts';
import { absenceViolations } from '../../../engine/targeting.ts';
import { forbidden, setLevel, wardAgainst } from '../abilities/moments.ts';
import type { Model, Placed, Play, Table, Task } from '../game.ts';
import { reveal } from '../rules/hidden.ts';
import type { Special, SpecialEffect } from '../schemas/specials.ts';
import type { StateName } from '../schemas/terms.ts';
import { say } from '../sentences/say.ts';
import type { Delivery } from './effects.ts';
import { effectsOf } from './kinds.ts';

type Source = Pick<Delivery, 'user' | 'special'>;

/** The mark is 1, or 2 when the bearer has the special's `onDamage` as well. */
const markOf = ({ user, special }: Source) => `upkeep:${user}:${special.id}`;
const WITH_DAMAGE = 2;

function bearersOf(table: Table, source: Source): Placed[] {
  const mark = markOf(source);
  return table.standing().filter((model) => counterOf(model, mark) > 0);
}

function effectsOn(bearer: Model, source: Source): SpecialEffect[] {
  const { effects, onHit, onDamage } = effectsOf(source.special);
  if (source.special.kind === 'effect' || bearer.id === source.user) return effects;
  return counterOf(bearer, markOf(source)) === WITH_DAMAGE ? [...onHit, ...onDamage] : onHit;
}

/** Where the bearer holds a special's modifier. One that names no source may be from version 1, and so may be it. */
function indexOf({ state }: Model, { special }: Source, { stat, value, lasts }: LastingModifier): number {
  const indexFrom = (source?: string) =>
    (state.modifiers ?? []).findIndex(
      (held) => held.stat === stat && held.value === value && held.lasts === lasts && held.source === source,
    );
  const own = indexFrom(nameOf(special));
  return own >= 0 ? own : indexFrom(undefined);
}

/** A special that is kept up gives its modifiers once, however often it is used. */
export const isInForce = (bearer: Model, source: Source, effect: SpecialEffect): boolean =>
  effect.type === 'modifier' && counterOf(bearer, markOf(source)) > 0 && indexOf(bearer, source, effect) >= 0;

export function beginUpkeep(play: Play, delivery: Delivery): void {
  const { special, target, lost } = delivery;
  const bearer = play.table.placed(target);
  if (special.upkeep === undefined || !bearer) return;
  const mark = markOf(delivery);
  keepCounter(play.table, target, mark, Math.max(counterOf(bearer, mark), lost ? WITH_DAMAGE : 1));
  play.note('upkeep', say.needsUpkeep(special, special.upkeep), bearer);
}

/** Its states go back up to their level, and its modifiers that have lapsed return. */
function renew(play: Play, { id }: Placed, source: Source, effect: SpecialEffect): void {
  const bearer = play.table.model(id);
  if (effect.type === 'modifier' && indexOf(bearer, source, effect) < 0)
    applyEffect(play, { target: id, effect, source: nameOf(source.special) });
  if (effect.type === 'state' && counterOf(bearer, effect.state) < effect.level) {
    // Cleared first, so that the levels do not add up.
    keepCounter(play.table, id, effect.state, 0);
    applyEffect(play, { target: id, effect });
  }
}

function undo(play: Play, { id }: Placed, source: Source, effect: SpecialEffect): void {
  const bearer = play.table.model(id);
  if (effect.type === 'hide') reveal(play, bearer, 'upkeep');
  if (effect.type === 'state' && (counterOf(bearer, effect.state) > 0 || !wardAgainst(bearer, effect.state)))
    setLevel(play, bearer, effect.state, 0, 'upkeep');
  if (effect.type !== 'modifier') return;
  const ending = indexOf(bearer, source, effect);
  const kept = bearer.state.modifiers?.filter((_, index) => index !== ending);
  play.table.update(id, { modifiers: kept?.length ? kept : undefined });
}

function choosesToPay(play: Play, user: Model, special: Special, ap: number): boolean {
  const obstacles = [...absenceViolations(user), ...forbidden(user, 'special'), ...apViolations(user, ap)];
  const end = { id: 'end', phrase: say.letEnd() };
  const { id } = play.choose<ChoiceOption>({
    kind: 'upkeep',
    rule: 'upkeep',
    model: user,
    phrase: say.askUpkeep(user, special),
    options: obstacles.length > 0 ? [end] : [{ id: 'pay', phrase: say.keepUp(), ap }, end],
    refuse: ({ option }) => (option === 'pay' ? obstacles : []),
  });
  return id === 'pay';
}

function endUpkeep(play: Play, source: Source): void {
  const user = play.table.model(source.user);
  play.note('upkeep', say.specialEnds(user, source.special), user);
  for (const bearer of bearersOf(play.table, source)) {
    for (const effect of effectsOn(bearer, source)) undo(play, bearer, source, effect);
    keepCounter(play.table, bearer.id, markOf(source), 0);
  }
}

function settleUpkeep(play: Play, source: Source): void {
  const { table } = play;
  const { special } = source;
  const bearers = bearersOf(table, source);
  if (bearers.length === 0) return;
  const [user, ap] = [table.model(source.user), special.upkeep ?? 0];
  const payer = choosesToPay(play, user, special, ap) ? table.placed(user.id) : undefined;
  if (payer) {
    play.note('upkeep', say.keepsUp(user, special), user);
    spendAp(play, payer, ap);
    for (const bearer of bearers) for (const effect of effectsOn(bearer, source)) renew(play, bearer, source, effect);
  } else endUpkeep(play, source);
}

/** The specials that these models are keeping up, in board order. */
function keptUpBy(table: Table, users: readonly Model[]): Source[] {
  if (users.length === 0) return [];
  const marks = new Set(table.standing().flatMap(({ state }) => Object.keys(state.counters ?? {})));
  return users
    .flatMap(({ id: user, specials = [] }) => specials.map((special) => ({ user, special })))
    .filter((source) => source.special.upkeep !== undefined && marks.has(markOf(source)));
}

export const upkeepTasks = (table: Table): Task[] =>
  keptUpBy(table, table.board.models).map((source) => task(settleUpkeep, source));

/** A special that replaces another model's of the same name leaves that model nothing to keep up on this bearer. */
export function takeOverUpkeep(play: Play, bearer: Placed, source: Source): void {
  if (!bearer.state.counters) return;
  for (const earlier of keptUpBy(play.table, play.table.board.models)) {
    const mark = markOf(earlier);
    const isReplaced =
      mark !== markOf(source) && nameOf(earlier.special) === nameOf(source.special) && counterOf(bearer, mark) > 0;
    if (isReplaced && play.house.apply('sameEffect') === 'replaces') keepCounter(play.table, bearer.id, mark, 0);
  }
}

/** By model, the states that paying upkeep would have to restore once they have lost a level. */
export function statesKeptUp(table: Table): Map<string, StateName[]> {
  const states = new Map<string, StateName[]>();
  for (const source of keptUpBy(table, table.board.models)) {
    for (const bearer of bearersOf(table, source)) {
      const restored = effectsOn(bearer, source).flatMap((effect) =>
        effect.type === 'state' && counterOf(bearer, effect.state) <= effect.level ? [effect.state] : [],
      );
      states.set(bearer.id, [...(states.get(bearer.id) ?? []), ...restored]);
    }
  }
  return states;
}

/** What a removed or sealed user was keeping up ends once the action is done. */
export function endLapsedUpkeep(play: Play): void {
  if (!play.corrects('upkeep-ends-with-user')) return;
  const { table } = play;
  const unable = table.board.models.filter(
    (model) => model.specials && (model.state.removed || forbidden(model, 'special').length > 0),
  );
  for (const source of keptUpBy(table, unable)) endUpkeep(play, source);
}
