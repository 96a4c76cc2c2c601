import { readFileSync } from 'node:fs';

export const example = (name: string) =>
  JSON.parse(readFileSync(new URL(`../examples/${name}.json`, import.meta.url), 'utf8'));

/** The 30-model board with 12 pieces of terrain, and an aimed shot through cover. */
export const battle = example('dark-age/battle');

const AURAS = ['Chilling Aura', 'Inspiring', 'Virulent Fumes', 'Diagnostics', 'Medic', 'Order (Pike) (Brutal)'];
const ATTACKING = ['Crack Shot', 'Furious Charge', 'Rage', 'Hatred (Pike)', 'Bloodlust'];
const DEFENDING = ['Parry', 'Never Panic', 'Regeneration', 'Tough as Nails', 'Acid Blood', 'Sidestep', 'Elusive'];

/** The same, where every model has three library abilities in place of its own: an aura, and one each to attack and defend with. */
export const battleOfAbilities = {
  ...battle,
  board: {
    ...battle.board,
    models: battle.board.models.map((model: object, index: number) => ({
      ...model,
      abilities: [AURAS, ATTACKING, DEFENDING].map((names) => names[index % names.length]),
    })),
  },
};

/** Ten such tables side by side, as one: 300 models and 120 pieces. */
export function tenfold(request: typeof battle) {
  const copyAt = (index: number, things: { id: string }[]) =>
    JSON.parse(JSON.stringify(things), (key, value) => (key === 'x' ? value + 48 * index : value)).map(
      (thing: { id: string }) => ({ ...thing, id: index === 0 ? thing.id : `${thing.id}-${index}` }),
    );
  const tenOf = (things: { id: string }[]) => Array.from({ length: 10 }, (_, index) => copyAt(index, things)).flat();
  const { board } = request;
  return {
    ...request,
    board: { ...board, table: { width: 480 }, models: tenOf(board.models), terrain: tenOf(board.terrain) },
  };
}

export const bytesOf = (request: unknown): Buffer => Buffer.from(JSON.stringify(request));
