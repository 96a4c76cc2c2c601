/** `npm run bench` runs every group; `npm run bench -- odds engine` runs those named. */
import { cpus } from 'node:os';
import type { Row } from './compare.ts';

const GROUPS: Record<string, () => Promise<Row[]>> = {
  http: async () => (await import('./http.ts')).httpRows(),
  batch: async () => (await import('./batch.ts')).batchRows(),
  memory: async () => (await import('./memory.ts')).memoryRows(),
  processes: async () => (await import('./processes.ts')).processRows(),
  stored: async () => (await import('./stored.ts')).storedRows(),
  'long-game': async () => (await import('./stored.ts')).longGameRows(),
  hall: async () => (await import('./hall.ts')).hallRows(),
  neighbors: async () => (await import('./neighbors.ts')).neighborRows(),
  engine: async () => (await import('./engine.ts')).engineRows(),
  release: async () => (await import('./release.ts')).plainRows(),
  'release-abilities': async () => (await import('./release.ts')).abilityRows(),
  'release-advice': async () => (await import('./release.ts')).adviceRows(),
  'release-start': async () => (await import('./release.ts')).startUpRows(),
  odds: async () => (await import('./odds.ts')).oddsRows(),
  import: async () => (await import('./import.ts')).importRows(),
  offers: async () => (await import('./matches.ts')).offerRows(),
  bot: async () => (await import('./matches.ts')).botRows(),
  search: async () => (await import('./search.ts')).searchRows(),
  limits: async () => (await import('./limits.ts')).limitRows(),
};

const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');

function lineOf({ measure, unit, ours, theirs, reach, isMet }: Row): string {
  const against = theirs === undefined ? ['', ''] : [`${figure(theirs)} ${unit}`, (ours / theirs).toFixed(2)];
  return `| ${[measure, `${figure(ours)} ${unit}`, ...against, reach, isMet ? 'yes' : 'no'].join(' | ')} |`;
}

const named = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log('| Measure | Median | Against | Ratio | Goal | Met |\n|---|---|---|---|---|---|');
for (const name of named) {
  const group = GROUPS[name];
  if (!group) throw new Error(`No group is called ${name}; there are ${Object.keys(GROUPS).join(', ')}`);
  for (const row of await group()) console.log(lineOf(row));
}
