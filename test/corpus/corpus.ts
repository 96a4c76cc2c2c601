/** The golden corpus: for each release, sealed exports that its own server made. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

const ROOT = fileURLToPath(new URL('../fixtures/corpus', import.meta.url));
const EXTENSION = '.jsonl.gz';

export const CORPUS_SECRET = 'the secret that signs the golden corpus, and nothing else';

export const folderOf = (release) => join(ROOT, release);

/** Each release's games of each ruleset. */
export const volumes = () =>
  readdirSync(ROOT).flatMap((release) =>
    readdirSync(folderOf(release)).map((name) => ({ release, ruleset: name.replace(EXTENSION, '') })),
  );

const linesOf = ({ release, ruleset }) =>
  String(gunzipSync(readFileSync(join(folderOf(release), ruleset + EXTENSION)))).split('\n');

/** Fresh copies each time. */
export const exportsIn = (volume) => linesOf(volume).map((line) => JSON.parse(line));

export const exportNamed = (volume, ref) => JSON.parse(linesOf(volume).find((line) => line.includes(`"ref":"${ref}"`)));
