/** Text on the board, which keeps its size on the screen. `pixel` is the inches to one pixel. */

import type { Point, Terrain } from '../api/types.ts';
import { centerOf, nameOf, type Placed, radiusOf } from './things.ts';

const LONGEST_LABEL = 18;

/** In pixels. */
const LETTER_WIDTH = 7.5;
const LINE_HEIGHT = 13;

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

/** Under a piece too thin to hold its name. */
export function TerrainLabel({ piece, pixel }: { piece: Terrain; pixel: number }) {
  const { shape } = piece;
  const isThin = shape.type === 'rect' && !shape.rotation && Math.min(shape.width, shape.depth) < 30 * pixel;
  const { x, y } = centerOf(piece);
  const at = { x, y: isThin ? y + shape.depth / 2 : y };
  return <Label at={at} pixel={pixel} drop={isThin ? 10 : 0} kind="place" text={nameOf(piece)} />;
}

export function ModelLabel({ model, pixel, marks }: { model: Placed; pixel: number; marks: string[] }) {
  const below = { x: model.x, y: model.y + radiusOf(model) };
  return (
    <>
      <Label at={below} pixel={pixel} drop={LINE_HEIGHT} kind="name" text={nameOf(model)} />
      {marks.map((mark, line) => (
        <Label key={mark} at={below} pixel={pixel} drop={(line + 2) * LINE_HEIGHT} kind="counter" text={mark} />
      ))}
    </>
  );
}

/** The `important` models, and those others whose names cover neither a base nor another name. */
export function withRoomForLabel(models: Placed[], important: Placed[], pixel: number): Placed[] {
  const baseBox = (model: Placed) => ({ x: model.x, y: model.y, across: radiusOf(model), down: radiusOf(model) });
  const labelBox = (model: Placed) => ({
    x: model.x,
    y: model.y + radiusOf(model) + LINE_HEIGHT * pixel,
    across: (Math.min(nameOf(model).length, LONGEST_LABEL) * LETTER_WIDTH * pixel) / 2,
    down: (LINE_HEIGHT * pixel) / 2,
  });
  const isClear = (model: Placed, boxes: ReturnType<typeof baseBox>[]) => {
    const { x, y, across, down } = labelBox(model);
    return boxes.every((box) => Math.abs(box.x - x) >= box.across + across || Math.abs(box.y - y) >= box.down + down);
  };
  const bases = models.map(baseBox);
  const labelled: Placed[] = [];
  for (const model of new Set([...important, ...models.filter((other) => isClear(other, bases))])) {
    if (isClear(model, labelled.map(labelBox))) labelled.push(model);
  }
  return labelled;
}
