import type { Point } from '../api/types.ts';
import { useWords } from '../words/language.ts';
import type { Camera } from './camera.ts';

const ZOOM_STEP = 1.5;

/** `focus` is what the player is busy with. */
export function Zoom({ camera, focus }: { camera: Camera; focus?: Point }) {
  const { board: words } = useWords();
  return (
    <div class="zoom">
      <button type="button" data-repeats aria-label={words.zoomIn} onClick={() => camera.zoom(ZOOM_STEP, focus)}>
        +
      </button>
      <button type="button" data-repeats aria-label={words.zoomOut} onClick={() => camera.zoom(1 / ZOOM_STEP)}>
        −
      </button>
      <button type="button" aria-label={words.whole} onClick={camera.showAll}>
        ▣
      </button>
    </div>
  );
}
