import { createRequire } from 'node:module';
import { resolve } from '../dist/index.js';
import { parseJson } from '../dist/input/json.js';
import { battle, battleOfAbilities, bytesOf, tenfold } from './boards.ts';
import { compare, millisecondsOf, type Row } from './compare.ts';

const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)('boardgame.io/internal');

/** V8 takes some ten thousand rulings to optimize the rules. */
const WARM_UP_MS = 10_000;

/** Parse, validate, resolve and stringify, as the route does. */
const umpireOn = (bytes: Buffer) => () => JSON.stringify(resolve('dark-age', parseJson(bytes) as never));

/**
 * Parses the same request, rolls two dice in a move that changes one model, and stringifies the state.
 * Tuned, it runs in production mode, which skips its checks, and leaves its history and plugins out of the JSON.
 */
function boardgameOn(bytes: Buffer, isTuned: boolean) {
  type Move = { G: typeof battle.board; random: { Die(sides: number, count: number): number[] } };
  const attack = ({ G, random }: Move) => {
    const [hit = 0, save = 0] = random.Die(20, 2);
    G.models[16].state = { hp: hit <= 10 && save > 9 ? 2 : 3 };
  };
  const game = { setup: () => battle.board, moves: { attack } };
  const [reducer, initial] = [CreateGameReducer({ game }), InitializeGame({ game, numPlayers: 2 })];
  const move = { type: 'MAKE_MOVE', payload: { type: 'attack', args: [], playerID: '0' } };
  const play = () => reducer({ ...initial, G: JSON.parse(bytes.toString()).board }, move);
  if (!play().G.models[16].state) throw new Error('boardgame.io did not make the move');
  return () => {
    const state = play();
    return JSON.stringify(isTuned ? { G: state.G, ctx: state.ctx } : state);
  };
}

const perSecond = (call: () => unknown) => () => 1000 / millisecondsOf(call);

async function rivalRow(isTuned: boolean): Promise<Row> {
  process.env.NODE_ENV = isTuned ? 'production' : 'development';
  const speed = await compare(perSecond(umpireOn(bytesOf(battle))), perSecond(boardgameOn(bytesOf(battle), isTuned)));
  const measure = `Parse, validate, resolve and stringify, against boardgame.io ${isTuned ? 'tuned' : 'as it comes'}`;
  return { measure, unit: '/s', ...speed, reach: '2 or more', isMet: speed.ratio >= 2 };
}

async function growthRow(request: typeof battle, measure: string): Promise<Row> {
  const [small, large] = [umpireOn(bytesOf(request)), umpireOn(bytesOf(tenfold(request)))];
  if (![small(), large()].every((reply) => JSON.parse(reply).status === 'resolved'))
    throw new Error('The shot was not resolved');
  const growth = await compare(
    () => millisecondsOf(large),
    () => millisecondsOf(small),
  );
  return { measure, unit: 'ms', ...growth, reach: 'at most 12', isMet: growth.ratio <= 12 };
}

export async function engineRows(): Promise<Row[]> {
  millisecondsOf(umpireOn(bytesOf(battle)), WARM_UP_MS);
  return [
    await rivalRow(false),
    await rivalRow(true),
    await growthRow(battle, 'The same with 300 models and 120 pieces, against 30 and 12'),
    await growthRow(battleOfAbilities, 'With three abilities on every model: 300 models, against 30'),
  ];
}
