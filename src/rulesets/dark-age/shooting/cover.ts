/** Cover: what the rulebook says, its option, and what it takes from a shot. The engine finds the piece. */

import { seenBy } from '../../../engine/abilities/running/scene.ts';
import { coverOf, coverPhrase, takeCover } from '../../../engine/attacking/cover.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { numberOption } from '../../../engine/rulebook/house-options.ts';
import { COVERS, type Cover, inches } from '../../../engine/schemas/board.ts';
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
  coverControlRange: numberOption('cover-control', 1, inches(), {
    title: { en: 'Range of cover control', ru: 'Дальность контроля укрытия' },
    text: {
      en: 'How many inches from a piece a shooter may be, to control it.',
      ru: 'В скольких дюймах от укрытия стрелок его контролирует.',
    },
  }),
};

const say = sentences(
  'dark-age',
  {
    coverBy: (cover: Words, ability: Words) => `${cover} (${ability})`,
    coverIsIdle: (cover: Words, attack: 'melee' | 'spray') =>
      `${cover} does not count ${attack === 'melee' ? 'in melee' : 'against a spray or stream'}`,
  },
  {
    coverBy: (cover, ability) => `${cover} (${ability})`,
    coverIsIdle: (cover, attack) =>
      `${cover} не действует ${attack === 'melee' ? 'в рукопашной' : 'против спрея и струи'}`,
  },
);

export const coverControlRange = ({ house }: Play, wasApplied: boolean): number =>
  wasApplied ? house.apply('coverControlRange') : house.peek('coverControlRange');

/** The cover as the target's abilities make it, and the one that last changed it. */
function regraded({ play, scene, target }: LiveAttack, found: Cover) {
  const grade = COVERS.indexOf(found);
  const changes = target ? play.abilities.changes('cover', seenBy(scene, target.id), grade) : [];
  const cover = COVERS[Math.max(0, grade + sumOf(changes))] ?? 'heavy';
  return { cover, by: cover === found ? undefined : changes.at(-1) };
}

export const coverAgainst = (live: LiveAttack): Cover => regraded(live, coverOf(live.play, live)).cover;

/** -2 AS for light cover and -4 for heavy. */
export function coverPenalty(live: LiveAttack): Bonus | undefined {
  const found = takeCover(live.play, live, { cover: 'cover', control: 'cover-control' });
  const { cover, by } = regraded(live, found.cover);
  if (cover === 'none' || live.play.abilities.waives('cover', live.scene)) return undefined;
  const phrase = by ? say.coverBy(coverPhrase(cover, []), by.phrase) : found.phrase;
  return { rule: by?.rule ?? 'cover', as: COVER[cover], phrase };
}

/** Cover that the players declared against a blow or a spray is listed at 0, to show why it changes nothing. */
export function coverThatDoesNotCount({ weapon, measured }: LiveAttack): Modifier[] {
  const { cover = 'none' } = measured ?? {};
  if (cover === 'none' || !(isMelee(weapon) || isSpray(weapon))) return [];
  const rule = isSpray(weapon) ? 'spray' : 'melee';
  return [{ rule, value: 0, phrase: say.coverIsIdle(coverPhrase(cover, []), rule) }];
}
