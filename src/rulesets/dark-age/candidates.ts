import { extrasFor } from '../../engine/abilities/running/playing.ts';
import { PLAYED_AS } from './abilities/actions.ts';
import type { Placed, Play } from './game.ts';
import type { Action } from './schemas/actions.ts';
import { mayBeFollowed } from './turns/squadlink.ts';
import { groupsOf, hasModes, modesOf } from './weapons/weapon.ts';

/** Each group in each mode, with every weapon that could name it: the one named must itself be usable. */
function volleyNames({ weapons }: Placed): { weapon: string; mode?: string }[][] {
  return groupsOf(weapons).flatMap((group) => [
    group.filter((weapon) => !hasModes(weapon)).map(({ id }) => ({ weapon: id })),
    ...modesOf(group).map((mode) =>
      group.filter((weapon) => modesOf([weapon]).includes(mode)).map(({ id }) => ({ weapon: id, mode })),
    ),
  ]);
}

/** Everything that a model might try. The rules then say which of it is legal. */
export function* candidates(play: Play, model: Placed): Iterable<Action | Action[]> {
  const actor = model.id;
  const volleys = volleyNames(model);
  const uses = play.abilities.uses(model);
  const waysTo = (type: keyof typeof PLAYED_AS) => [
    {},
    ...uses.flatMap((use) =>
      PLAYED_AS[type].includes(use.clause.as ?? 'use')
        ? extrasFor(use).map((paid) => ({ ability: use.id, ...paid }))
        : [],
    ),
  ];
  const [attacks, charges] = [waysTo('attack'), waysTo('charge')];
  for (const { id: target, side, state } of play.table.standing()) {
    for (const names of side === model.side ? [] : volleys) {
      for (const way of attacks) {
        yield names.map((name): Action => ({ type: 'attack', actor, target, ...name, ...way }));
        yield names.map((name): Action => ({ type: 'attack', actor, target, ...name, aim: true, ...way }));
      }
      for (const way of charges)
        yield names.map((name): Action => ({ type: 'charge', actor, target, ...name, ...way }));
    }
    if (state.morale) yield { type: 'rally', actor, target };
    for (const { id: power } of uses.filter(({ clause }) => clause.as === 'augment')) {
      yield { type: 'augment', actor, power, target };
      yield { type: 'augment', actor, power, target, focus: true };
    }
  }
  for (const use of uses.filter(({ clause }) => !clause.as)) {
    const targets = use.clause.target ? play.table.standing().map(({ id }) => ({ target: id })) : [{}];
    for (const named of targets)
      for (const paid of extrasFor(use)) yield { type: 'use', actor, ability: use.id, ...named, ...paid };
  }
  for (const type of ['stand', 'extinguish', 'disentangle', 'hold'] as const) yield { type, actor };
  if (mayBeFollowed(play, model)) yield { type: 'end-activation', actor, unlink: true };
}
