import { withReading } from '../../../src/rulesets/anima-tactics/cards/card.ts';
import { playable } from '../../../src/rulesets/anima-tactics/cards/playable.ts';
import { readAbility } from '../../../src/rulesets/anima-tactics/cards/read.ts';
import { together } from '../../../src/rulesets/anima-tactics/cards/reading.ts';

/** The card with its printed abilities. `others` are the cards that came with it, for summons and second forms. */
export function withAbilities(card, printed, others = []) {
  const context = { character: card.name ?? '', card, others, titles: printed.map(({ title }) => title) };
  return playable(withReading(card, together(printed.map((profile) => readAbility(profile, context)))));
}

const character = 'Orla Thistlewood';

export const read = (title, text, titles = []) => readAbility({ title, text }, { character, titles });

/** The model, as Orla, with abilities given as `{title: text}`. */
export const printing = (model, abilities) =>
  withAbilities(
    { ...model, name: character },
    Object.entries(abilities).map(([title, text]) => ({ title, text })),
  );
