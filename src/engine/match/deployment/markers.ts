/** A model may hide in reserve behind markers, and arrive at any one of them. */
import type { Point } from '../../../geometry/point.ts';
import type { Game, Model, Placed } from '../../game.ts';
import type { Play } from '../../play/play.ts';
import { COST } from '../../play/work.ts';
import type { Marker } from '../../schemas/match.ts';
import type { Phrase } from '../../sentences/phrase.ts';
import { DEFAULT_BASE, distanceTo, inContact, nearestFirst, type Spot, spotAt } from '../../table/measuring.ts';
import type { Table } from '../../table/table.ts';
import { say } from '../sentences.ts';
import { gapToEnemyZone } from '../zones.ts';
import { groundFaults, tooNear } from './ground.ts';
import { type Breach, breaches, noteProgress, reservesOf } from './progress.ts';

/** The least distance from a marker to another, and to an enemy zone. */
const MARKER_GAP = 6;

export const markerSpot = (point: Point): Spot => ({ ...spotAt(point), base: DEFAULT_BASE });

const markersOf = <G extends Game>({ board }: Table<G>): readonly Marker[] => board.deployment?.markers ?? [];

const markersTakenBy = <G extends Game>({ abilities }: Play<G>, { id: subject }: Model): number =>
  abilities.value('hidingMarkers', { subject }, 0);

const hidersOf = <G extends Game>(play: Play<G>, side: string): Model[] =>
  reservesOf(play.table).filter((model) => model.side === side && markersTakenBy(play, model) > 0);

/** The first model in hiding takes its own number of markers, and each further one adds 1. */
export function markersWanted<G extends Game>(play: Play<G>, side: string): number {
  const taken = hidersOf(play, side).map((model) => markersTakenBy(play, model));
  return taken.length === 0 ? 0 : Math.max(...taken) + taken.length - 1;
}

/** What is wrong with one marker, beside those laid before it. */
export function markerBreaches<G extends Game>(table: Table<G>, side: string, at: Point, laid: readonly Point[]) {
  const marker = markerSpot(at);
  table.work.spend(laid.length * COST.face);
  const nearest = Math.min(...laid.map((other) => distanceTo(marker, markerSpot(other))));
  return [
    ...breaches(groundFaults(table, { ...marker, side })),
    ...tooNear(marker, say.anEnemyZone(), gapToEnemyZone(table, marker, side), MARKER_GAP),
    ...tooNear(marker, say.anotherMarker(), nearest, MARKER_GAP),
  ];
}

export function hidingBreaches<G extends Game>(play: Play<G>, side: string, markers: readonly Point[]): Breach[] {
  const { table } = play;
  const most = Math.floor(table.board.models.filter((model) => model.side === side && !model.state.removed).length / 2);
  const wanted = markersWanted(play, side);
  return [
    ...breaches([
      hidersOf(play, side).length > most && say.tooManyHide(table.side(side), most),
      markers.length !== wanted && say.markersWanted(wanted, markers.length),
    ]),
    ...markers.flatMap((marker, index) => markerBreaches(table, side, marker, markers.slice(0, index))),
  ];
}

export function layMarkers<G extends Game>(play: Play<G>, side: string, points: readonly Point[]): void {
  const { table } = play;
  for (const { id } of hidersOf(play, side)) play.abilities.waives('deployment', { subject: id });
  noteProgress(table, { markers: [...markersOf(table), ...points.map(({ x, y }) => ({ side, x, y }))] });
  for (const { x, y } of points) play.note('deployment', say.laysMarker(table.side(side), x, y));
}

/** The markers at which a model must arrive. With none, it is not in hiding. */
export function hidingPlacesOf<G extends Game>(play: Play<G>, model: Model): Marker[] {
  const own = markersOf(play.table).filter(({ side }) => side === model.side);
  return own.length > 0 && markersTakenBy(play, model) > 0 ? own : [];
}

export const awayFrom = (markers: readonly Marker[], model: Placed): Phrase | false =>
  !markers.some((marker) => inContact(model, markerSpot(marker))) && say.awayFromMarkers(model);

/** A model that has arrived uses up its marker, and the last to arrive all of them. */
export function takeUpMarker<G extends Game>(play: Play<G>, model: Placed): void {
  const own = hidingPlacesOf(play, model);
  if (own.length === 0) return;
  const [used] = nearestFirst(
    model,
    own.map((marker) => ({ ...markerSpot(marker), marker })),
  );
  const gone = hidersOf(play, model.side).length > 0 ? [used?.marker] : own;
  noteProgress(play.table, { markers: markersOf(play.table).filter((marker) => !gone.includes(marker)) });
}
