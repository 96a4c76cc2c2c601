/** The verbs of counters: a model's, and those in its side's pool. */
import { notBeside } from '../../../input/details.ts';
import { line, optional } from '../../../input/vocabulary.ts';
import type { Game } from '../../game.ts';
import { LIMITS } from '../../schemas/limits.ts';
import type { Amount } from '../language/definition.ts';
import { optionalPart, part } from '../language/parts.ts';
import { type Doing, wordsFor } from '../language/vocabulary.ts';
import { nameKey } from '../reading/printed.ts';
import {
  changePool,
  clearCounters,
  gainCounters,
  heldOf,
  poolOf,
  roomFor,
  titleOfCounter,
} from '../running/counters.ts';
import { amountOf, countOf } from '../running/evaluate.ts';
import { say } from '../sentences.ts';

const { verb } = wordsFor<Game>();

const ITS_OWN = "The ability's own by default.";
const counter = optionalPart('counter', ITS_OWN);

const idIn = ({ play, reading }: Doing<Game>, name: string | undefined) =>
  name === undefined ? reading.ability.id : play.table.abilities.idOf(name);

/** The counters that a model holds whose definitions have a keyword. */
const heldOfKind = ({ play, model }: Doing<Game>, keyword: string) =>
  Object.keys(play.table.model(model.id).state.counters ?? {})
    .filter((id) =>
      play.table.abilities.counter(id)?.ability.keywords?.some((each) => nameKey(each) === nameKey(keyword)),
    )
    .filter((id) => heldOf(play, play.table.model(model.id), id) > 0)
    .sort();

/** The bearer says which go, unless all of them do. */
function clearKind(doing: Doing<Game>, keyword: string, amount: Amount | undefined): void {
  const { play, reading, model } = doing;
  const holder = () => play.table.model(model.id);
  const most = amount === undefined ? LIMITS.count : countOf(play, reading, amount);
  const total = heldOfKind(doing, keyword).reduce((sum, id) => sum + heldOf(play, holder(), id), 0);
  if (total <= most) for (const id of heldOfKind(doing, keyword)) clearCounters(play, holder(), id);
  for (let taken = 0; total > most && taken < most; taken++) {
    const [first, ...others] = heldOfKind(doing, keyword).map((id) => ({ id, phrase: titleOfCounter(play, id) }));
    if (!first) return;
    const bearer = play.table.model(reading.self);
    const question = { kind: `${reading.ability.id}-counter`, rule: reading.ability.rule, model: bearer, exact: true };
    const { id } = play.choose({ ...question, phrase: say.whichCounter(bearer, model), options: [first, ...others] });
    clearCounters(play, holder(), id, 1);
  }
}

export const counters = {
  gain: verb({
    about: {
      en: 'It gains counters, up to their `most`, unless it is immune.',
      ru: 'Получатель получает жетоны, не больше их `most`, если не защищён от них.',
    },
    fields: { counter, amount: optionalPart('amount', '1 by default.') },
    example: { counter: 'marked' },
    touches: 'models',
    reachesReserves: true,
    wouldAct: ({ counter: name }, doing) =>
      roomFor(doing.play, doing.model, idIn(doing, name)) > 0 &&
      !doing.play.abilities.immunity(doing.model, idIn(doing, name), doing.reading.self),
    perform: ({ counter: name, amount = 1 }, doing) =>
      gainCounters(
        doing.play,
        doing.model,
        idIn(doing, name),
        countOf(doing.play, doing.reading, amount),
        doing.reading.self,
      ),
    says: {
      en: ({ counter: name, amount = 1 }, say, who) =>
        `${who} gains ${name && say.mark(name) ? say.name(name) : say.words.tokens(say.said(amount), say.name(name))}`,
      ru: ({ counter: name, amount = 1 }, say, who) =>
        `${who} получает ${name && say.mark(name) ? `состояние ${say.name(name)}` : say.words.tokens(say.said(amount), say.name(name))}`,
    },
  }),
  clear: verb({
    about: {
      en: 'It loses counters of one name, or of any name whose definition has the `keyword`.',
      ru: 'Получатель теряет жетоны с одним именем или любые, в чьём определении есть `keyword`.',
    },
    fields: {
      counter,
      keyword: optional(line(LIMITS.idLength)),
      amount: optionalPart('amount', 'All of them by default.'),
    },
    example: { counter: 'marked', amount: 1 },
    touches: 'models',
    reachesReserves: true,
    fault: (effect) => (effect.counter && effect.keyword ? ['keyword', notBeside('counter')] : undefined),
    wouldAct: ({ counter: name, keyword }, doing) =>
      keyword ? heldOfKind(doing, keyword).length > 0 : heldOf(doing.play, doing.model, idIn(doing, name)) > 0,
    perform({ counter: name, keyword, amount }, doing) {
      const { play, reading, model } = doing;
      if (keyword) clearKind(doing, keyword, amount);
      else
        clearCounters(
          play,
          model,
          idIn(doing, name),
          amount === undefined ? undefined : countOf(play, reading, amount),
        );
    },
    says: {
      en({ counter: name, keyword, amount }, say, who) {
        if (name && say.mark(name)) return `${who} loses ${say.name(name)}`;
        const kind = keyword ? say.anyWord(keyword) : say.name(name);
        return `${who} loses ${amount === undefined ? `all its ${kind} counters` : say.words.tokens(say.said(amount), kind)}`;
      },
      ru({ counter: name, keyword, amount }, say, who) {
        if (name && say.mark(name)) return `${who} теряет состояние ${say.name(name)}`;
        const kind = keyword ? `с ключевым словом ${say.anyWord(keyword)}` : say.name(name);
        return `${who} теряет ${amount === undefined ? `все жетоны ${kind}` : say.words.tokens(say.said(amount), kind)}`;
      },
    },
  }),
  pool: verb({
    about: {
      en: "The bearer's side gains counters, or loses them if the amount is negative.",
      ru: 'Сторона владельца получает жетоны или теряет их, если количество отрицательное.',
    },
    fields: { counter: optionalPart('pool', ITS_OWN), amount: part('amount') },
    example: { counter: 'marked', amount: 1 },
    isImpersonal: true,
    wouldAct: ({ counter: name, amount }, doing) =>
      amountOf(doing.play, doing.reading, amount) >= 1 || poolOf(doing.play, doing.model.side, idIn(doing, name)) > 0,
    perform: ({ counter: name, amount }, doing) =>
      changePool(
        doing.play,
        doing.model.side,
        idIn(doing, name),
        Math.trunc(amountOf(doing.play, doing.reading, amount)),
      ),
    says: {
      en: ({ counter: name, amount }, say) =>
        `the pool of ${say.name(name)} counters of ${say.role('self', 'genitive')} side changes by ${say.signed(amount)}`,
      ru: ({ counter: name, amount }, say) =>
        `запас жетонов ${say.name(name)} у стороны ${say.role('self', 'genitive')} меняется на ${say.signed(amount)}`,
    },
  }),
};
