import type { GameApi } from '../api/games.ts';
import type { Board, GameEvent } from '../api/types.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { sideName } from '../board/things.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { termFor, useWords } from '../words/language.ts';
import { decimal } from '../words/numbers.ts';
import { Undoable, useNewest } from './timeline.tsx';
import { useGameWords } from './words.ts';

export function RollHistory({ api, events, board }: { api: GameApi; events: GameEvent[]; board: Board }) {
  const [shared, words] = [useWords(), useGameWords()];
  const rolls = events.flatMap((event) => event.rolls ?? []);
  const stats = useAnswer(api.rollStats, [api, rolls.length], WHILE_TYPING);
  const { newest, more } = useNewest(rolls);
  const who = (side?: string) => (side === undefined ? words.judge : sideName(board, side));
  if (rolls.length === 0) return <p class="muted">{words.noRolls}</p>;

  return (
    <>
      <ProblemNotice problem={stats.problem} onRetry={stats.retry} />
      {stats.value?.map(({ side, die, count, mean, expectedMean }) => (
        <p key={`${die} ${side}`}>
          <strong>
            {who(side)}, d{die}:
          </strong>{' '}
          {words.dieStats(count, decimal(mean, shared), decimal(expectedMean, shared))}
        </p>
      ))}
      <table class="rolls">
        <thead>
          <tr>
            {Object.values(words.columns).map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {newest.map(({ index, seq, side, purpose, label, die, face, revertedBy }) => (
            <tr key={index}>
              <td>{seq}</td>
              <td>{who(side)}</td>
              <td>
                <Undoable by={revertedBy}>{label ?? termFor(shared, purpose)}</Undoable>
              </td>
              <td>
                <b class="die">{face}</b> d{die}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
