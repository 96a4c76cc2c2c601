/** A program on the package's own exports. It must compile in strict mode with no cast. */
import jsonPatch from 'fast-json-patch';
import { type Board, legalActions, prepare, type Ruling, resolve } from '../../dist/index.js';

const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 3 };

export const board: Board<'dark-age'> = {
  models: [
    { id: 'guard', side: 'red', x: 10, y: 10, stats, weapons: [{ id: 'sword', as: 6, pw: 4 }] },
    { id: 'raider', side: 'blue', x: 11.2, y: 10, stats },
  ],
};

export function strikeTwice(): number[] {
  const strike = (from: Board<'dark-age'>): Ruling<'dark-age'> | undefined => {
    const [first] = legalActions('dark-age', { board: from, actor: 'guard' }).actions;
    return first && resolve('dark-age', { board: from, action: first.action, dice: { faces: [5, 15] } });
  };
  return strike(strike(board)?.board ?? board)?.board?.models.map(({ state }) => state.hp) ?? [];
}

// @ts-expect-error An action of the other game does not compile.
export const mixUp = () => resolve('dark-age', { board, action: { type: 'seek', actor: 'guard' } });

export function patchedByALibrary(): Board<'dark-age'> {
  const action = { type: 'attack', actor: 'guard', target: 'raider' } as const;
  const { patch = [] } = prepare('dark-age', board).resolve({ action, dice: { faces: [5, 15] }, patch: true });
  return jsonPatch.applyPatch(structuredClone(board), patch).newDocument;
}
