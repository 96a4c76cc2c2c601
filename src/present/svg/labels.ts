import type { Point } from '../../geometry/point.ts';
import { type Frame, INK, PAPER, WIDTH } from './frame.ts';
import { element, type Markup } from './markup.ts';

export interface Line {
  text: string;
  size: number;
  color?: string;
  bold?: boolean;
}

interface Box extends Point {
  width: number;
  height: number;
}

const LONGEST = 40;
const LEADING = 1.2;
/** Without a font to measure, this errs on the wide side. */
export const widthOf = (text: string, size: number): number => [...text].length * size * 0.62;

/** Below, above, right, left, then the corners. */
const PLACES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.75, 0.75],
  [-0.75, 0.75],
  [0.75, -0.75],
  [-0.75, -0.75],
] as const;

function sharedArea(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width / 2, b.x + b.width / 2) - Math.max(a.x - a.width / 2, b.x - b.width / 2);
  const down = Math.min(a.y + a.height / 2, b.y + b.height / 2) - Math.max(a.y - a.height / 2, b.y - b.height / 2);
  return across > 0 && down > 0 ? across * down : 0;
}

function shortened(line: Line): Line {
  const characters = [...line.text];
  return characters.length > LONGEST ? { ...line, text: `${characters.slice(0, LONGEST - 1).join('')}…` } : line;
}

/** Sets each label beside its subject, where it hides least. Those placed first get the best places. */
export class Labels {
  readonly drawn: Markup[] = [];
  readonly #frame: Frame;
  readonly #taken: Box[] = [];

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  /** Keeps labels off a disc, given in inches. */
  avoid(center: Point, radius: number): void {
    const size = 2 * radius * this.#frame.scale;
    this.#taken.push({ ...this.#frame.pixel(center), width: size, height: size });
  }

  /** `clearance` is how far from `at` to keep in inches, on every side or along each axis. */
  add(at: Point, clearance: number | Point, given: readonly Line[]): void {
    const lines = given.filter(({ text }) => text !== '').map(shortened);
    const width = Math.max(...lines.map(({ text, size }) => widthOf(text, size)));
    const height = lines.reduce((sum, { size }) => sum + size * LEADING, 0);
    const { x, y } = this.#frame.pixel(at);
    const gap = (axis: keyof Point) =>
      (typeof clearance === 'number' ? clearance : clearance[axis]) * this.#frame.scale + 3;
    const picture = { x: WIDTH / 2, y: this.#frame.height / 2, width: WIDTH, height: this.#frame.height };
    const [best] = PLACES.map(([across, down]) => {
      const box = {
        x: x + across * gap('x') + (Math.sign(across) * width) / 2,
        y: y + down * gap('y') + (Math.sign(down) * height) / 2,
        width,
        height,
      };
      const hidden = this.#taken.reduce((sum, other) => sum + sharedArea(box, other), 0);
      return { box, cost: Math.round(hidden + 3 * (width * height - sharedArea(box, picture))) };
    }).sort((a, b) => a.cost - b.cost);
    if (best) this.#draw(best.box, lines);
  }

  #draw(box: Box, lines: readonly Line[]): void {
    this.#taken.push(box);
    let top = box.y - box.height / 2;
    for (const { text, size, color = INK, bold } of lines) {
      const font = {
        'font-size': size,
        'font-weight': bold ? 'bold' : undefined,
        'text-anchor': 'middle',
        fill: color,
      };
      const halo = { stroke: PAPER, 'stroke-width': 3, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
      this.drawn.push(
        element('text', { x: Math.round(box.x), y: Math.round(top + size * 0.92), ...font, ...halo }, text),
      );
      top += size * LEADING;
    }
  }
}
