import type { Placed, RulingRequest } from '../../engine/game.ts';
import { type Ruling, resolve } from '../../engine/judging/resolve.ts';
import { setUp } from '../../engine/judging/set-up.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { Language } from '../../engine/sentences/phrase.ts';
import { radiusOf } from '../../engine/table/measuring.ts';
import { sizeOf, type Table } from '../../engine/table/table.ts';
import { type Piece, pieceOf, withTranslatedName } from '../../engine/table/terrain.ts';
import { disc, type Region } from '../../geometry/region.ts';
import { voiceOf } from '../voice.ts';
import { caption } from './caption.ts';
import { Frame, WIDTH } from './frame.ts';
import { labelTerrain, rulers, tableTop, terrain } from './ground.ts';
import { Labels } from './labels.ts';
import { drawMarks, labelMarks, type Mark, marksOf } from './marks.ts';
import { element } from './markup.ts';
import { bases, healthOnBases, labelModels } from './models.ts';
import type { Picture } from './picture.ts';
import { diamonds, keepLabelsOffObjectives, labelObjectives, ranges, scenarioRegions, zones } from './scenario.ts';

export type DiagramRequest = Omit<RulingRequest, 'action'> & Partial<Pick<RulingRequest, 'action'>>;

/** A pending ruling has no new board, but its moves so far are drawn. */
function modelsAfter(table: Table, ruling?: Ruling): Placed[] {
  const ends = new Map(
    ruling?.steps.filter(({ type }) => type === 'move').map(({ model, path }) => [model, path?.at(-1)]),
  );
  return (ruling?.board ?? table.board).models
    .filter(({ id }) => !(table.has(id) && table.model(id).state.removed))
    .map((model) => ({ ...model, ...ends.get(model.id) }))
    .filter((model): model is Placed => model.x !== undefined);
}

/** All that there is to see; for a bare table, its corners. */
function regionsShown(
  table: Table,
  pieces: readonly Piece[],
  models: readonly Placed[],
  marks: readonly Mark[],
  ruling?: Ruling,
): Region[] {
  const { width, depth } = sizeOf(table.board);
  const regions = [
    ...scenarioRegions({ table, ruling }),
    ...pieces.map(({ region }) => region),
    ...models.map((model) => disc(model, radiusOf(model))),
    ...marks.flatMap(({ region, points = [] }) => (region ? [region] : points.map((point) => disc(point, 0)))),
  ];
  return regions.length > 0 ? regions : [disc({ x: 0, y: 0 }, 0), disc({ x: width, y: depth }, 0)];
}

/** An SVG of the board to scale, with the ruling on it. Shapes keep the board's own coordinates, in inches. */
export function diagram(ruleset: Ruleset, { action, ...request }: DiagramRequest, language: Language): string {
  const table = setUp(ruleset, request.board);
  const ruling = action && resolve(ruleset, { ...request, action });
  const attempt = ruling?.status === 'illegal' ? action : undefined;
  const models = modelsAfter(table, ruling);
  const pieces = ruling?.board
    ? (ruling.board.terrain ?? []).map((piece) => withTranslatedName(pieceOf(piece), table.abilities))
    : table.pieces;
  const marks = marksOf(table, ruling?.steps, attempt);
  const frame = new Frame(regionsShown(table, pieces, models, marks, ruling));
  const [voice, labels] = [voiceOf(ruleset, language), new Labels(frame)];
  const picture: Picture = { ruleset, voice, table, models, pieces, ruling, attempt, frame, labels };

  for (const model of models) labels.avoid(model, radiusOf(model));
  keepLabelsOffObjectives(picture);
  labelMarks(picture, marks);
  labelModels(picture);
  labelObjectives(picture);
  labelTerrain(picture);
  const { drawn: words, height } = caption(picture);
  const canvas = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${WIDTH} ${height}`, width: WIDTH, height };
  return element(
    'svg',
    { ...canvas, role: 'img', lang: language, 'font-family': 'system-ui, sans-serif' },
    element('title', {}, ruling ? voice.paragraph(ruling.summary) : ruleset.name),
    element('rect', { width: WIDTH, height, fill: '#d9d6cc' }),
    element(
      'g',
      { transform: frame.transform },
      tableTop(picture),
      zones(picture),
      terrain(picture),
      ranges(picture),
      drawMarks(picture, marks),
      bases(picture),
      diamonds(picture),
    ),
    rulers(picture),
    healthOnBases(picture),
    labels.drawn,
    words,
  ).xml;
}
