import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { buildApp } from '../../src/http/app.ts';
import * as umpire from '../../src/index.ts';
import { get, post } from '../support/api.ts';
import { weigh } from './batch.ts';
import { duel } from './duel.ts';
import { askInJson, askInText } from './forms.ts';
import { mixUp, patchedByALibrary, strikeTwice } from './library.ts';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

it('programs on the generated client and on the package compile without casts', () => {
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2023'.split(' ');
  const tsc = [
    pathOf('../../node_modules/typescript/bin/tsc'),
    ...flags,
    ...['batch.ts', 'definitions.ts', 'duel.ts', 'forms.ts', 'library.ts'].map(pathOf),
  ];
  expect(spawnSync(process.execPath, tsc, { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

it('the generated client drives an attack, a counterattack and its resumption', async ({ onTestFinished }) => {
  const app = await buildApp();
  onTestFinished(() => app.close());
  const rulings = await duel(await app.listen({ host: '127.0.0.1', port: 0 }));
  expect(rulings.map(({ need, status }) => need?.id ?? need?.purpose ?? status)).toEqual([
    'duelist.reaction',
    'attack',
    'dodge',
    'duelist.strike',
    'knight.reaction',
    'attack',
    'resolved',
    'resolved',
  ]);
  expect(rulings.at(-1).board.models.map(({ state }) => state.life)).toEqual([10, 14]);
});

it('the generated client asks a plain question, in text or in JSON', async ({ onTestFinished }) => {
  const app = await buildApp();
  onTestFinished(() => app.close());
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  expect(await askInText(origin)).toContain('12 or less');
  expect(await askInJson(origin)).toBe(12);
});

it('the generated client tells the items of a batch apart', async ({ onTestFinished }) => {
  const app = await buildApp();
  onTestFinished(() => app.close());
  expect(await weigh(await app.listen({ host: '127.0.0.1', port: 0 }))).toEqual(['add', 1, '1/2', 'unknown-id']);
});

it('the package exports only the rulings and their error', () => {
  expect(Object.keys(umpire).sort()).toEqual([
    'InputError',
    'check',
    'checkForce',
    'explain',
    'importCards',
    'legalActions',
    'measure',
    'odds',
    'path',
    'prepare',
    'resolve',
  ]);
});

it('the package rules without a server, from one board to the next', () => {
  expect(strikeTwice()).toEqual([3, 1]);
  expect(patchedByALibrary().models[1].state.hp).toBe(2);
});

const { resolve, check, odds } = umpire;

it.each(Object.entries({ resolve, check, odds }))(
  "the package's %s gives the reply of its route",
  async (name, rule) => {
    const { body: request } = await get('/v1/dark-age/examples/battle');
    expect(rule('dark-age', request, { lang: 'ru' })).toEqual(
      (await post(`/v1/dark-age/${name}?lang=ru`, request)).body,
    );
  },
);

it('the package refuses what a route would, and an unknown ruleset', () => {
  expect(mixUp).toThrow(/\/action\/type must be one of/);
  expect(() => umpire.resolve('chess', {})).toThrow(umpire.InputError);
});
