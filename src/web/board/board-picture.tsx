import { useId, useRef } from 'preact/hooks';
import type { Board, Step } from '../api/types.ts';
import { useWords, type Words } from '../words/language.ts';
import { useCamera } from './camera.ts';
import { type Grip, type Handlers, useGestures } from './gestures.ts';
import { Mark } from './marks.tsx';
import { ModelLabel, ModelPiece, type Operable, TerrainLabel, TerrainPiece, withRoomForLabel } from './pieces.tsx';
import { centerOf, colorOf, type Disc, discOf, hasPlace, nameOf, sideName, sizeOf, standingOn } from './things.ts';

const ZOOM_STEP = 1.5;
const GRID_INCHES = 2;

interface Props {
  board: Board;
  /** Of the ruling to draw on it. */
  steps?: Step[];
  actor?: string;
  target?: string;
  chosenTerrain?: string;
  /** A point being chosen, and how far it may lie from where. */
  marker?: { at: Disc; reach?: Disc };
  /** Without them the board is only watched. */
  handlers?: Handlers;
}

function standingText(board: Board, words: Words): string | undefined {
  const { turn, result } = board;
  if (result) return result.winner === undefined ? words.board.drawn : words.board.won(sideName(board, result.winner));
  if (turn?.side === undefined) return turn && words.board.beforeRound(turn.round + 1);
  return words.board.turn(turn.round, sideName(board, turn.side));
}

function Ground({ width, depth }: { width: number; depth: number }) {
  const lines = (length: number) =>
    Array.from({ length: Math.ceil(length / GRID_INCHES) }, (_, line) => line * GRID_INCHES);
  const grid = [...lines(width).map((x) => `M${x} 0V${depth}`), ...lines(depth).map((y) => `M0 ${y}H${width}`)];
  return (
    <>
      <rect class="ground" width={width} height={depth} />
      <path class="grid" d={grid.join('')} />
    </>
  );
}

/** The board to scale, with a ruling drawn on it. */
export function BoardPicture({ board, steps = [], actor, target, chosenTerrain, marker, handlers }: Props) {
  const words = useWords();
  const keysId = useId();
  const picture = useRef<SVGSVGElement>(null);
  const camera = useCamera(picture, board);
  const pixel = 1 / camera.scale;
  const { terrain = [] } = board;

  const grips: Grip[] = [
    ...(marker ? [{ kind: 'marker', id: '', ...marker.at } as const] : []),
    ...standingOn(board).map((model) => ({ kind: 'model', id: model.id, ...discOf(model) }) as const),
    ...terrain.map((piece) => ({ kind: 'terrain', id: piece.id, ...centerOf(piece) }) as const),
  ];
  const gestures = useGestures(camera, grips, handlers);
  const operable = (name: string, isChosen?: boolean): Operable =>
    handlers
      ? { role: 'button', tabindex: 0, 'aria-label': name, 'aria-pressed': isChosen, 'aria-describedby': keysId }
      : {};

  const covered = steps.flatMap(({ covers = [] }) => covers);
  const countedTerrain = steps.flatMap((step) => step.terrain ?? []);
  const lookOf = (id: string) => (id === actor ? 'actor' : id === target || covered.includes(id) ? 'target' : '');
  // A model that this very ruling removed stays in the picture, crossed out.
  const models = board.models
    .filter(hasPlace)
    .filter(({ id, state }) => !state?.removed || steps.some(({ model }) => model === id));
  const byImportance = models.toSorted((a, b) => lookOf(b.id).length - lookOf(a.id).length);
  const standing = standingText(board, words);

  return (
    <div class="board">
      {/* biome-ignore lint/a11y/useSemanticElements: HTML has no element for a picture that holds buttons. */}
      <svg ref={picture} role="group" aria-label={words.board.name} viewBox={camera.viewBox} {...gestures}>
        <Ground {...sizeOf(board)} />
        {terrain.map((piece) => (
          <TerrainPiece
            key={piece.id}
            piece={piece}
            look={piece.id === chosenTerrain ? 'chosen' : countedTerrain.includes(piece.id) ? 'counted' : ''}
            operable={operable(nameOf(piece), piece.id === chosenTerrain)}
          />
        ))}
        {terrain.map((piece) => camera.scale > 10 && <TerrainLabel key={piece.id} piece={piece} pixel={pixel} />)}
        {marker?.reach && <circle class="reach" cx={marker.reach.x} cy={marker.reach.y} r={marker.reach.radius} />}
        {steps.map((step, index) => (
          <Mark key={index} step={step} pixel={pixel} />
        ))}
        {models.map((model) => (
          <ModelPiece
            key={model.id}
            model={model}
            color={colorOf(board, model.side)}
            look={lookOf(model.id)}
            pixel={pixel}
            operable={operable(`${nameOf(model)}, ${sideName(board, model.side)}`, model.id === actor)}
          />
        ))}
        {withRoomForLabel(byImportance, pixel).map((model) => (
          <ModelLabel key={model.id} model={model} pixel={pixel} />
        ))}
        {marker && (
          <circle
            class="marker"
            data-marker=""
            cx={marker.at.x}
            cy={marker.at.y}
            r={Math.max(marker.at.radius, 7 * pixel)}
            {...operable(words.board.handle)}
          />
        )}
      </svg>
      <p id={keysId} hidden>
        {words.board.keys}
      </p>
      {standing && <p class="standing">{standing}</p>}
      <div class="zoom">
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
    </div>
  );
}
