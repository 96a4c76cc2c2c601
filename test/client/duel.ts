/** A program on the generated client. It must compile in strict mode with no cast. */
import createClient from 'openapi-fetch';
import type { components, paths } from '../../src/web/generated/api.d.ts';

type Request = components['schemas']['AnimaTacticsRequest'];
type Ruling = components['schemas']['AnimaTacticsRuling'];

const stats = {
  attack: 5,
  damage: 4,
  defense: 9,
  armor: 2,
  life: 14,
  resistance: 9,
  walk: 8,
  run: 12,
  apMax: 4,
  apRecovery: 3,
};

/** An attack is dodged and countered, and the returned board then starts a round. */
export async function duel(baseUrl: string): Promise<Ruling[]> {
  const client = createClient<paths>({ baseUrl });
  const rulings: Ruling[] = [];
  const resolve = async (body: Request) => {
    const { data, error } = await client.POST('/v1/anima-tactics/resolve', { body });
    if (!data) throw new Error(error.detail);
    rulings.push(data);
    return data;
  };

  const models = [
    { id: 'knight', side: 'red', x: 10, y: 10, stats },
    { id: 'duelist', side: 'blue', x: 11.2, y: 10, stats },
  ];
  const request: Request = {
    board: { models },
    action: { type: 'attack', actor: 'knight', target: 'duelist' },
    dice: { faces: [] },
  };
  const faces = [5, 4, 8];
  let ruling = await resolve(request);
  for (let need = ruling.need; need; need = ruling.need) {
    const counter = need.options?.find(({ id }) => id === 'counterattack');
    const answer = counter ? { option: counter.id } : need.default;
    if (need.id && answer) request.choices = { ...request.choices, [need.id]: answer };
    else request.dice = { faces: [...(ruling.dice.faces ?? []), ...faces.splice(0, need.count)] };
    ruling = await resolve(request);
  }
  if (ruling.board) await resolve({ board: ruling.board, action: { type: 'start-round' }, dice: { faces: [3, 8] } });
  return rulings;
}
