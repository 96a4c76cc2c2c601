/** What can be said and drawn of an action before any die is rolled. */
import type { RulingsApi } from '../api/rulings.ts';
import type { Ruling, RulingRequest, Step } from '../api/types.ts';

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

export async function preview(api: RulingsApi, request: RulingRequest) {
  const [check, steps] = await Promise.all([api.check(request), sketch(api, request)]);
  return { check, steps };
}
