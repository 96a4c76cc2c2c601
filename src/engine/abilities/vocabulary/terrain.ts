/** The verbs that lay terrain, and take it away. */

import type { Point } from '../../../geometry/point.ts';
import { optional, words } from '../../../input/vocabulary.ts';
import type { Game } from '../../game.ts';
import { tooMuchTerrain } from '../../play/work.ts';
import { Name, size, TerrainSchema } from '../../schemas/board.ts';
import { LIMITS } from '../../schemas/limits.ts';
import { say as common } from '../../sentences/say.ts';
import { withTranslatedName } from '../../table/terrain.ts';
import { listed } from '../language/definition.ts';
import { optionalPart } from '../language/parts.ts';
import { type Doing, wordsFor } from '../language/vocabulary.ts';
import { cite } from '../reading/ability.ts';
import { locatedIn } from '../running/evaluate.ts';
import { say } from '../sentences.ts';
import { choosePlace, circleFor, whereabouts, whereInWords } from './whereabouts.ts';

const { verb } = wordsFor<Game>();
const { cover, blocksSight, movement } = TerrainSchema.properties;

/** The first of `name-1`, `name-2` and so on that nothing has. */
export function freshId(name: string, things: readonly { id: string }[]): string {
  const taken = new Set(things.map(({ id }) => id));
  const idOf = (count: number) => `${name}-${count}`;
  let count = 1;
  while (taken.has(idOf(count))) count++;
  return idOf(count);
}

const lender = ({ play, reading }: Doing<Game>) => play.table.pieces.find(({ id }) => id === reading.ability.piece);

export const terrainVerbs = {
  terrain: verb({
    about: {
      en: 'The bearer lays a round piece of terrain, wholly `within` the distance. By default it lies around `of`.',
      ru: 'Владелец кладёт круглый элемент ландшафта целиком в пределах `within`. По умолчанию он лежит вокруг `of`.',
    },
    fields: {
      name: Name,
      radius: size(),
      cover,
      blocksSight,
      movement,
      lasts: optional(words(['round'])),
      abilities: optionalPart('abilities', 'Each model whose base touches it has these.'),
      ...whereabouts,
      at: optionalPart('role', 'In place of `within`: it is centered where this model stands or fell.'),
    },
    example: { name: 'Smoke', radius: 3, cover: 'heavy', lasts: 'round', within: 6 },
    isImpersonal: true,
    fault: ({ at, within, of }) =>
      at && (within !== undefined || of)
        ? ['at', { en: 'cannot be given beside "within" or "of"', ru: 'нельзя указывать вместе с "within" или "of"' }]
        : undefined,
    perform(effect, doing) {
      const { play, reading } = doing;
      const { terrain = [] } = play.table.board;
      const origin = effect.at && locatedIn(play, reading, effect.at);
      const circle = effect.at ? origin && { ...origin, radius: 0 } : circleFor(effect, doing, -effect.radius);
      if (!circle) return;
      if (terrain.length >= LIMITS.terrain) throw tooMuchTerrain();
      const [id, name] = [freshId(reading.ability.id, terrain), effect.name];
      const abilities = listed(effect.abilities ?? []).slice(0, LIMITS.effects);
      const named = withTranslatedName({ id, name, abilities }, play.table.abilities);
      const faultsAt = (point: Point) => (play.table.holds({ ...point, base: 0 }) ? [] : [common.leavesTable(named)]);
      const center = { x: circle.x, y: circle.y };
      const point = effect.at ? center : choosePlace(doing, named, circle, center, faultsAt);
      play.table.abilities.survey.noteTerrain(abilities);
      const kind = Object.entries(effect).filter(([field]) =>
        ['cover', 'blocksSight', 'movement', 'lasts'].includes(field),
      );
      const piece = {
        id,
        name,
        shape: { type: 'circle' as const, ...point, radius: effect.radius },
        ...Object.fromEntries(kind),
        ...(abilities.length > 0 && { abilities }),
      };
      play.table.set({ terrain: [...terrain, piece] });
      play.log({
        type: 'note',
        ...cite(reading.ability),
        phrase: say.appears(named, point.x, point.y),
        terrain: [id],
      });
    },
    says: {
      en(effect, say) {
        const traits = [
          effect.cover && `${effect.cover} cover`,
          effect.blocksSight && 'blocks sight',
          effect.movement && `${effect.movement} ground`,
          ...listed(effect.abilities ?? []).map((name) => `lends ${say.name(name)}`),
          effect.lasts && say.lasts(effect.lasts),
        ];
        return `the terrain ${effect.name} (${[`${say.inches(effect.radius)} in radius`, ...traits].filter(Boolean).join(', ')}) is laid ${effect.within === undefined ? '' : 'wholly '}${effect.at ? `at the place of ${say.role(effect.at)}` : whereInWords.en(effect, say)}`;
      },
      ru(effect, say) {
        const traits = [
          effect.cover && { none: 'без укрытия', light: 'лёгкое укрытие', heavy: 'серьёзное укрытие' }[effect.cover],
          effect.blocksSight && 'закрывает обзор',
          effect.movement &&
            { open: 'проходимый', rough: 'трудная местность', impassable: 'непроходимый' }[effect.movement],
          ...listed(effect.abilities ?? []).map((name) => `даёт ${say.name(name)}`),
          effect.lasts && 'до конца раунда',
        ];
        return `ландшафт «${say.own(say.glossary.titleOf(effect.name) ?? effect.name)}» (${[`радиус ${say.inches(effect.radius)}`, ...traits].filter(Boolean).join(', ')}) кладётся ${effect.within === undefined ? '' : 'целиком '}${effect.at ? `на месте ${say.role(effect.at, 'genitive')}` : whereInWords.ru(effect, say)}`;
      },
    },
  }),
  lift: verb({
    about: {
      en: 'The piece of terrain that lends this ability is taken off the table.',
      ru: 'Элемент ландшафта, дающий эту способность, убирается со стола.',
    },
    fields: {},
    example: {},
    isImpersonal: true,
    wouldAct: (_, doing) => lender(doing) !== undefined,
    perform(_, doing) {
      const { play, reading } = doing;
      const piece = lender(doing);
      if (!piece) return;
      play.table.set({ terrain: play.table.board.terrain?.filter(({ id }) => id !== piece.id) });
      play.log({ type: 'note', ...cite(reading.ability), phrase: say.vanishes(piece) });
    },
    says: {
      en: () => 'the terrain that lends this ability is taken off the table',
      ru: () => 'ландшафт, дающий эту способность, убирается со стола',
    },
  }),
};
