/** What can be said and drawn of an action before any die is rolled. */
import type { RulingsApi } from '../api/rulings.ts';
import type { Action, Board, Ruling, RulingRequest, Step } from '../api/types.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { useRulings } from '../ruling/ruleset.tsx';

const isTemplate = ({ type }: Step) => type === 'template';
const hits = ({ steps }: Ruling) => steps.some(({ outcome }) => outcome === 'hit' || outcome === 'critical');

/** The steps up to the first roll, and where a template lands if that roll hits. */
async function sketch(api: RulingsApi, request: RulingRequest): Promise<Step[]> {
  const withFaces = (faces: number[]) => api.resolve({ ...request, assumeDefaults: true, dice: { faces } });
  const { steps, need } = await withFaces([]);
  if (!need?.die || steps.some(isTemplate)) return steps;
  // One end of the die is the best roll, and only the rules know which.
  const ends = await Promise.all([1, need.die].map((face) => withFaces(Array(need.count).fill(face))));
  return [...steps, ...(ends.find(hits)?.steps.filter(isTemplate) ?? [])];
}

/** Where the straight way is barred and the API names another, the action goes by that. */
async function routed(api: RulingsApi, board: Board, action: Action) {
  const check = await api.check({ board, action });
  const path = check.violations.find((violation) => violation.path)?.path;
  if (!path) return { action, check };
  const bent = { ...action, to: undefined, path } as Action;
  return { action: bent, check: await api.check({ board, action: bent }) };
}

async function preview(api: RulingsApi, board: Board, wanted: Action) {
  const { action, check } = await routed(api, board, wanted);
  return { action, check, steps: await sketch(api, { board, action }) };
}

export function usePreview(ruleset: string, board: Board, action?: Action) {
  const api = useRulings(ruleset);
  const ruled = useAnswer(action && (() => preview(api, board, action)), [api, board, action], WHILE_TYPING);
  const rolled = ruled.fresh?.check.need && ruled.fresh.action;
  const odds = useAnswer(rolled && (() => api.odds({ board, action: rolled, estimate: true })), [api, board, rolled]);
  return { ...ruled, value: ruled.problem ? undefined : ruled.value, odds };
}

export type Preview = ReturnType<typeof usePreview>;
