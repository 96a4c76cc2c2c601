import { coverPhrase } from '../../engine/attacking/cover.ts';
import { nameOf } from '../../engine/sentences/phrase.ts';
import { sizeOf } from '../../engine/table/table.ts';
import type { Piece } from '../../engine/table/terrain.ts';
import { ALARM, boundsOf, INK, PAPER, shapeOf, WIDTH } from './frame.ts';
import { element, type Markup, shortNumber } from './markup.ts';
import type { Picture } from './picture.ts';

const GRID_STEPS = [1, 2, 6, 12, 60, 120, 600];
const LEAST_GRID_PIXELS = 28;
const FAINT = '#6f6a5e';
const COUNTED = '#b86e00';

export const gridStepOf = ({ frame }: Picture): number =>
  GRID_STEPS.find((step) => step * frame.scale >= LEAST_GRID_PIXELS) ?? 1200;

const multiplesOf = (step: number, limit: number) =>
  Array.from({ length: Math.ceil(limit / step) - 1 }, (_, index) => (index + 1) * step);

export function tableTop(picture: Picture): Markup[] {
  const { frame, table } = picture;
  const { width, depth } = sizeOf(table.board);
  const step = gridStepOf(picture);
  const lines = [
    ...multiplesOf(step, width).map((x) => `M${x} 0V${shortNumber(depth)}`),
    ...multiplesOf(step, depth).map((y) => `M0 ${y}H${shortNumber(width)}`),
  ];
  return [
    element('rect', { width, height: depth, fill: PAPER, ...frame.stroke(FAINT, 2) }),
    element('path', { d: lines.join(''), fill: 'none', ...frame.stroke('#e7e2d3', 1) }),
  ];
}

/** Inches along the top and left edges of the picture. */
export function rulers(picture: Picture): Markup[] {
  const { frame, table } = picture;
  const { width, depth } = sizeOf(table.board);
  const step = 2 * gridStepOf(picture);
  const font = { 'font-size': 10, fill: FAINT };
  const across = multiplesOf(step, width).map((x) => [x, frame.pixel({ x, y: 0 }).x] as const);
  const down = multiplesOf(step, depth).map((y) => [y, frame.pixel({ x: 0, y }).y] as const);
  return [
    ...across
      .filter(([, x]) => x > 24 && x < WIDTH - 12)
      .map(([inch, x]) => element('text', { x, y: 12, 'text-anchor': 'middle', ...font }, `${inch}`)),
    ...down
      .filter(([, y]) => y > 24 && y < frame.height - 8)
      .map(([inch, y]) => element('text', { x: 4, y: y + 3, ...font }, `${inch}`)),
  ];
}

function fillOf({ blocksSight, cover }: Piece): string {
  if (blocksSight) return '#7d8187';
  return { heavy: '#b9a585', light: '#bdd6a0', none: '#dcd9cc' }[cover];
}

/** The color that picks out a piece which the ruling turns on: cover that counted, or something in the way. */
function emphasisOf({ ruling }: Picture, { id }: Piece): string | undefined {
  if (ruling?.violations?.some(({ terrain }) => terrain?.includes(id))) return ALARM;
  return ruling?.steps.some(({ type, cover, terrain }) => type === 'cover' && cover !== 'none' && terrain?.includes(id))
    ? COUNTED
    : undefined;
}

/** Rough ground has a dashed border, and impassable ground a dark one. */
export function terrain(picture: Picture): Markup[] {
  const { frame, pieces } = picture;
  return pieces.map((piece) => {
    const emphasis = emphasisOf(picture, piece);
    const isSolid = piece.movement === 'impassable';
    const border = frame.stroke(
      emphasis ?? (isSolid ? INK : FAINT),
      emphasis ? 3.5 : isSolid ? 2 : 1,
      piece.movement === 'rough' ? 6 : undefined,
    );
    return shapeOf(piece.region, { 'data-terrain': piece.id, fill: fillOf(piece), 'fill-opacity': 0.85, ...border });
  });
}

export function labelTerrain(picture: Picture): void {
  for (const piece of picture.pieces) {
    const emphasis = emphasisOf(picture, piece);
    const { middle, half } = boundsOf([piece.region]);
    const cover = emphasis === COUNTED ? picture.voice.words(coverPhrase(piece.cover, [])) : '';
    const name = piece.translatedName ? picture.voice.words(piece.translatedName) : nameOf(piece);
    picture.labels.add(middle, half, [
      { text: name, size: emphasis ? 13 : 11, color: emphasis ?? FAINT, bold: Boolean(emphasis) },
      { text: cover, size: 12, color: emphasis },
    ]);
  }
}
