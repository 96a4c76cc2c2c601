/**
 * A model has one level of a state, whatever gave it. While any of that is kept up, a counter holds the level that
 * it would have without upkeep, so that an upkeep which ends takes only its own.
 */
import type { Amount } from '../../../engine/abilities/language/definition.ts';
import { counterOf, keepCounter } from '../../../engine/models/counters.ts';
import type { Model, Options, Play } from '../game.ts';
import { STATES, type StateName } from '../schemas/terms.ts';
import { keptUpDoing, keptUpOn, markOf, type Source } from '../specials/upkeep-marks.ts';

const counterFor = (state: string) => `unkept:${state}`;

export const combinedLevel = (way: Options['repeatedState'], levels: readonly number[]): number =>
  way === 'adds' ? levels.reduce((sum, level) => sum + level, 0) : Math.max(0, ...levels);

/** Who keeps a state up on a model, and at what level. */
function keepersOf(play: Play, model: Model, state: string) {
  return keptUpOn(play, model, 'state')
    .filter(({ effect }) => effect.state === state)
    .map(({ source, effect }) => ({
      mark: markOf(source),
      level: play.abilities.count(keptUpDoing(play, source, model.id).reading, effect.level as Amount),
      isFixed: typeof effect.level === 'number',
    }));
}

/** Whether paying upkeep would have to restore a state once it has lost a level. */
export const isKeptUp = (play: Play, model: Model, state: string): boolean =>
  keepersOf(play, model, state).some(({ level }) => counterOf(model, state) <= level);

/** A board written by hand has no counter, but a level above all that is kept up must be from elsewhere. */
function unkeptLevel(play: Play, model: Model, state: StateName): number {
  const held = counterOf(model, state);
  const keepsHigher = play.house.peek('repeatedState') === 'higher';
  const isAboveAll = keepersOf(play, model, state).every(
    ({ level, isFixed }) => keepsHigher && isFixed && held > level,
  );
  return isAboveAll ? held : Math.min(held, counterOf(model, counterFor(state)));
}

function setUnkept(play: Play, { id }: Model, state: StateName, level: number): void {
  if (play.corrects('upkeep-ends-its-own')) keepCounter(play.table, id, counterFor(state), level);
}

/** A state is about to be kept up on the model. */
export const beginKeeping = (play: Play, model: Model, state: StateName): void =>
  setUnkept(play, model, state, unkeptLevel(play, model, state));

/** The model is about to gain a state that needs no upkeep. */
export function gainUnkept(play: Play, model: Model, state: StateName, level: number): void {
  if (keepersOf(play, model, state).length === 0) return;
  setUnkept(
    play,
    model,
    state,
    combinedLevel(play.house.peek('repeatedState'), [unkeptLevel(play, model, state), level]),
  );
}

/** The model's states are about to lose a level. */
export function ageUnkept(play: Play, model: Model): void {
  const kept = keptUpOn(play, model, 'state').map(({ effect }) => effect.state);
  for (const state of STATES)
    setUnkept(play, model, state, kept.includes(state) ? Math.max(0, unkeptLevel(play, model, state) - 1) : 0);
}

/** One upkeep of a state ends. Returns the level that is left, and whether another still keeps the state up. */
export function endKeeping(play: Play, model: Model, state: StateName, source: Source) {
  if (!play.corrects('upkeep-ends-its-own')) return { level: 0, isStillKept: false };
  const unkept = unkeptLevel(play, model, state);
  const others = keepersOf(play, model, state).flatMap(({ mark, level }) => (mark === markOf(source) ? [] : level));
  setUnkept(play, model, state, others.length > 0 ? unkept : 0);
  const level = play.house.weigh('repeatedState', (way) =>
    Math.min(counterOf(model, state), combinedLevel(way, [unkept, ...others])),
  );
  return { level, isStillKept: others.length > 0 };
}
