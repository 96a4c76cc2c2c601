/** Stands in for the two players' phones: each side uses its own token, and shoots when it can. */
import { as, dataOf, type Schemas } from './client.ts';

const rifleman = (side: string, x: number) => ({
  id: `${side}-rifleman`,
  side,
  x,
  y: 24,
  stats: { ap: 3, df: 4, ar: 14, mv: 4, ps: 18, hp: 3 },
  weapons: [{ id: 'rifle', as: 7, pw: 5, rn: 14, rf: 2 }],
});

export const board: Schemas['DarkAgeBoard'] = {
  models: [rifleman('red', 20), rifleman('blue', 28)],
  options: { rounds: 3 },
};

export async function playOut({ id, tokens }: Schemas['DarkAgeCreatedGame']): Promise<void> {
  const params = { path: { id } };
  const side = (name = 'red') => as(tokens.sides[name] ?? '');
  for (;;) {
    const game = await dataOf(side().GET('/v1/dark-age/games/{id}', { params }));
    if (game.status !== 'active') return;
    const player = side(game.board.turn?.side);
    const { actions } = await dataOf(player.POST('/v1/dark-age/legal-actions', { body: { board: game.board } }));
    const [action] = ['attack', 'end-activation', 'start-round'].flatMap((type) =>
      actions.map((listed) => listed.action).filter((listed) => listed.type === type),
    );
    if (!action) throw new Error(`Nothing can be done in game ${id}`);
    await dataOf(player.POST('/v1/dark-age/games/{id}/actions', { params, body: { action } }));
  }
}
