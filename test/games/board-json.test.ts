import { expect, it } from 'vitest';
import { boardJson, replyJson } from '../../src/games/board-json.ts';
import { ATTACK, BOARDS } from '../support/games.ts';
import { OfflineGame } from './offline-game.ts';

it('gives the text of each board of a game, and of a reply that holds it, as if nothing were remembered', () => {
  const meta = JSON.parse('{"__proto__": {"\\"": null}}');
  const game = OfflineGame.open('dark-age', { board: { ...BOARDS['dark-age'], meta } });
  for (let shots = 0; shots < 3; shots++) {
    const event = game.worded(game.send('red', 'action', { action: ATTACK }));
    const { board } = game.state;
    const reply = { ...event, ruling: { ...event.ruling, board } };
    expect(boardJson({ ...board, scores: undefined })).toBe(JSON.stringify(board));
    expect(JSON.parse(replyJson(reply))).toEqual(JSON.parse(JSON.stringify(reply)));
  }
});
