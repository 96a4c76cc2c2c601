import { interpolate, type Point } from '../../geometry/point.ts';
import type { Region } from '../../geometry/region.ts';
import { type Attributes, element, type Markup, shortNumber } from './markup.ts';

export const WIDTH = 960;
const MOST_HEIGHT = 900;
const MARGIN = 2;
const LEAST_WIDTH = 16;

export const INK = '#22262b';
export const PAPER = '#fbf9f3';
export const ALARM = '#c2181b';

const cornersOf = ({ center, radius, edges }: Region): Point[] =>
  edges?.map(({ from }) => from) ?? [-radius, radius].map((reach) => ({ x: center.x + reach, y: center.y + reach }));

/** The upright box around some regions, as its middle and half its size. */
export function boundsOf(regions: readonly Region[]): Record<'middle' | 'half', Point> {
  const corners = regions.flatMap(cornersOf);
  const extreme = (pick: typeof Math.min) => corners.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  const [least, most] = [extreme(Math.min), extreme(Math.max)];
  const middle = interpolate(least, most, 0.5);
  return { middle, half: { x: most.x - middle.x, y: most.y - middle.y } };
}

/** The part of the table that the picture shows. Shapes are drawn in inches, and words in pixels. */
export class Frame {
  readonly left: number;
  readonly top: number;
  /** Pixels an inch. */
  readonly scale: number;
  readonly height: number;

  constructor(shown: readonly Region[]) {
    const { middle, half } = boundsOf(shown);
    const [width, depth] = [2 * (half.x + MARGIN), 2 * (half.y + MARGIN)];
    this.scale = Math.min(WIDTH / Math.max(LEAST_WIDTH, width), MOST_HEIGHT / depth);
    this.height = Math.ceil(depth * this.scale);
    this.left = middle.x - WIDTH / this.scale / 2;
    this.top = middle.y - depth / 2;
  }

  get transform(): string {
    return `scale(${shortNumber(this.scale)}) translate(${shortNumber(-this.left)} ${shortNumber(-this.top)})`;
  }

  pixel({ x, y }: Point): Point {
    return { x: (x - this.left) * this.scale, y: (y - this.top) * this.scale };
  }

  /** A line of a width in pixels, for a shape that is drawn in inches. */
  stroke(color: string, pixels: number, dash?: number): Attributes {
    const dashes = dash && `${shortNumber(dash / this.scale)} ${shortNumber((dash * 0.7) / this.scale)}`;
    return { stroke: color, 'stroke-width': pixels / this.scale, 'stroke-dasharray': dashes };
  }
}

export const pointList = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${shortNumber(x)},${shortNumber(y)}`).join(' ');

export function shapeOf({ center, radius, edges }: Region, attributes: Attributes): Markup {
  if (edges)
    return element('polygon', {
      points: pointList(edges.map(({ from }) => from)),
      'fill-rule': 'evenodd',
      ...attributes,
    });
  return element('circle', { cx: center.x, cy: center.y, r: radius, ...attributes });
}
