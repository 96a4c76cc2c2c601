/** What the API says about a position. */

import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { useRulings } from '../ruling/ruleset.tsx';
import { actorOf, afterRuling, type Position, requestOf } from './position.ts';
import { preview } from './preview.ts';

export function useTable(position: Position) {
  const { board, actor, action, dice, choices } = position;
  const api = useRulings(position.ruleset);
  const request = requestOf(position);
  const [unrolled, rolled] = dice ? [undefined, request] : [request, undefined];

  // Starting a round is no model's action, so it is listed only when no actor is named.
  const isBetweenRounds = board.turn !== undefined && board.turn.side === undefined;
  const listActions = () => api.legalActions(board, isBetweenRounds ? undefined : actor);
  const legal = useAnswer(
    isBetweenRounds || actor !== undefined ? listActions : undefined,
    [api, board, actor],
    WHILE_TYPING,
  );

  const inputs = [api, board, action, dice, choices];
  const previewed = useAnswer(unrolled && (() => preview(api, unrolled)), inputs, WHILE_TYPING);
  const odds = useAnswer(unrolled && (() => api.odds({ ...unrolled, estimate: true })), inputs, WHILE_TYPING);
  const ruling = useAnswer(rolled && (() => api.resolve(rolled)), inputs);

  // While the list for a newly chosen model is on its way, the last model's must not be offered.
  const { actions = [], moves = [] } = legal.value ?? {};
  const offered = {
    actions: actions.filter((listed) => [undefined, actor].includes(actorOf(listed.action))),
    moves: moves.filter((move) => move.actor === actor),
  };
  const outcome = ruling.problem ? undefined : ruling.value?.board;
  return {
    position,
    legal: { ...legal, ...offered },
    preview: previewed,
    odds,
    ruling,
    /** What is on the table now. Touching it after a ruling goes on from the new board. */
    shown: outcome ? afterRuling(position, outcome) : position,
    steps: (previewed.problem ? undefined : (ruling.value ?? previewed.value)?.steps) ?? [],
  };
}

export type Table = ReturnType<typeof useTable>;
