/** How deployment stands: who has yet to place what, and whose turn it is. */

import type { BoardOf, Game, Model } from '../../game.ts';
import type { Play } from '../../play/play.ts';
import type { Violation } from '../../play/record.ts';
import { COST } from '../../play/work.ts';
import type { Side } from '../../schemas/board.ts';
import type { Deployment } from '../../schemas/match.ts';
import type { Phrase } from '../../sentences/phrase.ts';
import { say as common } from '../../sentences/say.ts';
import { placeOf, type Table } from '../../table/table.ts';
import { takingTurns } from '../../turns/turn-order.ts';
import { say } from '../sentences.ts';
import { hasZones } from '../zones.ts';

export type Breach = Violation<'deployment'>;

export const breaches = (faults: readonly (Phrase | false)[]): Breach[] =>
  faults.flatMap((phrase) => (phrase ? [{ rule: 'deployment', phrase }] : []));

export const isBeforeRoundOne = ({ turn }: BoardOf<unknown>): boolean => !turn?.round && turn?.side === undefined;

export const hasEnded = ({ deployment }: BoardOf<unknown>, side: string): boolean =>
  deployment?.ended?.includes(side) ?? false;

export const hasOrder = ({ scenario }: BoardOf<unknown>): boolean => (scenario?.order ?? 'free') !== 'free';

/** The sides that round 1 still waits for, on a board with zones. */
export const stillDeploying = <G extends Game>(table: Table<G>): Side[] =>
  hasZones(table.board) && isBeforeRoundOne(table.board)
    ? table.sides.filter(({ id }) => !hasEnded(table.board, id))
    : [];

export const awaitsRoll = <G extends Game>(table: Table<G>): boolean =>
  hasOrder(table.board) && table.board.deployment?.side === undefined && stillDeploying(table).length > 0;

export function noteProgress<G extends Game>(table: Table<G>, changes: Deployment): void {
  const entries = Object.entries({ ...table.board.deployment, ...changes });
  table.set({ deployment: Object.fromEntries(entries.filter(([, value]) => value.length > 0)) });
}

export function reservesOf<G extends Game>({ board, work }: Table<G>): Model[] {
  work.spend(board.models.length * COST.glance);
  return board.models.filter((model) => placeOf(model) === 'reserve');
}

/** An ability keeps it from being placed, and brings it on as some round starts. */
export const arrivesByItself = <G extends Game>({ abilities }: Play<G>, { id: subject }: Model): boolean =>
  abilities.bars('deploy', { subject }).length > 0 &&
  abilities.awaiting('round-start', { subject }).some(({ clause }) => !clause.for && clause.from?.includes('reserve'));

const mayWait = <G extends Game>({ abilities }: Play<G>, model: Model): boolean =>
  abilities.bars('deploy', { subject: model.id }).length > 0 ||
  abilities.waiver('deployment', { subject: model.id }) !== undefined ||
  abilities.activatesFromReserve(model);

/** The models that must be placed before their sides can end. */
export const modelsDue = <G extends Game>(play: Play<G>): Model[] =>
  reservesOf(play.table).filter((model) => !hasEnded(play.table.board, model.side) && !mayWait(play, model));

const waveOf = <G extends Game>({ abilities }: Play<G>, { id: subject }: Model): number =>
  abilities.value('deploymentWave', { subject }, 0);

/** Those of any side that must be on the table before this model is placed. */
export function dueBefore<G extends Game>(play: Play<G>, model: Model): Model[] {
  const wave = waveOf(play, model);
  return wave === 0 ? [] : modelsDue(play).filter((other) => waveOf(play, other) < wave);
}

/** Those of a later wave that are on the table, and so keep this model where it stands. */
export function placedAfter<G extends Game>(play: Play<G>, model: Model): Model[] {
  if (placeOf(model) !== 'table' || !play.table.abilities.survey.mayHave('number:deploymentWave')) return [];
  const wave = waveOf(play, model);
  return play.table.standing().filter((other) => waveOf(play, other) > wave);
}

/** The sides that can place a model or end. In an order it is the first of them, from the one whose turn it is. */
export function sidesToDeploy<G extends Game>(play: Play<G>): Side[] {
  const { table } = play;
  const due = modelsDue(play).map((model) => ({ side: model.side, wave: waveOf(play, model) }));
  const first = Math.min(...due.map(({ wave }) => wave));
  const able = stillDeploying(table).filter(({ id }) => {
    const own = due.filter(({ side }) => side === id);
    return own.length === 0 || own.some(({ wave }) => wave === first);
  });
  if (!hasOrder(table.board)) return able;
  const placeOfSide = (id?: string) => table.sides.findIndex((side) => side.id === id);
  const onward = able.filter(({ id }) => placeOfSide(id) >= placeOfSide(table.board.deployment?.side));
  return [...onward, ...able].slice(0, 1);
}

/** The sides that have living models, but none on the table. */
export function absentSides<G extends Game>(play: Play<G>): Side[] {
  if (!play.corrects('every-side-deploys') || hasZones(play.table.board)) return [];
  const placeable = reservesOf(play.table).filter((model) => !arrivesByItself(play, model));
  const absent = new Set(placeable.map(({ side }) => side));
  if (absent.size > 0) for (const { side } of takingTurns(play)) absent.delete(side);
  return play.table.sides.filter(({ id }) => absent.has(id));
}

/** With zones, round 1 waits for every side to end. Without, no round starts while all that a side has is in reserve. */
export const undeployedViolations = <G extends Game>(play: Play<G>): Breach[] =>
  breaches([
    ...stillDeploying(play.table).map((side) => say.hasNotEnded(side)),
    ...absentSides(play).map((side) => common.mustDeploy(side)),
  ]);
