/** What the API says about a position. */
import type { RulingsApi } from '../api/rulings.ts';
import type { RulingRequest } from '../api/types.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { useRulings } from '../ruling/rulebook.tsx';
import { afterRuling, type Position, requestOf } from './position.ts';

/** What to draw before any die: the steps up to the first roll, and where a template lands if that roll succeeds. */
async function sketch(api: RulingsApi, request: RulingRequest) {
  const withFaces = (faces: number[]) => api.resolve({ ...request, assumeDefaults: true, dice: { faces } });
  const { steps, need } = await withFaces([]);
  const isTemplate = ({ type }: { type: string }) => type === 'template';
  if (!need?.die || steps.some(isTemplate)) return steps;
  const passing = Math.max(1, Math.min(need.die, need.targetNumber ?? need.die));
  const onSuccess = await withFaces(Array(need.count).fill(passing));
  return [...steps, ...onSuccess.steps.filter(isTemplate)];
}

async function preview(api: RulingsApi, request: RulingRequest) {
  const [check, steps] = await Promise.all([api.check(request), sketch(api, request)]);
  return { check, steps };
}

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
  const odds = useAnswer(unrolled && (() => api.odds(unrolled)), inputs, WHILE_TYPING);
  const ruling = useAnswer(rolled && (() => api.resolve(rolled)), inputs);

  const outcome = ruling.value?.board;
  return {
    position,
    legal,
    preview: previewed,
    odds,
    ruling,
    /** What is on the table now. Touching it after a ruling goes on from the new board. */
    shown: outcome ? afterRuling(position, outcome) : position,
    steps: (dice ? ruling : previewed).value?.steps ?? [],
  };
}

export type Table = ReturnType<typeof useTable>;
