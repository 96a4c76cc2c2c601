import { useEffect, useId, useRef } from 'preact/hooks';
import type { Board, Point, Step } from '../api/types.ts';
import { useWords } from '../words/language.ts';
import { useCamera } from './camera.ts';
import { useConditions } from './conditions.ts';
import { type Grip, type Handlers, useGestures } from './gestures.ts';
import { Ground } from './ground.tsx';
import { ModelLabel, TerrainLabel, withRoomForLabel } from './labels.tsx';
import { type Marker, MarkerPiece } from './marker.tsx';
import { Mark } from './marks.tsx';
import { pathOf } from './outlines.ts';
import { ModelPiece, type Operable, TerrainPiece } from './pieces.tsx';
import { Objectives, Zones } from './scenario.tsx';
import { centerOf, colorOf, discOf, hasPlace, nameOf, sideName, sizeOf, standingOn } from './things.ts';
import { Zoom } from './zoom.tsx';

/** At fewer pixels to an inch than this, only the models of the ruling are named. */
const NAMING_SCALE = 8;

interface Props {
  board: Board;
  /** The part in view is kept under it. */
  scene: string;
  /** Of the ruling to draw on it. */
  steps?: Step[];
  actor?: string;
  target?: string;
  chosenTerrain?: string;
  /** Where the actor can end a move: the outlines for each kind. */
  areas?: Point[][][];
  marker?: Marker;
  handlers: Handlers;
}

/** The board to scale, with a ruling drawn on it. */
export function BoardPicture(props: Props) {
  const { board, scene, steps = [], actor, target, chosenTerrain, areas, marker, handlers } = props;
  const words = useWords();
  const keysId = useId();
  const picture = useRef<SVGSVGElement>(null);
  const camera = useCamera(picture, board, scene);
  const pixel = 1 / camera.scale;
  const namesAll = camera.scale >= NAMING_SCALE;
  const { terrain = [] } = board;
  const conditionsOf = useConditions(board);
  const focus = standingOn(board).find(({ id }) => id === actor);
  useEffect(() => focus && camera.reveal(focus), [actor]);
  const within = marker?.within;
  useEffect(() => within && camera.closeIn(within), [within?.x, within?.y, within?.radius]);

  const grips: Grip[] = [
    ...(marker ? [{ kind: 'marker', id: '', ...marker.at } as const] : []),
    ...standingOn(board).map((model) => ({ kind: 'model', id: model.id, ...discOf(model) }) as const),
    ...terrain.map((piece) => ({ kind: 'terrain', id: piece.id, ...centerOf(piece) }) as const),
  ];
  const gestures = useGestures(camera, grips, handlers);
  const operable = (kind: Grip['kind'], name: string, isChosen?: boolean): Operable =>
    handlers.movable.includes(kind)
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
        <Zones board={board} />
        {terrain.map((piece) => (
          <TerrainPiece
            key={piece.id}
            piece={piece}
            look={piece.id === chosenTerrain ? 'chosen' : countedTerrain.includes(piece.id) ? 'counted' : ''}
            operable={operable('terrain', nameOf(piece), piece.id === chosenTerrain)}
          />
        ))}
        {terrain.map((piece) => namesAll && <TerrainLabel key={piece.id} piece={piece} pixel={pixel} />)}
        {areas?.map((outlines, index) => (
          <path key={index} class="reach" d={pathOf(outlines)} />
        ))}
        <Objectives board={board} pixel={pixel} isNamed={namesAll} />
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
            operable={operable('model', `${nameOf(model)}, ${sideName(board, model.side)}`, model.id === actor)}
          />
        ))}
        {withRoomForLabel(namesAll ? models : involved, involved, pixel).map((model) => (
          <ModelLabel key={model.id} model={model} marks={conditionsOf(model)} pixel={pixel} />
        ))}
        {marker && <MarkerPiece marker={marker} pixel={pixel} operable={operable('marker', words.board.handle)} />}
      </svg>
      <p id={keysId} hidden>
        {words.board.keys}
      </p>
      <Zoom camera={camera} focus={marker?.at ?? focus} />
    </div>
  );
}
