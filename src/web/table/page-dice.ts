/** The page draws the Table's dice, so that asking again, or in the other language, never rolls again. */

const WORDS = 2 ** 32;

export const freshSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

export function freshFace(die: number): number {
  const [word = 0] = crypto.getRandomValues(new Uint32Array(1));
  // The last few words would favor the low faces.
  return word < WORDS - (WORDS % die) ? (word % die) + 1 : freshFace(die);
}
