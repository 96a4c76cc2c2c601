/** The geometry in a ruling's steps: lines of fire, moves and templates. */
import type { Point, Step } from '../api/types.ts';
import { useWords } from '../words/language.ts';
import { inches } from '../words/numbers.ts';
import { Label } from './labels.tsx';
import { pointsOf } from './shape.tsx';
import { distanceBetween } from './things.ts';

/** In pixels. On a shorter line the label would lie under the models at its ends. */
const LABELLED_SPAN = 40;

function Span({ points, distance, kind, pixel }: { points: Point[]; distance?: number; kind: string; pixel: number }) {
  const words = useWords();
  const middle = Math.floor(points.length / 2);
  const [from, to] = [points[middle - 1], points[middle]];
  if (!from || !to) return null;
  // Off the middle, where cover so often stands.
  const at = { x: from.x + (to.x - from.x) * 0.35, y: from.y + (to.y - from.y) * 0.35 };
  const hasRoom = distanceBetween(from, to) > LABELLED_SPAN * pixel;
  return (
    <>
      <polyline class={kind} points={pointsOf(points)} />
      {distance && hasRoom ? (
        <Label at={at} pixel={pixel} drop={-11} kind="distance" text={inches(distance, words)} />
      ) : null}
    </>
  );
}

export function Mark({ step, pixel }: { step: Step; pixel: number }) {
  const { type, from, to, path, center, radius, outline, distance } = step;
  if (type === 'measure' && from && to)
    return <Span points={[from, to]} distance={distance} kind="fire" pixel={pixel} />;
  if (type === 'move' && path) return <Span points={path} distance={distance} kind="path" pixel={pixel} />;
  if (type !== 'template') return null;
  return (
    <>
      {outline && <polygon class="template" points={pointsOf(outline)} />}
      {center && <circle class="template" cx={center.x} cy={center.y} r={radius} />}
      {center && from && <Span points={[from, center]} distance={distance} kind="path" pixel={pixel} />}
    </>
  );
}
