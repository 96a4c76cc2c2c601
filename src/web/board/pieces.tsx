/** Models and terrain, in inches. `pixel` is the inches to one pixel, for what keeps its size on the screen. */
import type { AriaAttributes } from 'preact';
import type { Point, Terrain } from '../api/types.ts';
import { termFor, useWords } from '../words/language.ts';
import { centerOf, healthOf, nameOf, type Placed, radiusOf } from './things.ts';

const LONGEST_LABEL = 18;

/** What makes a piece a button. A picture that is only watched has none. */
export type Operable = AriaAttributes & { role?: 'button'; tabindex?: number };

export const pointsOf = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

interface LabelProps {
  at: Point;
  pixel: number;
  /** In pixels, below `at`. */
  drop?: number;
  kind: string;
  text: string;
}

export function Label({ at, pixel, drop = 0, kind, text }: LabelProps) {
  const letters = [...text];
  return (
    <text class={`label ${kind}`} transform={`translate(${at.x} ${at.y}) scale(${pixel})`} y={drop}>
      {letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : text}
    </text>
  );
}

export function TerrainPiece({ piece, look, operable }: { piece: Terrain; look: string; operable: Operable }) {
  const { id, shape, cover, blocksSight, movement } = piece;
  const shared = {
    class: `terrain ${look}`,
    'data-terrain': id,
    'data-cover': cover,
    'data-solid': blocksSight || undefined,
    'data-movement': movement,
    children: <title>{nameOf(piece)}</title>,
    ...operable,
  };
  if (shape.type === 'circle') return <circle cx={shape.x} cy={shape.y} r={shape.radius} {...shared} />;
  if (shape.type === 'polygon') return <polygon points={pointsOf(shape.points)} {...shared} />;
  const { x, y, width, depth, rotation = 0 } = shape;
  const transform = `translate(${x} ${y}) rotate(${rotation})`;
  return <rect x={-width / 2} y={-depth / 2} width={width} height={depth} transform={transform} {...shared} />;
}

/** Under a piece too thin to hold its name. */
export function TerrainLabel({ piece, pixel }: { piece: Terrain; pixel: number }) {
  const { shape } = piece;
  const isThin = shape.type === 'rect' && !shape.rotation && Math.min(shape.width, shape.depth) < 30 * pixel;
  const { x, y } = centerOf(piece);
  const at = { x, y: isThin ? y + shape.depth / 2 : y };
  return <Label at={at} pixel={pixel} drop={isThin ? 10 : 0} kind="place" text={nameOf(piece)} />;
}

interface ModelProps {
  model: Placed;
  color?: string;
  look: string;
  pixel: number;
  operable: Operable;
}

export function ModelPiece({ model, color, look, pixel, operable }: ModelProps) {
  const { id, x, y, state = {} } = model;
  const radius = radiusOf(model);
  const flags = Object.entries(state).flatMap(([name, value]) => (value === true ? [name] : []));
  return (
    <g class={`model ${look}`} data-color={color} data-state={flags.join(' ')}>
      {look && <circle class="halo" cx={x} cy={y} r={radius + 4 * pixel} />}
      <circle class="base" data-model={id} cx={x} cy={y} r={radius} {...operable}>
        <title>{nameOf(model)}</title>
      </circle>
      {radius > 7 * pixel && (
        <Label at={model} pixel={pixel} kind="health" text={state.removed ? '✕' : `${healthOf(model).left ?? ''}`} />
      )}
    </g>
  );
}

export function ModelLabel({ model, pixel }: { model: Placed; pixel: number }) {
  const words = useWords();
  const { state = {} } = model;
  const counters = Object.entries(state.counters ?? {}).filter(([, count]) => count > 0);
  const marks = [
    ...('morale' in state && state.morale ? [termFor(words, state.morale)] : []),
    ...counters.map(([name, count]) => `${termFor(words, name)}${count > 1 ? ` ×${count}` : ''}`),
  ];
  const below = { x: model.x, y: model.y + radiusOf(model) };
  return (
    <>
      <Label at={below} pixel={pixel} drop={13} kind="name" text={nameOf(model)} />
      {marks.map((mark, line) => (
        <Label key={mark} at={below} pixel={pixel} drop={26 + 12 * line} kind="counter" text={mark} />
      ))}
    </>
  );
}

/** The models whose names fit without covering one another. Earlier ones come first. */
export function withRoomForLabel(models: Placed[], pixel: number): Placed[] {
  const halfWidth = (model: Placed) => Math.min(nameOf(model).length, LONGEST_LABEL) * 3.4 * pixel;
  const baseline = (model: Placed) => model.y + radiusOf(model);
  const collide = (a: Placed, b: Placed) =>
    Math.abs(a.x - b.x) < halfWidth(a) + halfWidth(b) && Math.abs(baseline(a) - baseline(b)) < 13 * pixel;
  const labelled: Placed[] = [];
  for (const model of models) if (!labelled.some((other) => collide(model, other))) labelled.push(model);
  return labelled;
}
