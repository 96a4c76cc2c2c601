import type { Need, Schemas } from '../api/types.ts';
import { termFor, useWords } from '../words/language.ts';
import { percent, signed } from '../words/numbers.ts';

interface VerdictProps {
  text: string;
  need?: Need;
  odds?: Schemas['Odds'];
  /** Whose attempt the odds are of. Left out, it is whoever rolls. */
  actor?: string;
  isIllegal?: boolean;
  isStale?: boolean;
}

/** The number to roll against, or the bonus to a roll that has no such number. */
function Figure({ need: { targetNumber, modifiers, die } }: { need: Need }) {
  const words = useWords();
  if (targetNumber === undefined && !modifiers?.length) return null;
  const bonus = modifiers?.reduce((sum, { value }) => sum + value, 0) ?? 0;
  return (
    <p class="figure">
      {targetNumber === undefined ? <b>{signed(bonus)}</b> : <b title={words.ruling.targetNumber}>{targetNumber}</b>}
      <small>{targetNumber === undefined ? words.ruling.bonus : `d${die}`}</small>
    </p>
  );
}

/** A roll that comes before the attempt, as for bleeding or an enemy's shot, has a chance of its own. */
function isAttempt({ purpose, model }: Need, { of }: Schemas['Attempt'], actor = model): boolean {
  return model === actor && (of === 'hit' ? ['to-hit', 'attack'] : [of]).includes(purpose ?? '');
}

/** The answer at a glance. */
export function Verdict({ text, need, odds, actor, isIllegal, isStale }: VerdictProps) {
  const words = useWords();
  return (
    <div class={isIllegal ? 'verdict illegal' : 'verdict'} role="status" aria-busy={isStale}>
      {need && <Figure need={need} />}
      <p class="sentence">{text}</p>
      {odds?.attempt && need && isAttempt(need, odds.attempt, actor) && (
        <p class="figure chance" title={odds.exact ? odds.attempt.chance.fraction : undefined}>
          <b>{percent(odds.attempt.chance, odds.exact, words)}</b>
          <small title={odds.attempt.text}>{termFor(words, odds.attempt.of)}</small>
        </p>
      )}
    </div>
  );
}
