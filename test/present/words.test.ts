import { expect, it } from 'vitest';
import { russian } from '../../src/engine/sentences/grammar.ts';
import { speaker } from '../../src/engine/sentences/phrase.ts';
import { wrap } from '../../src/present/text/layout.ts';
import { chanceText } from '../../src/present/text/odds.ts';

it.each([
  ['4095/4096', 4095 / 4096, '99.98% (4095/4096)'],
  ['159999/160000', 159_999 / 160_000, '>99.99% (159999/160000)'],
  ['1/160000', 1 / 160_000, '<0.01% (1/160000)'],
  [`${10n ** 30n - 1n}/${10n ** 30n}`, 1, '>99.99%'],
  ['1/1', 1, '100%'],
  ['0/1', 0, '0%'],
])('a chance of %s is never shown as surer than it is', (fraction, value, text) => {
  expect(chanceText({ fraction, value }, 'en')).toBe(text);
});

it.each([
  [0, 'очков'],
  [1, 'очко'],
  [2, 'очка'],
  [5, 'очков'],
  [11, 'очков'],
  [21, 'очко'],
  [24, 'очка'],
  [112, 'очков'],
])('in Russian %i takes "%s"', (count, form) =>
  expect(russian.counted(count, 'очко', 'очка', 'очков')).toBe(`${count} ${form}`),
);

it('wrapping breaks a word longer than a line, and loses none of it', () => {
  const lines = wrap(`a ${'x'.repeat(200)} b`, '- ');
  expect(Math.max(...lines.map((line) => line.length))).toBe(80);
  expect(lines.join('').replace(/[- ]/g, '')).toBe(`a${'x'.repeat(200)}b`);
});

it('a stored phrase that is not defined is shown by its key', () => {
  expect(speaker('ru')({ key: 'common.retired', args: [1] })).toBe('common.retired');
});
