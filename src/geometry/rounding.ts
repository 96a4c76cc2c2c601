import type { Point } from './point.ts';

/** Float noise goes first, so that a tie such as 6.005 rounds the same way anywhere on the table. */
function roundTo(value: number, scale: number): number {
  return Math.round(Math.round(value * 1e8) / (1e8 / scale)) / scale + 0;
}

/** Every length is rounded to 0.01 before it is compared or reported. */
export const roundLength = (length: number): number => roundTo(length, 100);

/** A length may be this much over a bound, and still round to it. */
export const ROUNDED_OFF = 0.0049;

export const roundCoordinate = (value: number): number => roundTo(value, 10_000);

export const roundPoint = ({ x, y }: Point): Point => ({ x: roundCoordinate(x), y: roundCoordinate(y) });
