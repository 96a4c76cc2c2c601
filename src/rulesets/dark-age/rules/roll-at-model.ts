import { extended } from '../../../engine/play/extended.ts';
import type { Play } from '../game.ts';
import { backfire, resolveHit } from './hit.ts';
import { type Attack, bothRemain, strikeOf } from './strike.ts';
import { rollToHit } from './to-hit.ts';

/** One roll at one model, resolved in full. */
export function rollAtModel(play: Play, attack: Attack): void {
  const strike = strikeOf(play, attack);
  if (!strike.target || !bothRemain(strike)) return;
  const outcome = rollToHit(strike);
  if (outcome === 'malfunction') backfire(play, attack);
  else if (outcome !== 'miss')
    resolveHit(play, extended(attack, { at: strike.target.id, critical: outcome === 'critical' }));
}
