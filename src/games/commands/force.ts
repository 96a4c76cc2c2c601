/** A side submits its own force. Each is kept in an envelope until all are in, so that nobody builds against another's. */

import { checkForce } from '../../engine/forces/check-force.ts';
import type { ModelSetup } from '../../engine/game.ts';
import { unknownId } from '../../engine/judging/ids.ts';
import { hasZones } from '../../engine/match/zones.ts';
import { LIMITS } from '../../engine/schemas/limits.ts';
import { patchBetween } from '../../engine/table/patch.ts';
import { sidesOf } from '../../engine/table/table.ts';
import { REQUIRED } from '../../input/details.ts';
import { invalidField, quote, refuse } from '../../input/input-error.ts';
import { deploymentFaults } from '../deployable.ts';
import { closeEnvelope, openEnvelope } from '../envelope.ts';
import type { Forces, OpenedAnswer, Payloads } from '../record.ts';
import { illegal, Refusal } from '../refusal.ts';
import type { Force, GameForce } from '../schemas/requests.ts';
import { readBoard, storedBoard } from '../stored-board.ts';
import { type Command, type Context, PLAYERS, type PlayContext } from './command.ts';

/** So that an envelope's length tells little of the size of a force. */
const PADDED_TO = 32 * 1024;

interface Submission {
  side: string;
  force: Force;
}

function sideOf(
  { state: { board }, by }: PlayContext,
  { side = by.side }: GameForce,
  { awaiting, held }: Forces,
): string {
  if (side === undefined)
    throw invalidField('invalid-request', '/side', {
      en: 'is required from a judge',
      ru: 'судье нужно указать сторону',
    });
  refuse('unknown-id', unknownId(side, sidesOf(board), '/side', 'side'));
  if (side !== (by.side ?? side))
    throw new Refusal('forbidden', {
      en: `This token is for ${quote(by.side)}, not ${quote(side)}`,
      ru: `Этот токен для ${quote(by.side)}, а не для ${quote(side)}`,
    });
  if (awaiting.includes(side) || held.some((each) => each.side === side)) return side;
  throw new Refusal('not-pending', {
    en: `The game was created with the force of ${quote(side)}`,
    ru: `Отряд стороны ${quote(side)} задан при создании игры`,
  });
}

/** Each force is tried alone, so that a refusal tells nothing of another's. */
function refuseWithoutRoom({ ruleset, state: { board } }: PlayContext, side: string, force: Force): void {
  if (!hasZones(board)) return;
  const models = [...board.models, ...enlisted(board.models, [{ side, force }])];
  const faults = deploymentFaults(ruleset, readBoard(ruleset, { ...board, models }), [side]);
  refuse(
    'invalid-request',
    faults.map((fault) => ({ ...fault, pointer: '/models' })),
  );
}

function refuseIllegal(context: PlayContext, side: string, { models }: Force, limit: number | undefined): void {
  const {
    ruleset,
    state: { board },
  } = context;
  if (models.length === 0)
    throw invalidField('invalid-request', '/models', { en: 'must hold a model', ru: 'добавьте хотя бы одну модель' });
  for (const [index, { stats, cost }] of models.entries()) {
    const lacking = !stats ? 'stats' : cost === undefined && limit !== undefined && 'cost';
    if (lacking) throw invalidField('invalid-request', `/models/${index}/${lacking}`, REQUIRED);
  }
  const { definitions, options } = board;
  const { violations, unapplied } = checkForce(ruleset, { limit: limit ?? LIMITS.cost, models, definitions, options });
  if (limit !== undefined && violations.length > 0) throw illegal(violations, unapplied);
  refuseWithoutRoom(context, side, { models });
}

/** Into reserve. An id that is missing, or that another side has too, is made from the side's. */
function enlisted(present: readonly ModelSetup[], forces: readonly Submission[]): Partial<ModelSetup>[] {
  const wanted = [...present, ...forces.flatMap(({ force }) => force.models)].map(({ id }) => id);
  const taken = new Set(wanted);
  const freshId = (stem: string) => {
    let id = stem.slice(0, LIMITS.idLength);
    for (let copy = 2; taken.has(id); copy++) id = `${stem.slice(0, LIMITS.idLength - 5)}-${copy}`;
    taken.add(id);
    return id;
  };
  return forces.flatMap(({ side, force }) =>
    force.models.map(({ id, side: _side, x: _x, y: _y, state: _state, ...card }, index) => {
      const isOwn = id !== undefined && wanted.indexOf(id) === wanted.lastIndexOf(id);
      return { id: isOwn ? id : freshId(`${side}-${id ?? index + 1}`), side, ...card };
    }),
  );
}

export function forcesAwaited({ state: { forces } }: PlayContext): Forces {
  if (forces?.awaiting.length) return forces;
  const cause = forces
    ? { en: 'All forces are in', ru: 'Все отряды уже поданы' }
    : { en: 'This game was not created with a "limit" or a "scenario"', ru: 'Игра создана без "limit" и "scenario"' };
  throw new Refusal('not-pending', {
    en: `${cause.en}. Only a judge's correction can add models`,
    ru: `${cause.ru}. Добавить модели можно только исправлением судьи`,
  });
}

/** A force that its sender may submit, and that the game can take. */
export function admittedForce(context: PlayContext, request: GameForce, forces: Forces): Submission {
  const [side, force] = [sideOf(context, request, forces), { models: request.models }];
  refuseIllegal(context, side, force, forces.limit);
  return { side, force };
}

/** `opened` are the forces that have come in before the last, by the events that hold them. */
export function showForces(
  context: PlayContext,
  { side, force }: Submission,
  opened: OpenedAnswer<Force>[],
): Payloads['force'] {
  const { ruleset, state } = context;
  const all = sidesOf(state.board).flatMap(({ id }) => {
    const own = id === side ? force : opened.find((each) => each.id === id)?.answer;
    return own ? [{ side: id, force: own }] : [];
  });
  const models = [...state.board.models, ...enlisted(state.board.models, all)];
  const board = storedBoard(ruleset, readBoard(ruleset, { ...state.board, models }));
  return { side, awaiting: [], force, opened, patch: patchBetween(state.board, board) };
}

/** After a change of the server's secret, an envelope no longer opens, and its side is asked again. */
function heldForces({ envelopes = {}, envelopeKey }: Context, { held }: Forces): OpenedAnswer<Force>[] {
  return held.flatMap(({ seq }) => {
    const envelope = envelopes[seq];
    return envelope ? openEnvelope<Force>(envelopeKey, envelope).map((force) => ({ ...force, seq })) : [];
  });
}

export const force: Command<GameForce, 'force'> = {
  type: 'force',
  roles: PLAYERS,
  opensEnvelopes: true,
  decide(context, request) {
    const forces = forcesAwaited(context);
    const { side, force } = admittedForce(context, request, forces);
    const others = heldForces(context, forces).filter(({ id }) => id !== side);
    const due = [...forces.awaiting, ...forces.held.map((held) => held.side)];
    const awaiting = due.filter((id) => id !== side && !others.some((other) => other.id === id));
    if (awaiting.length === 0) return showForces(context, { side, force }, others);
    return { side, awaiting, envelope: closeEnvelope(context.envelopeKey, [{ id: side, answer: force }], PADDED_TO) };
  },
};
