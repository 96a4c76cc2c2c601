import { expireModifiers } from '../effects.ts';
import { extended } from '../extended.ts';
import type { Game, Model, Placed } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Violation } from '../record.ts';
import type { Plan } from '../ruleset.ts';
import { say } from '../sentences/say.ts';
import type { Table } from '../table/table.ts';

export const awaitsActivation = (model: Model): boolean => !model.state.activated;

/** The model whose activation is under way. Being removed ends one. */
export function activeModel<G extends Game>(table: Table<G>): Placed<G> | undefined {
  const active = table.board.turn?.active;
  return active === undefined ? undefined : table.placed(active);
}

export function turnViolations<G extends Game>(
  { table, ruleset }: Play<G>,
  actor: Placed<G>,
): Violation<'turn-order'>[] {
  const { turn } = table.board;
  const active = activeModel(table);
  if (!turn || active?.id === actor.id) return [];
  const rule = 'turn-order';
  if (turn.side === undefined) return [{ rule, phrase: say.betweenRounds() }];
  if (active) return [{ rule, phrase: say.anotherIsActive(active) }];
  if (turn.side !== actor.side) return [{ rule, phrase: say.otherSidesTurn(table.side(turn.side)) }];
  if (!awaitsActivation(actor)) return [{ rule, phrase: say.alreadyActivated(actor) }];
  const linked = ruleset.turns.linked?.(table, actor.side) ?? [];
  return linked.length === 0 || linked.includes(actor) ? [] : [{ rule, phrase: say.linkedGoFirst(linked) }];
}

/** A model's first action makes it the active one. */
export function beginActivation<G extends Game>(play: Play<G>, actor: Placed<G>): void {
  const { turn } = play.table.board;
  if (!turn || turn.active === actor.id) return;
  play.table.set({ turn: extended(turn, { active: actor.id }) });
  play.note('turn-order', say.activates(actor), actor);
  play.ruleset.turns.beginActivation?.(play, actor);
}

export function planEndActivation<G extends Game>(play: Play<G>, actor: Placed<G>): Plan<G> {
  const headline = say.endsActivation(actor);
  return {
    ap: 0,
    violations: [],
    headline,
    perform() {
      play.note('turn-order', headline, actor);
      play.table.update(actor.id, { activated: true });
      expireModifiers(play, actor.id, 'activation');
      play.ruleset.turns.endActivation?.(play, actor);
    },
  };
}
