import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/format-1/${name}`, import.meta.url));

/** A fresh copy each time. */
export const fixture = (name) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));
