/** Small definitions that ask for as much work as they can. */
const stats = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 1000 };
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const nested = (depth, wrap, core) => many(depth, () => 0).reduce(wrap, core);
const letters = (index) =>
  index.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)));

/** `m0` strikes `m1`, in a crowd where each model prints every definition. */
function crowd(size, definitions, printed = () => definitions.map(({ id }) => id)) {
  const models = many(size, (index) => ({
    id: `m${index}`,
    side: index % 2 ? 'blue' : 'red',
    x: 2 + (index % 20),
    y: 2 + Math.floor(index / 20),
    base: 25.4,
    stats,
    weapons: [{ id: 'sword', as: 6, pw: 4 }],
    abilities: printed(index),
  }));
  return {
    board: { models, definitions },
    action: { type: 'attack', actor: 'm0', target: 'm1' },
    dice: { seed: 'a' },
    assumeDefaults: true,
  };
}

const of = (...clauses) => [{ id: 'costly', clauses }];
const several = (count, clause) =>
  many(count, (index) => ({ id: `costly-${letters(index)}`, clauses: many(16, () => clause) }));
const aura = (fields) => ({ type: 'standing', for: {}, ...fields });
const atOnce = (...effects) => ({ type: 'trigger', on: 'declares', do: effects });
const everyone = { where: {} };
const nothing = { type: 'clear', to: 'self', counter: 'bleed' };
const thousands = (effect) => nested(3, (inner) => ({ type: 'repeat', times: 1000, do: [inner] }), effect);
const overAll = (condition) => nested(4, (inner) => ({ some: inner }), condition);
const words = many(32, (index) => `${'Some-Long Word '.repeat(6)}${index}`);
const whenever = (condition) => of({ type: 'standing', while: overAll(condition), change: { as: 1 } });

export const COSTLY = {
  'auras that read the auras of all': () =>
    crowd(
      200,
      of(
        ...many(16, () =>
          aura({
            stacks: true,
            while: { some: { compare: { amount: { stat: 'df', of: 'it' }, atLeast: 999 } } },
            change: { df: 1 },
          }),
        ),
      ),
    ),
  'thousands of auras on one number': () => crowd(400, several(8, aura({ change: { as: 1 } }))),
  'auras that grant and suppress': () =>
    crowd(
      100,
      several(8, aura({ grant: many(32, () => 'Inspiring'), suppress: many(32, () => 'Stun') })).concat(
        of(aura({ change: { as: 1 } })),
      ),
    ),
  'thousands of triggers at one moment': () => crowd(400, several(32, { ...atOnce(nothing), for: {} })),
  'searches within searches': () => crowd(100, whenever({ engaged: true, keyword: 'none' })),
  'searches through long lists of words': () => crowd(100, whenever({ named: words })),
  'searches through long lists of counters': () => crowd(100, whenever({ has: many(32, () => 'B l e e d') })),
  'searches for an ability': () => crowd(100, whenever({ ability: many(32, () => 'Cause Panic') })),
  'counts within counts': () =>
    crowd(
      100,
      of(atOnce({ type: 'heal', to: 'self', amount: nested(3, (amount) => ({ models: { within: amount } }), 1) })),
    ),
  '`each` within `each`': () =>
    crowd(100, of(atOnce(nested(6, (inner) => ({ type: 'each', to: everyone, do: [inner] }), nothing)))),
  'an offer of `each` within `each`': () =>
    crowd(
      100,
      of({ ...atOnce(nested(6, (inner) => ({ type: 'each', to: everyone, do: [inner] }), nothing)), optional: true }),
    ),
  '`repeat` within `repeat`': () => crowd(2, of(atOnce(thousands(nothing)))),
  'effects put off without end': () => crowd(2, of(atOnce(thousands({ type: 'later', do: [nothing] })))),
  'rolls with much to do on a face that never comes': () =>
    crowd(
      2,
      of(
        atOnce(
          thousands({
            type: 'roll',
            do: [],
            else: many(16, () => ({ type: 'if', if: { named: words.slice(0, 8) }, do: [] })),
          }),
        ),
      ),
    ),
  'choices without end': () =>
    crowd(
      2,
      of(
        atOnce(
          thousands({
            type: 'choose',
            options: ['a', 'b'].map((id) => ({ id, do: [{ type: 'wound', to: 'self', amount: 0 }] })),
          }),
        ),
      ),
    ),
  'placings where there is no room': () =>
    crowd(400, of(atOnce(thousands({ type: 'place', to: 'self', within: 2, clearOfEnemies: 99 })))),
  'grants without end': () =>
    crowd(
      2,
      of(
        atOnce(
          thousands({
            type: 'grant',
            to: 'self',
            lasts: 'round',
            clauses: many(4, () => aura({ while: { named: words }, change: { as: 1 } })),
          }),
        ),
      ),
    ),
  'triggers that branch': () =>
    crowd(
      50,
      of(atOnce({ type: 'wound', to: 'self', amount: 1 }), {
        type: 'trigger',
        on: 'loses-health',
        do: [{ type: 'wound', to: everyone, amount: 1 }],
      }),
    ),
  'a long definition under thousands of parameters': () =>
    crowd(
      400,
      [
        {
          id: 'costly',
          takes: [{ type: 'keyword' }],
          clauses: many(16, () => ({
            type: 'standing',
            while: { any: many(16, () => ({ keyword: '$x', engaged: true })) },
            change: { mv: 1 },
          })),
        },
      ],
      (model) => many(32, (index) => `costly (${letters(model * 32 + index)})`),
    ),
  'an ability that grants itself under ever new names': () =>
    crowd(2, [
      {
        id: 'costly',
        takes: [{ type: 'keyword', default: 'a' }],
        clauses: [{ type: 'standing', grant: ['costly (a$x)', 'costly (b$x)'] }],
      },
    ]),
};
