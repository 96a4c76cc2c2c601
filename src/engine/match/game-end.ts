/** What scores as a game ends. It is the same however that comes about, so it can take no die and no choice. */
import type { Game } from '../game.ts';
import type { Play } from '../play/play.ts';
import { scoreObjectives } from './objectives.ts';
import { say } from './sentences.ts';

function hearGameEnd<G extends Game>(play: Play<G>, subject: string): void {
  for (const { task, reading } of play.abilities.awaiting('game-end', { subject })) {
    const [start, announced] = [play.mark(), play.announcements.length];
    if (play.withoutInput(() => play.runNow([task]))) continue;
    play.backTo(start);
    play.announcements.length = announced;
    const bearer = play.table.model(reading.self);
    play.announce('victory', say.passedOver(bearer, reading.ability.title), bearer);
  }
}

export function scoreGameEnd<G extends Game>(play: Play<G>): void {
  const { abilities, board } = play.table;
  if (abilities.survey.hears('game-end'))
    for (const { id, state } of board.models) if (!state.removed) hearGameEnd(play, id);
  scoreObjectives(play, 'game-end');
}
