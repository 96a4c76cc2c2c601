import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { speaker } from '../../src/engine/sentences/phrase.ts';
import '../../src/rulesets/anima-tactics/index.ts';

/** Every phrase of the first release, with sample arguments and what that release made of them. */
const released = JSON.parse(readFileSync(new URL('../fixtures/anima-tactics-phrases.json', import.meta.url), 'utf8'));

it.each(['en', 'ru'])('every phrase that a stored game may hold reads as it was released, in %s', (language) => {
  expect(released.map(speaker(language))).toEqual(released.map((phrase) => phrase[language]));
});

it('a stored upkeep makes its verb agree with its AP', () => {
  const read = (ap) => speaker('en')({ key: 'anima-tactics.needsUpkeep', args: ['Ward', ap] });
  expect([1, 2].map((ap) => read(ap).match(/\d AP \w+/)[0])).toEqual(['1 AP is', '2 AP are']);
});
