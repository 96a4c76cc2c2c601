/** Random valid definitions, drawn from a ruleset's vocabulary, so that a new word is tested once it exists. */
import { ALTERATIONS, DURATIONS, PERIODS, PLACES, ROLES } from '../../src/engine/abilities/language/definition.ts';
import { readAbilities } from '../../src/engine/abilities/reading/set-up.ts';
import { InputError } from '../../src/input/input-error.ts';
import { randomBoard, sample } from './random.ts';

const IDS = ['alpha', 'beta', 'gamma', 'delta'];
const KEYWORDS = ['Mutant', 'Pack', 'magic'];
const OWN_WORDS = [...KEYWORDS, 'm0', 'm1', 't0', 'a', 'alpha'];
const DEEPEST = 3;

const defined = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));

/** `at` says what is on hand, which only steers the draw: the engine's own check decides what is valid. */
function drawerOf(random, { language: { vocabulary, library } }, ids, wanted) {
  const { between, pick, chance } = random;
  const maybe = (percent, draw) => (chance(percent) ? draw() : undefined);
  const some = (most, draw) => Array.from({ length: between(1, most) }, draw);
  const keyOf = (table) => pick(Object.keys(table));
  const below = (at, ...more) => ({ has: [...at.has, ...more], depth: at.depth + 1 });
  const builtIn = (field) =>
    library.entries.flatMap(({ definition }) => (definition[field] && !definition.takes ? definition.id : []));
  const [abilities, counters] = [builtIn('clauses'), [...builtIn('counter'), ...library.marks]];

  const needOf = ({ needs, example }) => (typeof needs === 'function' ? needs(example) : needs);
  const preferring = (percent, few, all) => pick(few.length > 0 && chance(percent) ? few : all);

  /** A word that needs something of its moment has few chances, and so is preferred where it fits. */
  function wordOf(kind, at) {
    const table = vocabulary[kind];
    const fitting = Object.keys(table).filter((name) => [undefined, ...at.has].includes(needOf(table[name])));
    const preferred = chance(60) ? (name) => wanted[kind].includes(name) : (name) => needOf(table[name]);
    return preferring(60, fitting.filter(preferred), fitting);
  }

  const needs = ['verbs', 'facts', 'quantities'].flatMap((kind) =>
    wanted[kind].map((name) => needOf(vocabulary[kind][name])),
  );
  const moments = Object.keys(vocabulary.moments);
  const giving = (need) => moments.filter((name) => vocabulary.moments[name].gives.includes(need));
  const moment = () => preferring(50, chance(50) ? wanted.moments : giving(pick(needs)), moments);

  const role = (at) =>
    pick(
      ['self', 'subject', ...ROLES.filter((each) => at.has.includes(each)), 'giver'].slice(
        0,
        chance(15) ? undefined : -1,
      ),
    );
  const ability = () => pick(chance(70) ? ids : abilities);
  const counter = () => pick(chance(65) ? ids : counters);

  function amount(at) {
    if (at.depth > DEEPEST || chance(60)) return chance(85) ? between(1, 4) : pick([0, -1, -3, 0.5, 2.5, 12, 40]);
    if (at.has.includes('$x') && chance(30)) return '$x';
    const inner = below(at);
    const source = pick([
      ...Array(4).fill(() => {
        const the = wordOf('quantities', at);
        return { the, of: vocabulary.quantities[the].topic ? undefined : role(at) };
      }),
      () => ({ stat: pick(vocabulary.stats), of: role(at) }),
      () => ({ counters: counter(), of: role(at) }),
      () => ({ pool: counter() }),
      () => ({ models: filter(inner) }),
      () => ({ sum: some(2, () => amount(inner)) }),
    ]);
    const terms = ['times', 'plus', 'atLeast', 'atMost'].map((name) => [name, maybe(15, () => amount(inner))]);
    return defined({
      ...source(),
      ...Object.fromEntries(terms),
      dividedBy: maybe(20, () => between(2, 4)),
      if: maybe(10, () => condition(inner)),
    });
  }

  const bounds = (at) => ({ [pick(['atLeast', 'atMost'])]: amount(below(at)) });

  function fact(at) {
    if (chance(20)) return { [wordOf('quantities', at)]: bounds(at) };
    const name = wordOf('facts', at);
    const { takes, isRelative, example } = vocabulary.facts[name];
    const value = takes.properties ? example : field(takes, below(at));
    return defined({ [name]: value, of: isRelative ? maybe(30, () => role(at)) : undefined });
  }

  function condition(at) {
    if (at.depth > DEEPEST || chance(45)) return fact(at);
    const inner = below(at, 'it');
    return pick([
      () => ({ not: condition(inner) }),
      () => ({ any: [condition(inner), { not: fact(inner) }] }),
      () => ({ any: [fact(inner), { within: 12 }] }),
      () => ({ all: some(2, () => condition(inner)) }),
      () => ({ some: filter(inner) }),
      () => ({ [role(at)]: condition(inner) }),
    ])();
  }

  /** Mostly one that some model fits. */
  const filter = (at) =>
    chance(30)
      ? condition(below(at, 'it'))
      : pick([{ side: 'enemy' }, { side: 'friend' }, { another: true }, { within: between(0, 12) }, { place: PLACES }]);

  const whom = (at) =>
    chance(70)
      ? role(at)
      : defined({ where: filter(at), nearest: maybe(40, () => amount(at)), choose: maybe(30, () => amount(at)) });

  function effect(at) {
    const type = at.depth > DEEPEST ? 'wound' : chance(15) ? pick(['wound', 'gain']) : wordOf('verbs', at);
    const { fields, isImpersonal, gives = [], example } = vocabulary.verbs[type];
    const inner = below(at, ...gives, ...(isImpersonal ? [] : ['it']));
    const given = Object.entries(fields).filter(
      ([name, schema]) => !schema['~optional'] || chance(name in example ? 75 : 35),
    );
    const values = given.map(([name, schema]) => [
      name,
      name === 'card' ? card(example.card) : field(schema, inner, name),
    ]);
    const to = isImpersonal || (at.has.includes('it') && chance(60)) ? undefined : whom(at);
    return defined({ type, to, ...Object.fromEntries(values) });
  }

  const card = (plain) => defined({ ...plain, abilities: maybe(60, () => [ability()]) });
  const effects = (at) => some(at.depth > 0 ? 2 : 3, () => effect(at));

  function field(schema, at, name) {
    const parts = {
      amount,
      amounts: () => some(2, () => amount(at)),
      bounds,
      comparison: () => ({ amount: amount(at), ...bounds(at) }),
      condition,
      filter,
      effects,
      clauses: () => [clause(at)],
      options: () => ['this', 'that'].map((id) => ({ id, do: effects(at) })),
      role,
      moment: () => keyOf(vocabulary.moments),
      deed: () => keyOf(vocabulary.deeds),
      stat: () => pick(vocabulary.stats),
      ability,
      counter,
      abilities: ability,
      counters: counter,
      pool: counter,
    };
    if (schema.part) return parts[schema.part](at);
    if (schema.anyOf) return field(schema.anyOf[0], at, name);
    if (name === 'from') return schema.type === 'string' ? pick(['PW 4x2', 'AG #1', 'nothing']) : between(1, 10);
    return schema.type === 'string' && !schema.enum ? pick(OWN_WORDS) : sample(random, schema, {}, name);
  }

  function usable(at) {
    const prices = {
      ap: () => (chance(70) ? 1 : amount(at)),
      health: () => amount(at),
      counters: () => ({ [counter()]: 1 }),
      pool: () => ({ [pick(ids)]: 1 }),
      extra: () => ({ of: pick(['ap', 'health', pick(ids)]), most: between(1, 2) }),
    };
    const cost = maybe(25, () =>
      Object.fromEntries(some(2, () => keyOf(prices)).map((name) => [name, prices[name]()])),
    );
    const limit = maybe(30, () =>
      defined({ per: pick(PERIODS), times: maybe(30, () => amount(at)), key: maybe(20, () => 'shared') }),
    );
    return [{ if: maybe(35, () => condition(below(at, 'it'))), cost, limit }, cost?.extra ? ['extra'] : []];
  }

  function standing(outer) {
    const withTerm = (table, shape) => () => {
      const name = keyOf(table);
      const at = { ...outer, has: [...outer.has, 'it', ...(table[name].gives ?? [])] };
      return [shape(name, at), at];
    };
    const naming = (way, name) => () => [{ [way]: [name()] }, outer];
    const [what, at] = pick([
      ...Array(6).fill(
        withTerm(vocabulary.numbers, (name, at) => ({
          [chance(50) ? 'change' : pick(ALTERATIONS)]: { [name]: amount(at) },
        })),
      ),
      withTerm(vocabulary.deeds, (name) => ({ forbid: [name] })),
      withTerm(vocabulary.waivers, (name) => ({ waive: [name] })),
      ...['grant', 'suppress'].map((way) => naming(way, ability)),
      naming('disown', () => pick(KEYWORDS)),
      ...['immune', 'ignore'].map((way) => naming(way, counter)),
    ])();
    return {
      type: 'standing',
      for: maybe(45, () => (chance(25) ? pick(['attacker', 'target']) : filter(at))),
      while: maybe(50, () => condition(at)),
      stacks: maybe(20, () => true),
      ...what,
    };
  }

  /** Its id is its moment, by which a test knows that it has acted. */
  function trigger(outer) {
    const on = moment();
    const at = { ...outer, has: [...outer.has, ...vocabulary.moments[on].gives] };
    const [terms, paid] = usable(at);
    const picks = maybe(12, () => filter(at));
    return {
      type: 'trigger',
      ...(chance(85) ? { id: on, on } : { on: [on, keyOf(vocabulary.moments)] }),
      for: maybe(35, () => filter(at)),
      from: maybe(15, () => PLACES),
      optional: maybe(20, () => true),
      stacks: maybe(10, () => false),
      pick: picks,
      ...terms,
      do: effects({ ...at, has: [...at.has, ...paid, ...(picks ? ['picked'] : [])] }),
    };
  }

  function action(outer) {
    const as = maybe(35, () => keyOf(vocabulary.playedAs));
    const target = maybe(as ? 15 : 60, () => filter(outer));
    const gives = [...(vocabulary.playedAs[as]?.gives ?? []), ...(target ? ['target'] : [])];
    const at = { ...outer, has: [...outer.has, 'action', ...gives] };
    const [terms, paid] = usable(at);
    return {
      type: 'action',
      id: maybe(50, () => pick(['first', 'second'])),
      as,
      target,
      ...terms,
      clauses: maybe(as ? 80 : 15, () => some(2, () => clause(below(outer)))),
      do: maybe(as ? 50 : 100, () => effects({ ...at, has: [...at.has, ...paid] })),
    };
  }

  function clause({ has, depth }) {
    const kind = depth > DEEPEST ? standing : pick([standing, standing, trigger, trigger, trigger, trigger, action]);
    return defined(kind({ has: has.filter((each) => each === '$x'), depth }));
  }

  return clause;
}

function isAccepted({ language }, board) {
  try {
    readAbilities(language, board);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Definitions that name each other. Each has a counter. */
export function randomDefinitions(random, ruleset, wanted) {
  const { between, pick, chance } = random;
  const clause = drawerOf(random, ruleset, IDS, wanted);
  const blanks = IDS.map((id) => ({ id, clauses: [], counter: {} }));
  return IDS.map((id, index) => {
    const takes = chance(20) ? [{ type: 'number', default: between(0, 3) }] : undefined;
    const fits = (clauses) =>
      isAccepted(ruleset, { models: [], definitions: blanks.with(index, { ...blanks[index], takes, clauses }) });
    function clausesOf(count, has) {
      const clauses = [];
      while (clauses.length < count) {
        const next = clause({ has, depth: 0 });
        if (fits([...clauses, next])) clauses.push(next);
      }
      return clauses;
    }
    return defined({
      id,
      name: chance(30) ? { en: `The ${id}`, ru: `Дар ${id}` } : undefined,
      keywords: chance(40) ? [pick(KEYWORDS)] : undefined,
      takes,
      clauses: clausesOf(between(1, 4), takes ? ['$x'] : []),
      counter: defined({
        most: chance(60) ? between(1, 3) : undefined,
        lasts: chance(50) ? pick(DURATIONS) : undefined,
        clauses: chance(50) ? clausesOf(between(1, 2), []) : undefined,
      }),
      atNoHealth: chance(5) ? [id] : undefined,
    });
  });
}

/** A board whose models, and some of whose weapons, print random definitions. The `wanted` words come up more often. */
export function boardWithAbilities(random, ruleset, wanted) {
  const { between, pick, chance } = random;
  const board = {
    ...randomBoard(random, ruleset, between(2, 4)),
    definitions: randomDefinitions(random, ruleset, wanted),
  };
  for (const [index, model] of board.models.entries()) {
    model.abilities = [...(model.abilities ?? []), ...IDS.filter(() => chance(55))];
    if (chance(40)) model.state = { counters: { [pick(IDS)]: 1 } };
    if (index > 1 && chance(25)) for (const axis of ['x', 'y']) delete model[axis];
    for (const weapon of model.weapons ?? []) {
      const { abilities = [] } = weapon;
      weapon.abilities = chance(25) ? [...abilities, pick(IDS)] : abilities;
      if (weapon.abilities !== abilities && !isAccepted(ruleset, board)) weapon.abilities = abilities;
    }
  }
  return board;
}

/**
 * Every model has one verb, as its example gives it, at several moments, and asks a few facts whose answers stop nothing.
 * This is what takes a model away, or changes it, in the middle of each rule.
 */
export function boardWithOneVerb(random, ruleset, type) {
  const { pick, chance, between } = random;
  const { verbs, moments, facts } = ruleset.language.vocabulary;
  const { example, isImpersonal } = verbs[type];
  const definitionsWith = (clauses) => [{ id: 'marked', clauses, counter: {} }];
  const clauses = [];
  while (clauses.length < 5) {
    const to = pick(['self', 'other', 'other', 'target', { where: { another: true }, nearest: 1 }]);
    const clause = defined({
      type: 'trigger',
      on: pick(Object.keys(moments).filter((name) => moments[name].gives.length > 0 || chance(25))),
      for: type === 'opportunity' || chance(15) ? { side: 'enemy' } : undefined,
      limit: { per: pick(['action', 'round']) },
      do: [defined({ type, ...example, to: isImpersonal ? undefined : to })],
    });
    if (isAccepted(ruleset, { models: [], definitions: definitionsWith([clause]) }))
      clauses.push({ ...clause, id: clause.on });
  }
  for (const clause of clauses) {
    const { gives } = moments[clause.on];
    const askable = Object.entries(facts).filter(([, { needs }]) => needs === undefined || gives.includes(needs));
    const asked = [pick(askable), pick(askable)].map(([name, fact]) => ({ not: { [name]: fact.example } }));
    const asking = { ...clause, if: { any: [...asked, {}] } };
    if (isAccepted(ruleset, { models: [], definitions: definitionsWith([asking]) })) clause.if = asking.if;
  }
  const board = randomBoard(random, ruleset, between(3, 5));
  for (const model of board.models) model.abilities = [...(model.abilities ?? []), 'marked'];
  return { ...board, definitions: definitionsWith(clauses) };
}
