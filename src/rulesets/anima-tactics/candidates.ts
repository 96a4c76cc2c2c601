import type { Placed, Table } from './game.ts';
import type { Action } from './schemas/actions.ts';
import { type CardAction, fits } from './specials/kinds.ts';

/** Each action against each model that it could concern, plain and with each special that fits. */
export function* candidates(table: Table, model: Placed): Iterable<Action> {
  const actor = model.id;
  const others = table.standing().filter(({ id }) => id !== actor);
  const specialsFor = (type: CardAction['type']) =>
    (model.specials ?? []).filter((special) => fits(special, type)).map(({ id }) => ({ special: id }));
  for (const { id: target } of others.filter(({ side }) => side !== model.side)) {
    for (const type of ['attack', 'charge'] as const)
      for (const way of [{}, ...specialsFor(type)]) yield { type, actor, target, ...way };
  }
  for (const type of ['escape', 'seek'] as const)
    for (const way of [{}, ...specialsFor(type)]) yield { type, actor, ...way };
  for (const way of specialsFor('use')) {
    yield { type: 'use', actor, ...way };
    for (const { id: target } of others) yield { type: 'use', actor, ...way, target };
  }
}
