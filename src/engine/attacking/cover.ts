/** Which cover counts against a shot, and what a ruling says of it. What it costs the shot is each game's own. */
import type { Game, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Cover } from '../schemas/board.ts';
import { english, russian } from '../sentences/grammar.ts';
import { type Name, sentences } from '../sentences/phrase.ts';
import { type CoverFound, coverBetween } from '../table/cover.ts';
import type { LineOfFire } from './line-of-fire.ts';

const COVER = {
  en: { none: 'no cover', light: 'light cover', heavy: 'heavy cover' },
  ru: { none: 'без укрытия', light: 'лёгкое укрытие', heavy: 'серьёзное укрытие' },
};

const say = sentences(
  'common',
  {
    cover: (cover: Cover, pieces: Name[]) => `${COVER.en[cover]}${english.aside(english.listOf(pieces))}`,
    coverBetween: (piece: Name, cover: Cover) => `${piece} lies between them and gives ${COVER.en[cover]}`,
    ignoresCover: (who: Name, pieces: Name[]) =>
      `${who} stands close enough to ${english.listOf(pieces)} to ignore that cover`,
  },
  {
    cover: (cover, pieces) => `${COVER.ru[cover]}${russian.aside(russian.listOf(pieces))}`,
    coverBetween: (piece, cover) => `${piece} находится между ними и даёт ${COVER.ru[cover]}`,
    ignoresCover: (who, pieces) => `${who} стоит рядом с укрытием и не учитывает его: ${russian.listOf(pieces)}`,
  },
);

export const coverPhrase = say.cover;

/** The cover against a shot, with no step. */
export const coverOf = <G extends Game>(play: Play<G>, line: LineOfFire<G>): Cover =>
  line.measured?.cover ?? findCover(play, line).best?.cover ?? 'none';

export function findCover<G extends Game>(play: Play<G>, { attacker, mark }: LineOfFire<G>): CoverFound {
  const { actions } = play.ruleset;
  const depth = play.house.peek('terrainDepth');
  const found = coverBetween(play.table, attacker, mark, actions.coverControlRange(play, false), depth);
  if (found.tooDeep.length > 0) play.house.apply('terrainDepth');
  if (found.controlled.length > 0) actions.coverControlRange(play, true);
  return found;
}

/** The cover that counts against a shot, with a step for it and for any that the shooter ignores. */
export function takeCover<G extends Game>(
  play: Play<G>,
  line: LineOfFire<G>,
  rules: Record<'cover' | 'control', RuleId<G>>,
) {
  const declared = line.measured?.cover;
  if (declared) return { cover: declared, phrase: say.cover(declared, []) };
  const { best, controlled } = findCover(play, line);
  const model = line.attacker.id;
  if (controlled.length > 0) {
    const phrase = say.ignoresCover(line.attacker, controlled);
    play.logFinding({
      type: 'cover',
      rule: rules.control,
      phrase,
      model,
      cover: 'none',
      terrain: controlled.map(({ id }) => id),
    });
  }
  const cover: Cover = best?.cover ?? 'none';
  if (best) {
    const phrase = say.coverBetween(best, cover);
    play.logFinding({ type: 'cover', rule: rules.cover, phrase, model, cover, terrain: [best.id] });
  }
  return { cover, phrase: say.cover(cover, best ? [best] : []) };
}
