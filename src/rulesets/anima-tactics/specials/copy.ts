/** One model takes on an ability from another's card. */
import { type Definition, listed, type Printed, type Role } from '../../../engine/abilities/language/definition.ts';
import { part } from '../../../engine/abilities/language/parts.ts';
import { type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite, titleFor } from '../../../engine/abilities/reading/ability.ts';
import { nameKey } from '../../../engine/abilities/reading/printed.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import { COST } from '../../../engine/play/work.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import { line, oneOrMore } from '../../../input/vocabulary.ts';
import type { AnimaTactics, Model } from '../game.ts';
import { MOST_SPECIALS } from '../schemas/model.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from './sentences.ts';

/** The keyword that tells a copy from a card's own abilities. */
const COPY = 'copy';

type Written = Special | Definition;

const isDefinition = (printed: Printed): printed is Definition => typeof printed !== 'string';
const isOwn = (each: Special | Printed) => typeof each === 'string' || !each.keywords?.includes(COPY);

const copyOf = <T extends Written>(written: T): T => ({
  ...written,
  keywords: [COPY, ...(written.keywords ?? []).filter((keyword) => keyword !== COPY)].slice(0, LIMITS.abilities),
});

/** A definition that is nothing but named actions is that many abilities. */
function takenApart(definition: Definition): Definition[] {
  const { clauses = [], keywords, counter, takes } = definition;
  const actions = clauses.flatMap((clause) =>
    clause.type === 'action' && clause.id && clause.name
      ? [{ id: clause.id, name: clause.name, keywords, clauses: [clause] }]
      : [],
  );
  return actions.length === clauses.length && !counter && !takes ? actions : [definition];
}

interface Copying {
  from: Role;
  keywords: string | readonly string[];
}

/** Each ability that could be copied, with the recipient's lists as they would then be. */
function copiesFor({ from, keywords }: Copying, { play, reading, model }: Doing<AnimaTactics>) {
  const source: Partial<Model> = play.abilities.modelIn(reading, from) ?? {};
  const own = { specials: (model.specials ?? []).filter(isOwn), abilities: (model.abilities ?? []).filter(isOwn) };
  const held = [...own.specials, ...own.abilities.filter(isDefinition)].map(({ id }) => id);
  const kinds = listed(keywords).map(nameKey);
  const fits = ({ id, keywords: printed = [] }: Written) => {
    play.table.work.spend(COST.clause + printed.length * COST.word);
    return !held.includes(id) && printed.some((kind) => kinds.includes(nameKey(kind)));
  };
  const specials = (source.specials ?? []).filter(fits);
  const definitions = (source.abilities ?? []).filter(isDefinition).flatMap(takenApart).filter(fits);
  const named = new Map([...definitions, ...specials].map(({ id, name = id }) => [id, titleFor(name)]));
  return [...named]
    .map(([id, phrase]) => ({
      id,
      phrase,
      card: {
        specials: [...own.specials, ...specials.filter((each) => each.id === id).map(copyOf)],
        abilities: [...own.abilities, ...definitions.filter((each) => each.id === id).map(copyOf)],
      },
    }))
    .filter(({ card }) => card.specials.length <= MOST_SPECIALS && card.abilities.length <= LIMITS.abilities);
}

export const copy = wordsFor<AnimaTactics>().verb({
  about: {
    en: 'The bearer may add to its card a special or definition of `from` that has one of the `keywords`. That replaces any earlier copy, and has the keyword `copy`.',
    ru: 'Владелец может добавить на карту получателя особую способность или определение модели `from` с одним из `keywords`. Копия заменяет прежнюю и получает ключевое слово `copy`.',
  },
  fields: { from: part('role'), keywords: oneOrMore(line(LIMITS.idLength), LIMITS.abilities) },
  example: { from: 'self', keywords: 'magic' },
  wouldAct: (effect, doing) => copiesFor(effect, doing).length > 0,
  perform(effect, doing) {
    const { play, reading, model } = doing;
    const { ability } = reading;
    const [first, ...others] = copiesFor(effect, doing);
    if (!first) return;
    const bearer = play.table.model(reading.self);
    const none = { id: 'decline', phrase: abilities.decline(), card: undefined };
    const { phrase, card } = play.choose<typeof first | typeof none>({
      kind: `${ability.id}-option`,
      rule: cite<AnimaTactics>(ability).rule,
      model: bearer,
      exact: true,
      phrase: say.whichToCopy(model),
      options: [first, ...others, none],
    });
    if (!card) return;
    play.runNow(play.abilities.effects(reading, [{ type: 'end-upkeep', keywords: [COPY] }]));
    play.table.rewrite(model.id, card);
    play.table.abilities.survey.noteCard(card);
    play.log({ type: 'modifier', ...cite<AnimaTactics>(ability), phrase: say.copies(model, phrase), model: model.id });
  },
  says: {
    en: ({ from, keywords }, say, who) =>
      `${who} may gain a copy of one ability of ${say.role(from)} with the keyword ${say.anyWord(keywords)}, in place of any earlier copy`,
    ru: ({ from, keywords }, say, who) =>
      `${who} может получить вместо прежней копии копию одной способности ${say.role(from, 'genitive')} с ключевым словом ${say.anyWord(keywords)}`,
  },
});
