import type { Point, Terrain } from '../api/types.ts';

export const pointsOf = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

/** Whatever else is given goes on the element. */
export function Shape({ shape, ...shared }: { shape: Terrain['shape'] } & Record<string, unknown>) {
  if (shape.type === 'circle') return <circle cx={shape.x} cy={shape.y} r={shape.radius} {...shared} />;
  if (shape.type === 'polygon') return <polygon points={pointsOf(shape.points)} {...shared} />;
  const { x, y, width, depth, rotation = 0 } = shape;
  const transform = `translate(${x} ${y}) rotate(${rotation})`;
  return <rect x={-width / 2} y={-depth / 2} width={width} height={depth} transform={transform} {...shared} />;
}
