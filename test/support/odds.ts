import Fraction from 'fraction.js';
import { resolve } from '../../src/engine/judging/resolve.ts';

export const TOO_MANY = Symbol('too many');

/**
 * Plays the action from its start with every face of every die, knowing nothing of merging or isolation.
 * With `byClass` one face stands for all that the rule calls alike, which reaches longer runs of dice.
 */
export function countedOdds(ruleset, request, mostRulings, { byClass = false } = {}) {
  const { health, ready } = ruleset.models;
  const totals = new Map();
  const add = (key, chance) => totals.set(key, chance.add(totals.get(key) ?? 0));
  const queue = [{ faces: request.dice.faces, chance: new Fraction(1) }];
  for (const { faces, chance } of queue) {
    const classes = new Map();
    const sortFaces = ({ die, classOf }) => {
      for (let face = 1; face <= die; face++) {
        const key = byClass && classOf ? classOf(face) : face;
        classes.set(key, [...(classes.get(key) ?? []), face]);
      }
      return [];
    };
    const { need, board, status } = resolve(ruleset, { ...request, dice: { faces } }, sortFaces);
    if (status === 'illegal' || queue.length > mostRulings) return TOO_MANY;
    for (const alike of classes.values())
      queue.push({ faces: [...faces, alike.at(-1)], chance: chance.mul(alike.length, need.die) });
    for (const [index, model] of (board?.models ?? []).slice(0, request.board.models.length).entries()) {
      const before = ready(request.board.models[index]);
      const lost = health(before) - health(model);
      if (lost > 0) add(`${model.id} loses ${lost}`, chance);
      if (model.state.removed && !before.state.removed) add(`${model.id} is removed`, chance);
    }
  }
  return Object.fromEntries([...totals].map(([key, { n, d }]) => [key, `${n}/${d}`]));
}

/** The reply of `odds`, in the form that `countedOdds` gives. */
export const flattened = ({ models }) =>
  Object.fromEntries(
    models.flatMap(({ id, loses, removed }) => [
      ...loses
        .filter(({ amount }) => amount > 0)
        .map(({ amount, chance }) => [`${id} loses ${amount}`, chance.fraction]),
      ...(removed.value > 0 ? [[`${id} is removed`, removed.fraction]] : []),
    ]),
  );
