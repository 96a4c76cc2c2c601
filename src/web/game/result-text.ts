import type { Schemas } from '../api/types.ts';
import { nameOf } from '../board/things.ts';
import { usePlayWords } from '../play/words.ts';
import { useGameWords } from './words.ts';

/** How a game ended, or nothing while it goes on. */
export function useResultText({ result, sides }: Pick<Schemas['GameSummary'], 'result' | 'sides'>): string | undefined {
  const [{ standing }, words] = [usePlayWords(), useGameWords()];
  if (!result) return undefined;
  const winner = sides.find(({ id }) => id === result.winner);
  if (winner) return standing.won(nameOf(winner));
  return result.void ? words.voided : standing.drawn;
}
