import type { Answer } from '../api/use-answer.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { useAskWords } from './words.ts';

/** What stands in the place of an answer that has not come. */
export function Awaited({ answer: { problem, isStale, retry } }: { answer: Answer<unknown> }) {
  const { working } = useAskWords();
  return problem && !isStale ? (
    <ProblemNotice problem={problem} onRetry={retry} />
  ) : (
    <p class="no-verdict">{working}</p>
  );
}
