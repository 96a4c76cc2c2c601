/** An ability with upkeep marks each model that bears its effects, so that the board shows who keeps up what. */

import type { Effect } from '../../../engine/abilities/language/definition.ts';
import type { Doing } from '../../../engine/abilities/language/vocabulary.ts';
import type { Ability } from '../../../engine/abilities/reading/ability.ts';
import type { Clauses } from '../../../engine/abilities/reading/clauses.ts';
import { counterOf } from '../../../engine/models/counters.ts';
import { onceARequest } from '../../../engine/play/once-a-request.ts';
import type { AnimaTactics, Model, Placed, Play } from '../game.ts';
import { say } from './sentences.ts';

export interface Source {
  user: string;
  ability: Ability;
}

export type Sustained = Effect & { ap: number; do: readonly Effect[] };

export const sourceOf = ({ self, ability }: Doing<AnimaTactics>['reading']): Source => ({ user: self, ability });

const PREFIX = 'upkeep:';
export const markOf = ({ user, ability }: Source) => `${PREFIX}${user}:${ability.id}`;

function sustainedIn(value: unknown): Sustained[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'type' in value && value.type === 'sustain' ? [value as Sustained] : Object.values(value).flatMap(sustainedIn);
}

/** How many of a counter an upkeep has put on a model, so that it takes only those when it ends. */
export const givenBy = ({ user, ability }: Source, counter: string) => `kept:${user}:${ability.id}:${counter}`;

export const allSustained = onceARequest((clauses: Clauses) => sustainedIn(clauses.list));

/** The lists of effects that an ability can keep up on a model. The model's mark is the number of the one that it bears. */
export function listsFor(bearer: Model, { user, ability }: Source): Sustained[] {
  const all = allSustained(ability.clauses);
  const own = all.filter(({ to }) => to === 'self');
  return bearer.id === user && own.length > 0 ? own : all.filter(({ to }) => to !== 'self');
}

export function effectsOn(bearer: Model, source: Source): readonly Effect[] {
  const lists = listsFor(bearer, source);
  return (lists[counterOf(bearer, markOf(source)) - 1] ?? lists[0])?.do ?? [];
}

export const bearersOf = (play: Play, source: Source): Placed[] =>
  play.table.standing().filter((model) => counterOf(model, markOf(source)) > 0);

export const keptUpDoing = (play: Play, { user, ability }: Source, id: string): Doing<AnimaTactics> => ({
  play,
  reading: { subject: user, self: user, it: id, ability, lastsWhile: say.whileKeptUp(ability.title) },
  model: play.table.model(id) as Placed,
});

/** The abilities that these models are keeping up, in board order. */
export function keptUpBy(play: Play, isUser: (model: Model) => boolean = () => true): Source[] {
  const { table, abilities, ruleset } = play;
  const marks = table
    .standing()
    .flatMap(({ state }) => Object.keys(state.counters ?? {}).filter((name) => name.startsWith(PREFIX)));
  return table.board.models
    .filter((model) => marks.some((mark) => mark.startsWith(`${PREFIX}${model.id}:`)) && isUser(model))
    .flatMap((model) =>
      [...ruleset.language.cardFields(model), ...abilities.held(model)].map((ability) => ({ user: model.id, ability })),
    )
    .filter((source) => marks.includes(markOf(source)) && allSustained(source.ability.clauses).length > 0);
}

/** The effects of one type that anyone is keeping up on a model. */
export function keptUpOn(play: Play, model: Model, type: string): { source: Source; effect: Effect }[] {
  if (!Object.keys(model.state.counters ?? {}).some((name) => name.startsWith(PREFIX))) return [];
  return keptUpBy(play)
    .filter((source) => counterOf(model, markOf(source)) > 0)
    .flatMap((source) =>
      effectsOn(model, source).flatMap((effect) => (effect.type === type ? { source, effect } : [])),
    );
}
