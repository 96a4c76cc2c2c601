import { sha256 } from '@noble/hashes/sha2.js';
import type { DiceSource } from './dice.ts';

const WORDS = 2 ** 32;
const NO_BYTES: Uint8Array = new Uint8Array(0);
const encoder = new TextEncoder();

/** The face that a 32-bit word gives, unless it lies in the uneven top of the range and must be skipped. */
export const faceOfWord = (word: number, die: number): number | undefined =>
  word < WORDS - (WORDS % die) ? (word % die) + 1 : undefined;

/**
 * The faces of a seed, the same in every release. Block n is the SHA-256 of the UTF-8 text `umpire-dice-1:<n>:<seed>`,
 * and each die takes the next big-endian 32-bit word of these blocks that gives a face.
 */
export function seededDice(seed: string): DiceSource {
  let block = NO_BYTES;
  let wordsRead = 0;
  const nextWord = () => {
    if (wordsRead % 8 === 0) block = sha256(encoder.encode(`umpire-dice-1:${wordsRead / 8}:${seed}`));
    const start = (wordsRead++ % 8) * 4;
    let word = 0;
    for (let at = start; at < start + 4; at++) word = word * 256 + (block[at] as number);
    return word;
  };
  const nextFace = (die: number): number => faceOfWord(nextWord(), die) ?? nextFace(die);
  return ({ die }, count) => new Array(count).fill(die).map(nextFace);
}
