/** Cover: what the rulebook says, its option, and what it takes from a shot. The engine finds the piece. */

import { coverPhrase, takeCover } from '../../../engine/attacking/cover.ts';
import { numberOption } from '../../../engine/rulebook/house-options.ts';
import { inches } from '../../../engine/schemas/board.ts';
import { sentences, type Words } from '../../../engine/sentences/phrase.ts';
import type { Bonus, LiveAttack } from '../attacks/attack.ts';
import type { Modifier, Play } from '../game.ts';
import { type Entries, rifle, shot, wall } from '../rulebook/scenes.ts';
import { isMelee, isSpray } from '../weapons/weapon.ts';

const COVER = { none: 0, light: -2, heavy: -4 };

export const coverRules = {
  cover: {
    basis: 'core',
    title: { en: 'Cover', ru: 'Укрытие' },
    text: {
      en: 'Terrain between shooter and target takes 2 AS if it is light cover and 4 if heavy. Pieces do not add up: use the best one that the shooter does not control.',
      ru: 'Ландшафт между стрелком и целью отнимает 2 AS, если это лёгкое укрытие, и 4, если серьёзное. Укрытия не складываются: берётся лучшее из тех, которые стрелок не контролирует.',
    },
    house: {
      en: 'A piece is between them when it touches the line that joins their centers, outside their bases.',
      ru: 'Укрытие находится между ними, если касается линии между их центрами за пределами баз.',
    },
    example: shot(rifle, 3, [11], [wall(13, { cover: 'light' })]),
  },
  'cover-control': {
    basis: 'house',
    title: { en: 'Controlling cover', ru: 'Контроль укрытия' },
    text: {
      en: 'A shooter whose base is within 1" of a piece controls it, and shoots past it without penalty if all of the line of fire inside the piece is within 3" of its base.',
      ru: 'Стрелок, чья база не дальше 1" от укрытия, контролирует его и стреляет через него без штрафа, если вся линия огня внутри укрытия лежит не дальше 3" от его базы.',
    },
    example: shot(rifle, 3, [13], [wall(11.5, { cover: 'heavy' })]),
  },
} satisfies Entries;

export const coverOptions = {
  coverControlRange: numberOption('cover-control', 1, inches()),
};

const say = sentences(
  'dark-age',
  {
    coverIsIdle: (cover: Words, attack: 'melee' | 'spray') =>
      `${cover} does not count ${attack === 'melee' ? 'in melee' : 'against a spray or stream'}`,
  },
  {
    coverIsIdle: (cover, attack) =>
      `${cover} не действует ${attack === 'melee' ? 'в рукопашной' : 'против спрея и струи'}`,
  },
);

export const coverControlRange = ({ house }: Play, wasApplied: boolean): number =>
  wasApplied ? house.apply('coverControlRange') : house.peek('coverControlRange');

/** -2 AS for light cover and -4 for heavy. */
export function coverPenalty(live: LiveAttack): Bonus | undefined {
  const { cover, phrase } = takeCover(live.play, live, { cover: 'cover', control: 'cover-control' });
  return cover === 'none' || live.play.abilities.waives('cover', live.scene)
    ? undefined
    : { rule: 'cover', as: COVER[cover], phrase };
}

/** Cover that the players declared against a blow or a spray is listed at 0, to show why it changes nothing. */
export function coverThatDoesNotCount({ weapon, measured }: LiveAttack): Modifier[] {
  const { cover = 'none' } = measured ?? {};
  if (cover === 'none' || !(isMelee(weapon) || isSpray(weapon))) return [];
  const rule = isSpray(weapon) ? 'spray' : 'melee';
  return [{ rule, value: 0, phrase: say.coverIsIdle(coverPhrase(cover, []), rule) }];
}
