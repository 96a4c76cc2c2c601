import type { Static } from 'typebox';
import type { Point } from '../../geometry/point.ts';
import { roundPoint } from '../../geometry/rounding.ts';
import type { Segment } from '../../geometry/segment.ts';
import { anotherModelThan, notBeside, requiredUnless } from '../../input/details.ts';
import { invalidField, refuse } from '../../input/input-error.ts';
import { coverPhrase, findCover } from '../attacking/cover.ts';
import { rangeOf, sightOf } from '../attacking/line-of-fire.ts';
import type { Game, Placed, Setup } from '../game.ts';
import { unknownId } from '../judging/ids.ts';
import { setUp } from '../judging/set-up.ts';
import { Play } from '../play/play.ts';
import type { Rules } from '../rules.ts';
import type { MeasurementSchema } from '../schemas/advice.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import { lineBetween, type Spot, spotAt } from './measuring.ts';
import type { Table } from './table.ts';

export interface MeasureRequest<G extends Game = Game> {
  board: Setup<G>;
  from: string;
  to?: string;
  point?: Point;
}

export type Measurement = Omit<Static<typeof MeasurementSchema>, 'summary'> & { summary: Phrase[] };

export function onTable<G extends Game>(table: Table<G>, id: string, pointer: string): Placed<G> {
  refuse('unknown-id', unknownId(id, table.board.models, pointer, 'model'));
  const model = table.placed(id);
  if (!model)
    throw invalidField('invalid-request', pointer, {
      en: 'names a model that is removed or in reserve',
      ru: 'эта модель убрана со стола или в резерве; укажите модель на столе',
    });
  return model;
}

function markOf<G extends Game>(table: Table<G>, { from, to, point }: MeasureRequest<G>): Spot {
  if (point && to !== undefined) throw invalidField('invalid-request', '/point', notBeside('to'));
  if (point) return spotAt(point);
  if (to === undefined) throw invalidField('invalid-request', '/to', requiredUnless('point'));
  if (to === from) throw invalidField('invalid-request', '/to', anotherModelThan('from'));
  return onTable(table, to, '/to');
}

const rounded = ({ from, to }: Segment) => ({ from: roundPoint(from), to: roundPoint(to) });

export function measure<G extends Game>(ruleset: Rules<G>, request: MeasureRequest<G>): Measurement {
  const table = setUp(ruleset, request.board);
  const line = { attacker: onTable(table, request.from, '/from'), mark: markOf(table, request) };
  const play = new Play(ruleset, table, { type: 'measure' });
  const distance = rangeOf(line);
  const sight = sightOf(play, line);
  const { between, controlled, best } = findCover(play, line);
  const cover = best?.cover ?? 'none';
  const view = sight.line
    ? say.hasSight(line.attacker, coverPhrase(cover, best ? [best] : []))
    : say.noSight(line.attacker, line.mark, sight.blockedBy);
  return {
    summary: [say.distance(line.attacker, line.mark, distance), view],
    distance,
    contact: distance === 0,
    sight: sight.line !== undefined,
    cover,
    line: rounded(lineBetween(line.attacker, line.mark)),
    ...(sight.line && { sightLine: rounded(sight.line) }),
    blockedBy: sight.blockedBy.map(({ id }) => id),
    terrain: between.map((piece) => ({ id: piece.id, cover: piece.cover, controlled: controlled.includes(piece) })),
    houseRulings: play.house.rulings(),
  };
}
