import { heal, loseHealth, remove } from '../../../engine/health.ts';
import { isolated, task } from '../../../engine/play/task.ts';
import type { Placed, Play } from '../game.ts';
import { DIE } from '../rules/dice.ts';
import { say } from '../sentences/say.ts';
import type { State } from './trait.ts';

const DOOMED_ON = 8;

function sufferPoison(play: Play, { id, ap }: { id: string; ap: number }): void {
  loseHealth(play, id, ap, 'poison');
}

function rollDoom(play: Play, model: Placed): void {
  const isFatal = (face: number) => face >= DOOMED_ON;
  const roll = { purpose: 'doom', rule: 'doom', die: DIE, model: model.id } as const;
  const phrase = say.mustRollDoom(model, DOOMED_ON);
  const face = play.rollOne({ ...roll, side: model.side, phrase, classOf: (each) => Number(isFatal(each)) });
  play.log({ type: 'roll', ...roll, phrase: say.rollsDoom(model, face, DOOMED_ON), faces: [face] });
  if (isFatal(face)) remove(play, model.id, 'doom');
}

export const states: readonly State[] = [
  { rule: 'haste', bonuses: { apRecovery: 1 } },
  { rule: 'slow', bonuses: { apRecovery: -1 } },
  { rule: 'shield', bonuses: { armor: 4 } },
  { rule: 'protection', bonuses: { resistance: 4 } },
  { rule: 'healing', onRound: (play, { id }) => heal(play, id, 2, 'healing') },
  { rule: 'paralyzed', forbids: ['action', 'reaction'] },
  { rule: 'blind', bonuses: { attack: -4 } },
  { rule: 'poison', onSpend: (play, { id }, ap) => play.defer(isolated(id, task(sufferPoison, { id, ap }))) },
  { rule: 'doom', onRound: rollDoom },
  { rule: 'seal', forbids: ['special'] },
  { rule: 'berserk', bonuses: { attack: 1, damage: 1 }, forbids: ['reaction'] },
];
