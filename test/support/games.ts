/** Boards and players for tests of stored games. */
import { expect } from 'vitest';

export const KEY = 'the-key-of-the-club';
export const bearer = (secret) => ({ authorization: `Bearer ${secret}` });

const rifle = { id: 'rifle', as: 8, pw: 5, rn: 14 };
export const trooper = (id, side, x, more = {}) => ({
  id,
  side,
  x,
  y: 10,
  stats: { ap: 3, df: 4, ar: 14, mv: 4, ps: 20, hp: 9 },
  weapons: [rifle],
  ...more,
});

const duelist = (id, side, x) => ({
  id,
  side,
  x,
  y: 10,
  stats: {
    attack: 5,
    damage: 4,
    defense: 9,
    armor: 2,
    life: 40,
    resistance: 8,
    walk: 4,
    run: 8,
    apMax: 4,
    apRecovery: 3,
  },
});

const RED_TO_ACT = { round: 1, side: 'red' };

/** In each, `ann` of red can attack `bob` of blue at once. */
export const BOARDS = {
  'dark-age': { models: [trooper('ann', 'red', 10), trooper('bob', 'blue', 15)], turn: RED_TO_ACT },
  'anima-tactics': { models: [duelist('ann', 'red', 10), duelist('bob', 'blue', 11.1811)], turn: RED_TO_ACT },
};
export const NO_MODELS = { models: [], sides: [{ id: 'red' }, { id: 'blue' }] };

export const ATTACK = { type: 'attack', actor: 'ann', target: 'bob' };
export const WOUND = { type: 'effect', target: 'bob', effects: [{ type: 'wound', amount: 1 }] };

/** The body of a reply that must have this status. */
export async function bodyOf(replying, status = 201) {
  const reply = await replying;
  expect(reply.status, JSON.stringify(reply.body)).toBe(status);
  return reply.body;
}

/** A refusal, in short. */
export async function refusalOf(replying) {
  const { status, body } = await replying;
  return [status, body.code, ...(body.errors ?? []).map(({ pointer }) => pointer)].join(' ');
}

/** Creates a game through `call`, and gives a seat for each of its tokens. */
export async function newGame(call, { ruleset = 'dark-age', key = KEY, ...body } = {}) {
  const created = await bodyOf(call('POST', `/v1/${ruleset}/games`, { board: BOARDS[ruleset], ...body }, bearer(key)));
  const path = `/v1/${ruleset}/games/${created.id}`;
  const seat = (secret) => ({
    get: (rest = '', headers = {}) => call('GET', path + rest, undefined, { ...bearer(secret), ...headers }),
    post: (rest, sent = {}, headers = {}) => call('POST', `${path}/${rest}`, sent, { ...bearer(secret), ...headers }),
  });
  const { sides, judge, spectator } = created.tokens;
  const seats = Object.entries({ ...sides, judge, spectator, key }).map(([name, secret]) => [name, seat(secret)]);
  const read = (rest = '') => bodyOf(seat(key).get(rest), 200);
  return { ...Object.fromEntries(seats), id: created.id, ruleset, path, created, call, seat, read };
}

function answerTo({ type, id, options, default: usual, count, die }, seq) {
  if (type === 'roll') return { faces: Array.from({ length: count }, (_, at) => ((seq * 7 + at) % die) + 1) };
  const { id: option, special, weapon, mode } = options?.[seq % options.length] ?? {};
  return { choices: { [id]: options ? { option, special, weapon, mode } : usual } };
}

/** Plays until the rules end the game: attacks where it can, and answers in turn with each option. */
export async function playToTheEnd(game) {
  for (let now = await game.read(); now.status === 'active'; now = await game.read()) {
    const { board, pending, seq } = now;
    if (pending) {
      await bodyOf(game[pending.need.side].post('answers', { to: pending.seq, ...answerTo(pending.need, seq) }));
      continue;
    }
    const { actions } = await bodyOf(game.call('POST', `/v1/${game.ruleset}/legal-actions`, { board }), 200);
    const first = (type) => actions.find(({ action }) => action.type === type);
    const { action } = first('attack') ?? first('charge') ?? first('end-activation') ?? first('start-round');
    await bodyOf(game[board.turn.side ?? 'judge'].post('actions', { action }));
  }
}
