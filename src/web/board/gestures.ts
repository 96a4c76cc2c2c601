/** Turns a mouse, fingers or keys on the picture into choosing, moving, panning and zooming. */
import { useRef } from 'preact/hooks';
import type { Point } from '../api/types.ts';
import type { Camera } from './camera.ts';
import { distanceBetween, type Thing } from './things.ts';

/** In pixels. */
const FINGER = 22;
const TAP_WOBBLE = 10;
const SNAP_PULL = 8;

/** In inches. */
const KEY_STEP = 0.5;
const FINE_KEY_STEP = 0.1;
const STRONGEST_PULL = 0.5;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface Drag {
  thing: Thing;
  to: Point;
  /** From how far a base is drawn into contact. */
  pull: number;
  /** The same for every move of one drag. */
  gesture: string;
}

export interface Handlers {
  /** A drag that starts on anything else moves the view. */
  movable: Thing['kind'][];
  /** `thing` is absent for bare ground. */
  onTap(thing: Thing | undefined, at: Point): void;
  onMove(move: Drag): void;
}

/** A thing and its center. One with a `radius` can be taken from a finger's width away. */
export type Grip = Thing & Point & { radius?: number };

interface Press {
  grip?: Grip;
  /** On the table. */
  start: Point;
  /** On the screen. */
  last: Point;
  isDrag: boolean;
  gesture: string;
}

const onScreen = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

export function useGestures(camera: Camera, grips: Grip[], handlers: Handlers) {
  const presses = useRef(new Map<number, Press>()).current;

  const gripOf = ({ target }: Event) => {
    const data = target instanceof SVGElement ? target.dataset : {};
    return grips.find(({ kind, id }) => data[kind] === id);
  };
  const gripNear = (point: Point) =>
    grips
      .filter(
        (grip) =>
          grip.radius !== undefined && distanceBetween(grip, point) <= Math.max(grip.radius, FINGER / camera.scale),
      )
      .sort((a, b) => distanceBetween(a, point) - distanceBetween(b, point))[0];

  return {
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const start = camera.pointUnder(event);
      const grip = gripNear(start) ?? gripOf(event);
      presses.set(event.pointerId, {
        grip,
        start,
        last: onScreen(event),
        isDrag: false,
        gesture: `${event.timeStamp}`,
      });
      if (presses.size === 1) return;
      for (const press of presses.values()) Object.assign(press, { grip: undefined, isDrag: true });
    },

    onPointerMove(event: PointerEvent) {
      const [press, now] = [presses.get(event.pointerId), onScreen(event)];
      if (!press || (!press.isDrag && distanceBetween(now, press.last) < TAP_WOBBLE)) return;
      const { grip, start, last, gesture } = press;
      Object.assign(press, { last: now, isDrag: true });
      if (grip && handlers.movable.includes(grip.kind)) {
        const { x, y } = camera.pointUnder(event);
        const to = { x: grip.x + x - start.x, y: grip.y + y - start.y };
        handlers.onMove({ thing: grip, to, pull: Math.min(STRONGEST_PULL, SNAP_PULL / camera.scale), gesture });
        return;
      }
      const other = [...presses.values()].find((finger) => finger !== press);
      if (other) camera.zoom(distanceBetween(now, other.last) / (distanceBetween(last, other.last) || 1));
      camera.pan({ x: (now.x - last.x) / presses.size, y: (now.y - last.y) / presses.size });
    },

    onPointerUp({ pointerId }: PointerEvent) {
      const press = presses.get(pointerId);
      presses.delete(pointerId);
      if (press && !press.isDrag) handlers.onTap(press.grip, press.start);
    },

    // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
    onTouchMove: (event: TouchEvent) => event.preventDefault(),

    onPointerCancel: ({ pointerId }: PointerEvent) => presses.delete(pointerId),

    onKeyDown(event: KeyboardEvent) {
      const [grip, arrow] = [gripOf(event), ARROWS[event.key]];
      if (!grip || !(arrow || event.key === 'Enter' || event.key === ' ')) return;
      event.preventDefault();
      if (!arrow) return handlers.onTap(grip, grip);
      const step = event.shiftKey ? FINE_KEY_STEP : KEY_STEP;
      const to = { x: grip.x + arrow.x * step, y: grip.y + arrow.y * step };
      // Without any pull, so that one step can leave contact.
      handlers.onMove({ thing: grip, to, pull: 0, gesture: `keys ${grip.kind} ${grip.id}` });
    },
  };
}
