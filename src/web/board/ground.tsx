const GRID_INCHES = 2;

export function Ground({ width, depth }: { width: number; depth: number }) {
  const lines = (length: number) =>
    Array.from({ length: Math.ceil(length / GRID_INCHES) }, (_, line) => line * GRID_INCHES);
  const grid = [...lines(width).map((x) => `M${x} 0V${depth}`), ...lines(depth).map((y) => `M0 ${y}H${width}`)];
  return (
    <>
      <rect class="ground" width={width} height={depth} />
      <path class="grid" d={grid.join('')} />
    </>
  );
}
