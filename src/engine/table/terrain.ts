import { disc, polygon, type Region, rectangle } from '../../geometry/region.ts';
import type { BoardAbilities } from '../abilities/reading/board-abilities.ts';
import { onceARequest } from '../play/once-a-request.ts';
import type { Cover, Terrain } from '../schemas/board.ts';
import type { Named } from '../sentences/phrase.ts';

/** A piece of terrain with its defaults filled in and its shape worked out. */
export interface Piece extends Named {
  readonly region: Region;
  readonly cover: Cover;
  readonly blocksSight: boolean;
  readonly movement: NonNullable<Terrain['movement']>;
  readonly abilities: readonly string[];
}

export function regionOf(shape: Terrain['shape']): Region {
  switch (shape.type) {
    case 'rect':
      return rectangle(shape, shape.width, shape.depth, shape.rotation ?? 0);
    case 'circle':
      return disc(shape, shape.radius);
    case 'polygon':
      return polygon(shape.points);
  }
}

export function pieceOf(terrain: Terrain): Piece {
  const { id, name, shape, blocksSight = false, movement = 'open', abilities = [] } = terrain;
  const { cover = blocksSight ? 'heavy' : 'none' } = terrain;
  return { id, name, region: regionOf(shape), cover, blocksSight, movement, abilities };
}

export const piecesOf = onceARequest((terrain: readonly Terrain[]) => terrain.map(pieceOf));

/** A piece that lends abilities and bears the title of a built-in one, as laid smoke does, has that title in each language. */
export function withTranslatedName<P extends Named & Pick<Piece, 'abilities'>>(piece: P, known: BoardAbilities): P {
  const translatedName = piece.abilities.length > 0 && piece.name !== undefined && known.builtInTitle(piece.name);
  return translatedName ? { ...piece, translatedName } : piece;
}
