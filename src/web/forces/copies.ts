import type { CardModel } from '../api/forces.ts';
import type { Board, Model } from '../api/types.ts';

/** Tells namesakes apart, also from those `present`, in the form that the API knows for copies of a card: "Rat #2". */
export function numbered(force: CardModel[], present: { name?: string }[] = []): CardModel[] {
  const taken = new Set(present.map(({ name }) => name));
  return force.map((model) => {
    const { name } = model;
    const isAlone =
      !taken.has(name) && !taken.has(`${name} #1`) && force.filter((other) => other.name === name).length === 1;
    if (name === undefined || isAlone) return model;
    let number = taken.has(name) ? 2 : 1;
    while (taken.has(`${name} #${number}`)) number++;
    taken.add(`${name} #${number}`);
    return { ...model, name: `${name} #${number}` };
  });
}

/** The board with more models in reserve, under ids that nothing on it has. */
export function withForce(board: Board, side: string, force: CardModel[]): Board {
  const taken = new Set(board.models.map(({ id }) => id));
  let number = 0;
  const freeId = (): string => (taken.has(`${side}-${++number}`) ? freeId() : `${side}-${number}`);
  return {
    ...board,
    models: [
      ...board.models,
      ...numbered(force, board.models).map((card) => ({ ...card, id: freeId(), side }) as Model),
    ],
  };
}
