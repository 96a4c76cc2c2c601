import { useId, useMemo, useRef } from 'preact/hooks';
import type { Board, Step } from '../api/types.ts';
import { useWords } from '../words/language.ts';
import { useCamera } from './camera.ts';
import { definedCounters } from './definitions.ts';
import { type Grip, type Handlers, useGestures } from './gestures.ts';
import { Ground } from './ground.tsx';
import { ModelLabel, TerrainLabel, withRoomForLabel } from './labels.tsx';
import { Legend } from './legend.tsx';
import { Mark } from './marks.tsx';
import { ModelPiece, type Operable, TerrainPiece } from './pieces.tsx';
import { centerOf, colorOf, type Disc, discOf, hasPlace, nameOf, sideName, sizeOf, standingOn } from './things.ts';

/** At fewer pixels to an inch than this, only the models of the ruling are named. */
const NAMING_SCALE = 8;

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

/** The board to scale, with a ruling drawn on it. */
export function BoardPicture({ board, steps = [], actor, target, chosenTerrain, marker, handlers }: Props) {
  const words = useWords();
  const keysId = useId();
  const picture = useRef<SVGSVGElement>(null);
  const camera = useCamera(picture, board);
  const pixel = 1 / camera.scale;
  const namesAll = camera.scale >= NAMING_SCALE;
  const { terrain = [] } = board;
  const defined = useMemo(() => definedCounters(board), [board]);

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
  const involved = models.filter(({ id }) => lookOf(id));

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
        {terrain.map((piece) => namesAll && <TerrainLabel key={piece.id} piece={piece} pixel={pixel} />)}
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
        {withRoomForLabel(namesAll ? models : involved, involved, pixel).map((model) => (
          <ModelLabel key={model.id} model={model} defined={defined} pixel={pixel} />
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
      <Legend board={board} camera={camera} />
    </div>
  );
}
