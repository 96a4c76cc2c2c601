/** Which part of the table is in view. */
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board, Point } from '../api/types.ts';
import { useKept } from '../state/kept.ts';
import { type Disc, type Placed, sizeOf, standingOn } from './things.ts';

/** The point in the middle of the picture, and the pixels to an inch. */
interface Shot extends Point {
  scale: number;
}

interface View {
  /** What it opened on. It must not follow the models about as they are dragged. */
  subject: Point[];
  chosen?: Shot;
  /** The last model that it was turned to, which the player may have left since. */
  revealed?: string;
}

interface Frame {
  width: number;
  height: number;
}

/** At fewer pixels to an inch than this, a base is too small to work with. */
const COMFORTABLE_SCALE = 18;
const CLOSEST_SCALE = 160;
const AROUND_MODELS = 3;
/** In pixels. */
const POINTING_RADIUS = 24;

function fitting(frame: Frame, corners: Point[], margin: number): Shot {
  const extent = (axis: 'x' | 'y') => {
    const values = corners.map((corner) => corner[axis]);
    return [Math.min(...values) - margin, Math.max(...values) + margin] as const;
  };
  const [[left, right], [top, bottom]] = [extent('x'), extent('y')];
  const scale = Math.min(frame.width / (right - left), frame.height / (bottom - top));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

function wholeTable(frame: Frame, board: Board): Shot {
  const { width, depth } = sizeOf(board);
  return fitting(
    frame,
    [
      { x: 0, y: 0 },
      { x: width, y: depth },
    ],
    width / 80,
  );
}

/** In a scenario the zones and objectives matter as much as the models. */
const subjectOf = (board: Board): Point[] => (board.scenario ? [] : standingOn(board).map(({ x, y }) => ({ x, y })));

/** The whole table where it fits comfortably, and else the subject. */
function opening(frame: Frame, whole: Shot, subject: Point[]): Shot {
  if (whole.scale >= COMFORTABLE_SCALE || subject.length === 0) return whole;
  const close = fitting(frame, subject, AROUND_MODELS);
  return close.scale > whole.scale ? { ...close, scale: Math.min(close.scale, 2 * COMFORTABLE_SCALE) } : whole;
}

function useFrame(picture: RefObject<Element>): Frame {
  const [frame, setFrame] = useState({ width: 360, height: 280 });
  useLayoutEffect(() => {
    const measure = () => {
      const { width = 0, height = 0 } = picture.current?.getBoundingClientRect() ?? {};
      if (width > 0 && height > 0) setFrame({ width, height });
    };
    const observer = new ResizeObserver(measure);
    if (picture.current) observer.observe(picture.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return frame;
}

export function useCamera(picture: RefObject<Element>, board: Board, scene: string) {
  const frame = useFrame(picture);
  const [view, setView] = useKept<View>(`camera:${scene}`, { subject: subjectOf(board) });
  useLayoutEffect(() => setView((first) => first), [scene]);
  const { width, depth } = sizeOf(board);
  const whole = wholeTable(frame, board);
  const shot = view.chosen ?? opening(frame, whole, view.subject);
  const within = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
  const [across, down] = [frame.width / shot.scale, frame.height / shot.scale];
  const corner = { x: shot.x - across / 2, y: shot.y - down / 2 };
  const change = (next: (shot: Shot) => Partial<Shot>) =>
    setView(({ chosen = shot, ...rest }) => ({ ...rest, chosen: { ...chosen, ...next(chosen) } }));

  return {
    scale: shot.scale,
    viewBox: `${corner.x} ${corner.y} ${across} ${down}`,
    pointUnder({ clientX, clientY }: MouseEvent): Point {
      const { left = 0, top = 0 } = picture.current?.getBoundingClientRect() ?? {};
      return { x: corner.x + (clientX - left) / shot.scale, y: corner.y + (clientY - top) / shot.scale };
    },
    /** Drags the table by some pixels. */
    pan: (by: Point) =>
      change(({ x, y, scale }) => ({ x: within(x - by.x / scale, 0, width), y: within(y - by.y / scale, 0, depth) })),
    zoom: (factor: number, toward?: Point) =>
      change(({ scale }) => ({
        ...(toward && { x: toward.x, y: toward.y }),
        scale: within(scale * factor, whole.scale, CLOSEST_SCALE),
      })),
    /** Turns to a model, unless it is in view already. */
    reveal({ id, x, y }: Placed) {
      if (id === view.revealed) return;
      setView((before) => ({ ...before, revealed: id }));
      if (Math.abs(x - shot.x) > across / 2 || Math.abs(y - shot.y) > down / 2) change(() => ({ x, y }));
    },
    /** Comes close enough for a finger to point within a circle. Gives what goes back. */
    closeIn({ x, y, radius }: Disc) {
      if (radius * shot.scale >= POINTING_RADIUS) return undefined;
      change(() => ({ x, y, scale: Math.min(CLOSEST_SCALE, POINTING_RADIUS / radius) }));
      return () => setView((before) => ({ ...before, chosen: view.chosen }));
    },
    showAll: () => change(() => whole),
  };
}

export type Camera = ReturnType<typeof useCamera>;
