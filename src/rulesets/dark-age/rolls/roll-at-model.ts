import { withFields } from '../../../engine/play/with-fields.ts';
import { type Attack, bothRemain, liveAttack } from '../attacks/attack.ts';
import { backfire, resolveHit } from '../damage/hit.ts';
import type { Play } from '../game.ts';
import { rollToHit } from './to-hit.ts';

/** One roll at one model, resolved in full. */
export function rollAtModel(play: Play, attack: Attack): void {
  const live = liveAttack(play, attack);
  if (!live.target || !bothRemain(live)) return;
  const outcome = rollToHit(live);
  if (outcome === 'malfunction') backfire(play, attack);
  else if (outcome !== 'miss')
    resolveHit(play, withFields(attack, { at: live.target.id, critical: outcome === 'critical' }));
}
