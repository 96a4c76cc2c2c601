import { readFileSync } from 'node:fs';

export const example = (name: string) =>
  JSON.parse(readFileSync(new URL(`../examples/${name}.json`, import.meta.url), 'utf8'));

/** The 30-model board with 12 pieces of terrain, and an aimed shot through cover. */
export const battle = example('dark-age/battle');

/** Ten such tables side by side, as one: 300 models and 120 pieces. */
export function tenfoldBattle() {
  const copyAt = (index: number, things: { id: string }[]) =>
    JSON.parse(JSON.stringify(things), (key, value) => (key === 'x' ? value + 48 * index : value)).map(
      (thing: { id: string }) => ({ ...thing, id: index === 0 ? thing.id : `${thing.id}-${index}` }),
    );
  const tenOf = (things: { id: string }[]) => Array.from({ length: 10 }, (_, index) => copyAt(index, things)).flat();
  const { board } = battle;
  return {
    ...battle,
    board: { ...board, table: { width: 480 }, models: tenOf(board.models), terrain: tenOf(board.terrain) },
  };
}

export const bytesOf = (request: unknown): Buffer => Buffer.from(JSON.stringify(request));
