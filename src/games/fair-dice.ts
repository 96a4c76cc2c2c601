/** The server's dice, as docs/audit.md specifies them. Sealed games depend on this never changing. */
import { createHmac, randomBytes } from 'node:crypto';
import { faceOfWord } from '../engine/play/seeded-dice.ts';
import { sha256 } from './chain.ts';
import type { GameState } from './record.ts';

/** The face of a game's die number `index`. */
export type Dice = (index: number, die: number) => number;

export const newSeed = (): string => randomBytes(32).toString('hex');

export const commitmentTo = (seed: string): string => sha256(Buffer.from(seed, 'hex'));

export function fairDice(seed: string, gameId: string, nonces: GameState['nonces']): Dice {
  const key = Buffer.from(seed, 'hex');
  const lines = ['umpire-die-1', gameId, ...nonces.map(({ nonce }) => nonce)];
  return (index, die) => {
    for (let attempt = 0; ; attempt++) {
      const digest = createHmac('sha256', key)
        .update([...lines, index, attempt].join('\n'))
        .digest();
      const face = faceOfWord(digest.readUInt32BE(0), die);
      if (face !== undefined) return face;
    }
  };
}
