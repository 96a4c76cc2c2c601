export const MEBIBYTE = 1024 * 1024;

/** Bounds on a stored game, far above any real one. */
export const GAME_LIMITS = {
  /** Past either of these, a game takes only what ends it. */
  events: 10_000,
  bytes: 64 * MEBIBYTE,
  /** Further room in which the sides may agree a result; the judge has as much again. */
  closingEvents: 50,
  closingBytes: 12 * MEBIBYTE,
  /** A full game, with its last event, its closing events and its board. */
  exportBytes: 96 * MEBIBYTE,
  /** What a page of a list holds, as it is stored, unless its first item alone is more. */
  pageBytes: 2 * MEBIBYTE,
  noteLength: 2000,
  labelLength: 120,
  refLength: 200,
  nonceLength: 256,
  diceInRoll: 100,
  patchOperations: 500,
  tokens: 200,
  /** Open on one server. */
  streams: 2000,
  streamsOfCredential: 200,
} as const;
