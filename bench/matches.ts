import { createHash } from 'node:crypto';
import { scenarios } from '../dist/engine/match/scenarios/shipped.js';
import * as umpire from '../dist/index.js';
import { battle } from './boards.ts';
import { median, processorMillisecondsOf, type Row } from './compare.ts';
import { forcesOf, playMatch } from './match-play.ts';

const GAMES_EACH = 10;

function drawsOf(seed: string) {
  let drawn = 0;
  return (count: number) => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() % count;
}

/** Ten games of each scenario in each game, with the bot as red and blue in turn. A draw is no win. */
export async function botRows(): Promise<Row[]> {
  let [wins, games] = [0, 0];
  for (const ruleset of ['dark-age', 'anima-tactics'] as const) {
    const models = await forcesOf(umpire, ruleset);
    for (const { id, board } of scenarios) {
      for (let game = 0; game < GAMES_EACH; game++, games++) {
        const [seed, bot] = [`${ruleset} ${id} ${game}`, game % 2 ? 'blue' : 'red'];
        const match = { ruleset, board: { ...board, models }, seed, bot, draw: drawsOf(seed) };
        if ((await playMatch(umpire, match)).winner === bot) wins++;
      }
    }
  }
  const measure = `The example bot against a random player, in ${games} seeded games`;
  return [{ measure, unit: 'wins', ours: wins, reach: '80 or more', isMet: wins >= 80 }];
}

/** Over the 30 models of the battle, each by the median of its rounds. */
export async function offerRows(): Promise<Row[]> {
  const { turn: _turn, ...board } = battle.board;
  const timeOf = ({ id: actor }: { id: string }) =>
    processorMillisecondsOf(() => umpire.legalActions('dark-age', { board, actor, points: true }), 1);
  const rounds: number[][] = Array.from({ length: 15 }, () => board.models.map(timeOf)).slice(-7);
  const times: number[] = board.models.map((_: unknown, index: number) =>
    median(rounds.map((round) => round[index] ?? 0)),
  );
  const measure = '`legal-actions` with paths, reasons and reach, for one model among 30, and 12 pieces';
  return Object.entries({ median: median(times), slowest: Math.max(...times) }).map(([which, ours]) => ({
    measure: `${measure}: the ${which} model`,
    unit: 'ms',
    ours,
    reach: 'under 30',
    isMet: ours < 30,
  }));
}
