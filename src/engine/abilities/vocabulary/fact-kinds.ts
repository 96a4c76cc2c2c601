/** The forms that most facts take, for the engine's and each game's own. */
import { closed, flag, line, oneOrMore, words } from '../../../input/vocabulary.ts';
import type { Game } from '../../game.ts';
import type { Play } from '../../play/play.ts';
import { COST } from '../../play/work.ts';
import { type OptionTable, optionFields } from '../../rulebook/house-options.ts';
import { LIMITS } from '../../schemas/limits.ts';
import type { Translated } from '../../sentences/phrase.ts';
import { listed, type OneOrMore } from '../language/definition.ts';
import { type Asking, type Fact, wordsFor } from '../language/vocabulary.ts';
import { nameKey } from '../reading/printed.ts';

const { fact } = wordsFor<Game>();

const touches = 'models';
export const OwnWords = oneOrMore(line(LIMITS.nameLength), LIMITS.abilities);

export function isAmong<G extends Game>(
  { table }: Play<G>,
  wanted: OneOrMore<string>,
  held: readonly (string | undefined)[] = [],
): boolean {
  const keyOf = (word = '') => {
    table.work.spend(COST.word + word.length);
    return nameKey(word);
  };
  const known = held.map(keyOf);
  return listed(wanted).some((word) => known.includes(keyOf(word)));
}

type About<G extends Game> = Pick<Fact<G>, 'about' | 'topic' | 'needs' | 'touches' | 'needsRoll'>;

/** What a fact about the attack itself declares. */
export const ofAttack = { topic: 'attack', needs: 'attack', touches: 'models' } as const;

/** A fact that is true or false. */
export const flagFact = <G extends Game>(about: About<G>, says: Translated, is: (asking: Asking<G>) => boolean) =>
  wordsFor<G>().fact({
    ...about,
    takes: flag(),
    example: true,
    holds: (value, asking) => is(asking) === value,
    says: { en: () => says.en, ru: () => says.ru },
  });

/** A fact that is one or more of a few fixed words. `verb` goes before them. */
export function wordFact<G extends Game, const W extends string>(
  about: About<G>,
  verb: Translated,
  table: Readonly<Record<W, Translated>>,
  is: (word: W, asking: Asking<G>) => boolean,
) {
  const all = Object.keys(table) as W[];
  return wordsFor<G>().fact({
    ...about,
    takes: oneOrMore(words(all), all.length),
    example: all[0] as W,
    holds: (value, asking) => listed(value).some((word) => is(word, asking)),
    says: {
      en: (value, say) => `${verb.en} ${say.anyOf(value, table)}`,
      ru: (value, say) => `${verb.ru} ${say.anyOf(value, table)}`,
    },
  });
}

export const IS = { en: 'is', ru: '—' };

/** The types of a game's actions and reactions. */
export const actionFact = <const W extends string>(table: Readonly<Record<W, Translated>>) =>
  wordFact<Game, W | 'use' | 'reaction'>(
    {
      about: {
        en: 'The type of the action under way. A charge is not an `attack` action.',
        ru: 'Тип текущего действия. Нападение — не действие `attack`.',
      },
      topic: 'action',
      needs: 'action',
      touches,
    },
    IS,
    {
      ...table,
      use: { en: 'the use of an ability', ru: 'применение способности' },
      reaction: { en: "an ability's reaction", ru: 'реакция способности' },
    },
    (word, { reading }) => reading.action === word,
  );

/** What a game's rolls are for. */
export const rollFact = <const W extends string>(table: Readonly<Record<W, Translated>>) =>
  wordFact<Game, W>(
    { about: { en: 'What the roll is for.', ru: 'Для чего делается бросок.' }, topic: 'roll', needs: 'roll', touches },
    IS,
    table,
    (word, { reading }) => reading.roll === word,
  );

const settings = (options: object) => Object.entries(options).map((entry) => entry.join('='));

/** A ruling lists the option if another value would have decided otherwise. */
export const optionFact = <T extends OptionTable>(options: T, example: Partial<Record<keyof T, string | boolean>>) =>
  fact({
    about: {
      en: 'House options have these values. Put it last, so that a ruling lists an option only where it decided.',
      ru: 'Домашние настройки имеют эти значения. Ставьте его последним, чтобы решение называло настройку, только когда она повлияла.',
    },
    takes: closed(optionFields(options), { minProperties: 1 }),
    example: example as never,
    topic: 'game',
    touches,
    holds: (wanted, { play }) =>
      Object.entries(wanted).every(([name, value]) => play.house.weigh(name as never, (chosen) => chosen === value)),
    says: {
      en: (wanted) => `is played with the house option ${settings(wanted).join(' and ')}`,
      ru: (wanted) => `идёт с настройкой ${settings(wanted).join(' и ')}`,
    },
  });
