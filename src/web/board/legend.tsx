import type { Board } from '../api/types.ts';
import { useWords, type Words } from '../words/language.ts';
import type { Camera } from './camera.ts';
import { sideName } from './things.ts';

const ZOOM_STEP = 1.5;

function standingText(board: Board, words: Words): string | undefined {
  const { turn, result } = board;
  if (result) return result.winner === undefined ? words.board.drawn : words.board.won(sideName(board, result.winner));
  if (turn?.side === undefined) return turn && words.board.beforeRound(turn.round + 1);
  return words.board.turn(turn.round, sideName(board, turn.side));
}

/** The strip under the picture: whose turn it is, and the zoom. */
export function Legend({ board, camera }: { board: Board; camera: Camera }) {
  const words = useWords();
  return (
    <div class="legend">
      <p class="standing">{standingText(board, words)}</p>
      <button type="button" aria-label={words.board.zoomOut} onClick={() => camera.zoom(1 / ZOOM_STEP)}>
        −
      </button>
      <button type="button" aria-label={words.board.zoomIn} onClick={() => camera.zoom(ZOOM_STEP)}>
        +
      </button>
      <button type="button" aria-label={words.board.whole} onClick={camera.showAll}>
        ▣
      </button>
    </div>
  );
}
