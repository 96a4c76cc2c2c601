/** Whose turn it is, and which models may act. */
import type { Game, Model, Placed, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import { say } from '../sentences/say.ts';
import { isPlaced, type Table } from '../table/table.ts';

export const awaitsActivation = (model: Model): boolean => !model.state.activated;

/** The model whose activation is under way. Being removed ends one. */
export function activeModel<G extends Game>(table: Table<G>): Placed<G> | undefined {
  const active = table.board.turn?.active;
  return active === undefined ? undefined : table.placed(active);
}

/** Nobody acts between rounds. */
export const roundViolations = <G extends Game>({ board: { turn } }: Table<G>): Violation<'turn-order'>[] =>
  turn && turn.side === undefined ? [{ rule: 'turn-order', phrase: say.betweenRounds() }] : [];

/** The models that take turns: those on the table, and those that an ability lets activate from reserve, unless one forbids it. */
export function takingTurns<G extends Game>({ table, ruleset, abilities }: Play<G>): G['model'][] {
  const present = table.abilities.survey.hears('activation-start')
    ? table.board.models.filter((model) => isPlaced(model) || abilities.activatesFromReserve(model))
    : table.standing();
  if (!table.abilities.survey.mayHave('forbid:activate')) return present;
  // One that holds up the turn must still end its activation.
  const { side, active } = table.board.turn ?? {};
  const linked = side === undefined ? [] : (ruleset.turns.linked?.(table, side) ?? []);
  const awaited = [active, ...linked.map(({ id }) => id)];
  return present.filter(({ id }) => awaited.includes(id) || abilities.bars('activate', { subject: id }).length === 0);
}

export function turnViolations<G extends Game>(
  { table, ruleset, abilities }: Play<G>,
  actor: G['model'],
): Violation<RuleId<G>>[] {
  const { turn } = table.board;
  const active = activeModel(table);
  if (!turn || active?.id === actor.id) return [];
  const rule = 'turn-order';
  if (turn.side === undefined) return roundViolations(table);
  if (active) return [{ rule, phrase: say.anotherIsActive(active) }];
  if (turn.side !== actor.side) return [{ rule, phrase: say.otherSidesTurn(table.side(turn.side)) }];
  if (!awaitsActivation(actor)) return [{ rule, phrase: say.alreadyActivated(actor) }];
  const linked = ruleset.turns.linked?.(table, actor.side) ?? [];
  if (linked.length === 0) return abilities.bars('activate', { subject: actor.id });
  // Even one that may not activate can end its turn in a link, lest the link wait for ever.
  return linked.some(({ id }) => id === actor.id) ? [] : [{ rule, phrase: say.linkedGoFirst(linked) }];
}

/** Without turns nothing marks an activation but acting. */
export function isActive<G extends Game>({ table, action }: Play<G>, { id }: Model): boolean {
  return (table.board.turn ? table.board.turn.active : action.actor) === id;
}

/** Whether linked models keep the turn with their side. */
export function isLinked<G extends Game>({ table, ruleset }: Play<G>): boolean {
  const side = table.board.turn?.side;
  return side !== undefined && (ruleset.turns.linked?.(table, side).length ?? 0) > 0;
}
