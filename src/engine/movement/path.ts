import type { Static } from 'typebox';
import type { Point } from '../../geometry/point.ts';
import { roundLength } from '../../geometry/rounding.ts';
import { anotherModelThan, notBeside, requiredUnless } from '../../input/details.ts';
import { invalidField } from '../../input/input-error.ts';
import type { Game, Placed, Setup } from '../game.ts';
import { setUp } from '../judging/set-up.ts';
import { Play } from '../play/play.ts';
import type { Rules } from '../rules.ts';
import type { FoundPathSchema } from '../schemas/advice.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import { onTable } from '../table/measure.ts';
import type { Table } from '../table/table.ts';
import { Pathfinder } from './pathfinder.ts';

export interface PathRequest<G extends Game = Game> {
  board: Setup<G>;
  actor: string;
  to?: Point;
  target?: string;
}

export type FoundPath = Omit<Static<typeof FoundPathSchema>, 'summary'> & { summary: Phrase[] };

function destinationOf<G extends Game>(table: Table<G>, mover: Placed<G>, { to, target }: PathRequest<G>) {
  if (to && target !== undefined) throw invalidField('invalid-request', '/target', notBeside('to'));
  if (to) return { phrase: say.toPoint(to.x, to.y), seek: (pathfinder: Pathfinder<G>) => pathfinder.to(to) };
  if (target === undefined) throw invalidField('invalid-request', '/to', requiredUnless('target'));
  if (target === mover.id) throw invalidField('invalid-request', '/target', anotherModelThan('actor'));
  const other = onTable(table, target, '/target');
  return { phrase: say.intoContact(other), seek: (pathfinder: Pathfinder<G>) => pathfinder.intoContact(other) };
}

/** The shortest way that one move can take, by the first kind of move that has one. Only the ground is judged. */
export function findPath<G extends Game>(ruleset: Rules<G>, request: PathRequest<G>): FoundPath {
  const table = setUp(ruleset, request.board);
  const mover = onTable(table, request.actor, '/actor');
  const { phrase, seek } = destinationOf(table, mover, request);
  for (const { type, gait } of ruleset.actions.moves(new Play(ruleset, table, { type: 'path' }), mover)) {
    const route = seek(new Pathfinder(table, mover, gait));
    if (!route) continue;
    const length = roundLength(route.cost);
    const summary = [say.hasPath(mover, phrase, length, gait.ignoresRough ? [] : route.rough)];
    return { found: true, summary, type, path: route.points.slice(1), length };
  }
  return { found: false, summary: [say.hasNoPath(mover, phrase)] };
}
