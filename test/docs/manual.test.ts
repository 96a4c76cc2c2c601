import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { STATUS_OF } from '../../src/http/problems.ts';
import { rulesets } from '../../src/rulesets/index.ts';

const root = new URL('../../', import.meta.url);
const textOf = (page) => readFileSync(new URL(page, root), 'utf8');
const docs = readdirSync(new URL('docs', root), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

it.each(['README.md', ...docs])('every link in %s leads to a file', (page) => {
  const targets = [...textOf(page).matchAll(/(?:\]\(|src=")([\w./-]+)[)#"]/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(new URL(target, new URL(page, root))))).toEqual([]);
});

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

it.each(['README.md', ...docs])('every link in %s to a section leads to a heading', (page) => {
  const links = [...textOf(page).matchAll(/\]\(([\w./-]*)#([^)]+)\)/g)];
  const leadsThere = ([, file, anchor]) => anchorsOf(textOf(new URL(file, new URL(page, root)))).includes(anchor);
  expect(links.filter((link) => !leadsThere(link)).map(([link]) => link)).toEqual([]);
});

it('the README lists every page', () => {
  expect(docs.filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});

it('every error code is explained', () => {
  expect(Object.keys(STATUS_OF).filter((code) => !textOf('docs/errors.md').includes(`\`${code}\``))).toEqual([]);
});

it.each(rulesets)('the scope page lists exactly the house rules of $name', ({ name, rulebook }) => {
  const rows = textOf('docs/scope.md')
    .split('\n')
    .filter((row) => row.startsWith('| Both ') || row.startsWith(`| ${name} `));
  const listed = [...rows.join().matchAll(/`([\w-]+)`/g)].map(([, id]) => id);
  expect(listed.sort()).toEqual(
    Object.keys(rulebook)
      .filter((id) => rulebook[id].basis === 'house')
      .sort(),
  );
});
