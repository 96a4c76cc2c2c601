/** What `odds` puts on the board for a model that may be in any of several states. */
import type { Model } from '../game.ts';

const originals = new WeakMap<Model, Model>();

/** It looks as the model did, and tells of each field of its state that is read. Listing them all names none. */
export function standInFor<M extends Model>(model: M, onRead: (field?: string | symbol) => void): M {
  const state = new Proxy(model.state, {
    get(target, field) {
      onRead(field);
      return Reflect.get(target, field);
    },
    has(target, field) {
      onRead(field);
      return Reflect.has(target, field);
    },
    ownKeys(target) {
      onRead();
      return Reflect.ownKeys(target);
    },
  });
  const standIn = { ...model, state };
  originals.set(standIn, model);
  return standIn;
}

/** The model that a stand-in was made of, or else the model itself. */
export const originalOf = <M extends Model>(model: M): M => (originals.get(model) as M | undefined) ?? model;
