/** A ruling on the table: paths, lines of fire and templates, from the geometry that its steps carry. */
import { waypointsOf } from '../../engine/movement/movement.ts';
import type { Step } from '../../engine/play/record.ts';
import { distanceTo, lineBetween, radiusOf, spotAt } from '../../engine/table/measuring.ts';
import type { Table } from '../../engine/table/table.ts';
import { distanceBetween, interpolate, offset, type Point, unitToward } from '../../geometry/point.ts';
import { disc, polygon, type Region } from '../../geometry/region.ts';
import { legsOf } from '../../geometry/segment.ts';
import { labels as fixedWords } from '../sentences/labels.ts';
import { ALARM, INK, pointList, shapeOf } from './frame.ts';
import { element, type Markup } from './markup.ts';
import type { Attempt, Picture } from './picture.ts';

const TEMPLATE = '#e8590c';
const MOST_MARKS = 200;

/** An arrow through some points, or a template. */
export interface Mark {
  kind: 'path' | 'line-of-fire' | 'scatter' | 'template';
  points?: Point[];
  region?: Region;
  distance?: number;
  /** The radius of the base that left the path's start. */
  ghost?: number;
}

function marksOfStep(table: Table, { type, model, path, from, to, center, radius, outline, distance }: Step): Mark[] {
  if (type === 'move' && path && path.length > 1) {
    return [
      {
        kind: 'path',
        points: path,
        distance,
        ghost: radiusOf(model !== undefined && table.has(model) ? table.model(model) : {}),
      },
    ];
  }
  if (type === 'measure' && from && to) return [{ kind: 'line-of-fire', points: [from, to], distance }];
  const region = outline ? polygon(outline) : center && radius !== undefined ? disc(center, radius) : undefined;
  if (type !== 'template' || !region) return [];
  return [
    { kind: 'template', region },
    ...(from && center ? [{ kind: 'scatter' as const, points: [from, center], distance }] : []),
  ];
}

function marksOfAttempt(table: Table, attempt: Attempt): Mark[] {
  const actor = attempt.actor === undefined ? undefined : table.placed(attempt.actor);
  const mark = attempt.point
    ? spotAt(attempt.point)
    : attempt.target === undefined
      ? undefined
      : table.placed(attempt.target);
  const waypoints = waypointsOf(attempt);
  if (actor && waypoints.length > 0) return [{ kind: 'path', points: [actor, ...waypoints] }];
  if (!actor || !mark || distanceTo(actor, mark) === 0) return [];
  const { from, to } = lineBetween(actor, mark);
  return [{ kind: 'line-of-fire', points: [from, to], distance: distanceTo(actor, mark) }];
}

/** Several attacks along one line make one mark. */
export function marksOf(table: Table, steps: readonly Step[] = [], attempt?: Attempt): Mark[] {
  const marks = attempt ? marksOfAttempt(table, attempt) : steps.flatMap((step) => marksOfStep(table, step));
  return [...new Map(marks.map((mark) => [JSON.stringify(mark), mark])).values()].slice(0, MOST_MARKS);
}

const colorOf = ({ attempt }: Picture, { kind }: Mark) => (attempt ? ALARM : kind === 'scatter' ? TEMPLATE : INK);

function arrow(picture: Picture, mark: Mark, points: readonly Point[]): Markup[] {
  const { frame } = picture;
  const color = colorOf(picture, mark);
  const [start] = points;
  const last = legsOf(points).at(-1);
  if (!start || !last) return [];
  const axis = unitToward(last.from, last.to);
  const head = Math.min(12 / frame.scale, distanceBetween(last.from, last.to));
  const tip = offset(last.to, axis, -(mark.ghost ?? 0));
  const barbs = [offset(tip, axis, -head, head / 2.4), offset(tip, axis, -head, -head / 2.4)];
  const line = frame.stroke(color, 2, mark.kind === 'line-of-fire' ? undefined : 7);
  return [
    ...(mark.ghost ? [shapeOf(disc(start, mark.ghost), { fill: 'none', ...frame.stroke(color, 1, 4) })] : []),
    element('polyline', { 'data-mark': mark.kind, points: pointList(points), fill: 'none', ...line }),
    element('polygon', { points: pointList([tip, ...barbs]), fill: color }),
  ];
}

export function drawMarks(picture: Picture, marks: readonly Mark[]): Markup[] {
  const tint = { 'data-mark': 'template', fill: TEMPLATE, 'fill-opacity': 0.2, ...picture.frame.stroke(TEMPLATE, 2) };
  return marks.flatMap((mark) =>
    mark.region ? [shapeOf(mark.region, tint)] : arrow(picture, mark, mark.points ?? []),
  );
}

/** Writes each arrow's length beside it, and keeps later labels off it. */
export function labelMarks(picture: Picture, marks: readonly Mark[]): void {
  const { labels, frame, voice } = picture;
  for (const mark of marks) {
    const [leg] = legsOf(mark.points ?? []);
    if (!leg) continue;
    for (const share of [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9])
      labels.avoid(interpolate(leg.from, leg.to, share), 4 / frame.scale);
    if (mark.distance === undefined) continue;
    const text = `${fixedWords[voice.language].number(mark.distance)}"`;
    const share = mark.kind === 'line-of-fire' ? 0.3 : 0.5;
    labels.add(interpolate(leg.from, leg.to, share), 3 / frame.scale, [
      { text, size: 15, color: colorOf(picture, mark), bold: true },
    ]);
  }
}
