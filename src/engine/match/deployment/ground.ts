/** Where a base may be set down. */
import type { Game, Model, Placed } from '../../game.ts';
import type { Play } from '../../play/play.ts';
import type { Named, Phrase } from '../../sentences/phrase.ts';
import { say as common } from '../../sentences/say.ts';
import { distanceTo, overlap, type Spot } from '../../table/measuring.ts';
import { impassableUnder } from '../../table/route.ts';
import type { Table } from '../../table/table.ts';
import { say } from '../sentences.ts';
import { gapToEnemyZone, hasZones, reachBeyond } from '../zones.ts';
import { type Breach, breaches } from './progress.ts';

/** A base must be on the table, and clear of other bases, enemy contact and impassable terrain. */
export function groundFaults<G extends Game>(table: Table<G>, base: Spot & { side: string }): Phrase[] {
  const touched = table.touching(base);
  const overlapped = touched.filter((other) => overlap(base, other));
  const enemies = touched.filter((other) => other.side !== base.side && !overlapped.includes(other));
  const walls = impassableUnder(table, base);
  return [
    !table.holds(base) && common.leavesTable(base),
    overlapped.length > 0 && common.endsOnBases(base, overlapped),
    enemies.length > 0 && common.placedInContact(base, enemies),
    walls.length > 0 && common.cutsTerrain(base, walls),
  ].filter((fault) => fault !== false);
}

export const tooNear = (who: Named, what: Phrase, measured: number, limit: number): Breach[] =>
  measured < limit ? [{ rule: 'deployment', phrase: say.tooNear(who, what, measured, limit), measured, limit }] : [];

/** How far outside its zone a model may be placed, and what it must keep away from there. */
export interface Leeway {
  reach: number;
  enemyZoneGap: number;
  enemyGap: number;
}

export function leewayOf<G extends Game>({ abilities, table }: Play<G>, { id: subject }: Model): Leeway {
  const anywhere = Number.POSITIVE_INFINITY;
  if (!hasZones(table.board)) return { reach: anywhere, enemyZoneGap: 0, enemyGap: 0 };
  return {
    reach: abilities.waiver('zone', { subject }) ? anywhere : abilities.value('zoneReach', { subject }, 0),
    enemyZoneGap: abilities.value('enemyZoneGap', { subject }, 0),
    enemyGap: abilities.value('enemyGap', { subject }, 0),
  };
}

/** A place wholly inside its own zone is always allowed. */
export function zoneBreaches<G extends Game>(table: Table<G>, model: Placed, leeway: Leeway): Breach[] {
  const { reach, enemyZoneGap, enemyGap } = leeway;
  const beyond = reachBeyond(table, model, model.side, 'own');
  if (beyond <= 0) return [];
  if (beyond > reach) {
    if (!Number.isFinite(beyond)) return breaches([say.hasNoZone(table.side(model.side))]);
    const phrase = reach > 0 ? say.tooFarFromZone(model, beyond, reach) : say.outsideZone(model, beyond);
    return [{ rule: 'deployment', phrase, measured: beyond, limit: reach }];
  }
  const enemies = enemyGap > 0 ? table.within(model, enemyGap).filter(({ side }) => side !== model.side) : [];
  return [
    ...tooNear(model, say.anEnemyZone(), gapToEnemyZone(table, model, model.side), enemyZoneGap),
    ...tooNear(model, say.anEnemy(), Math.min(...enemies.map((enemy) => distanceTo(model, enemy))), enemyGap),
  ];
}

/** A step for each ability that let a model be placed outside its zone. */
export function citeLeeway<G extends Game>({ abilities, table }: Play<G>, model: Placed): void {
  if (!hasZones(table.board) || reachBeyond(table, model, model.side, 'own') <= 0) return;
  const scene = { subject: model.id };
  if (!abilities.waives('zone', scene)) abilities.loggedValue('zoneReach', scene, 0);
  for (const gap of ['enemyZoneGap', 'enemyGap'] as const) abilities.loggedValue(gap, scene, 0);
}
