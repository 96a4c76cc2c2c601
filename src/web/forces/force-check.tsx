import { ProblemNotice } from '../controls/faults.tsx';
import { Citations } from '../ruling/reasons.tsx';
import type { Force } from './use-force.ts';
import { useForceWords } from './words.ts';

/** What is picked, and what the rules of list-building say to it. */
export function ForceCheck({ force: { cards, counts, models, check } }: { force: Force }) {
  const words = useForceWords();
  const verdict = check.problem ? undefined : check.value;
  const picked = cards.flatMap(({ key, name }) => {
    const count = counts[key] ?? 0;
    return count === 0 ? [] : [count === 1 ? name : `${name} ×${count}`];
  });
  return (
    <div class="force-check" role="status" aria-busy={check.isStale} data-legal={verdict?.legal}>
      {verdict && <b>{verdict.summary}</b>}
      <Citations items={verdict?.violations} />
      <p>{models.length === 0 ? words.nonePicked : picked.join(', ')}</p>
      <ProblemNotice problem={check.problem} onRetry={check.retry} />
    </div>
  );
}
