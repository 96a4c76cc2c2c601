import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const ENOUGH_YOUNG_BYTES = 24_000_000;
const CHECK_MS = 200;

/**
 * V8 sizes its heap by the machine, and on a large one lets a ruling's short-lived garbage take 400 MB. Its size limits
 * can be set only on the command line, which a `bin` does not own, so this steers how it grows instead.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=40');
  let mayGrow = true;
  const steer = () => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')?.space_size ?? 0;
    const isSmall = young < ENOUGH_YOUNG_BYTES;
    if (isSmall === mayGrow) return;
    mayGrow = isSmall;
    setFlagsFromString(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`);
  };
  setInterval(steer, CHECK_MS).unref();
}
