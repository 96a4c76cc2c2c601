import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { speaker } from '../../src/engine/sentences/phrase.ts';
import '../../src/rulesets/dark-age/index.ts';

/** Every phrase of the first release, with sample arguments and what that release made of them. */
const released = JSON.parse(readFileSync(new URL('../fixtures/dark-age-phrases.json', import.meta.url), 'utf8'));

it.each(['en', 'ru'])('every phrase that a stored game may hold reads as it was released, in %s', (language) => {
  expect(released.map(speaker(language))).toEqual(released.map((phrase) => phrase[language]));
});
