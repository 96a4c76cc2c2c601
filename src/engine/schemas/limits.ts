/** Bounds on a request, far above any real game. */
export const LIMITS = {
  /** The JSON that abilities may grow a board to. It leaves room for an action in a request of 1 MiB. */
  boardBytes: 1_000_000,
  models: 400,
  sides: 16,
  terrain: 200,
  points: 64,
  zones: 32,
  objectives: 32,
  score: 1e9,
  idLength: 64,
  leftOutLength: 1000,
  nameLength: 120,
  reasonLength: 300,
  /** Stats, modifiers and amounts. */
  stat: 1000,
  /** Lengths, in inches. */
  length: 1000,
  cost: 100_000,
  rounds: 10_000,
  abilities: 32,
  effects: 16,
  /** Those that one model, or a board, brings. */
  cards: 32,
  /** Definitions on a board, and the bounds of one. */
  definitions: 200,
  abilityId: 48,
  clauses: 16,
  nesting: 16,
  definitionSize: 16_000,
  /** Triggers that set each other off. */
  triggerDepth: 12,
  modifiers: 100,
  counters: 64,
  /** Room for a word and two ids. */
  counterName: 160,
  /** The value of a counter. */
  count: 1_000_000,
  dice: 2000,
  choices: 1000,
  /** Requests in a batch. */
  batch: 1000,
} as const;
