import { expect, it } from 'vitest';
import { a, b, moveTo, rule, strikeWith, wall } from '../scene.ts';

const floating = { abilities: ['Float'] };
const across = (movement, x) => rule({ models: [a(floating)], terrain: [wall(12, { movement })] }, moveTo(x));

it('it crosses impassable terrain but cannot stop on it', async () => {
  expect((await across('impassable', 14)).status).toBe('resolved');
  expect((await across('impassable', 12.5)).broken).toEqual(['movement']);
});

it('rough terrain and enemies still hinder it', async () => {
  expect((await across('rough', 14)).broken).toEqual(['movement']);
  expect((await rule([a(floating), b(1)], moveTo(14))).broken).toEqual(['movement']);
});

it('it is never prone', async () => {
  expect((await strikeWith('KP(10)', [5, 2, 2], floating)).state('b').counters).toBeUndefined();
  expect((await strikeWith('Entangle', [5, 2], floating)).state('b').counters).toEqual({ entangle: 1 });
});
