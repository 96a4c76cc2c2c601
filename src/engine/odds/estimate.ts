/** Odds from a seeded sample, for an action whose exact odds are too much work. */
import type { Game } from '../game.ts';
import type { DiceSource } from '../play/dice.ts';
import type { Play } from '../play/play.ts';
import { seededDice } from '../play/seeded-dice.ts';
import { COST, type Work } from '../play/work.ts';
import type { Tally } from './tally.ts';

export interface Estimate {
  samples: number;
  margin: number;
  confidence: number;
}

const CONFIDENCE = 0.95;
const FEWEST_SAMPLES = 100;
const MOST_SAMPLES = 10_000;
/** The rest is for the last sample, since to drop one for its length would favor the short ones. */
const SHARE_OF_WORK = 0.9;

/** By Hoeffding's inequality, which holds for rare outcomes as well as for even ones. Rounded up. */
const marginOf = (samples: number): number =>
  Math.ceil(1000 * Math.sqrt(Math.log(2 / (1 - CONFIDENCE)) / (2 * samples))) / 1000;

export function sampleDice(work: Work, seed = 'estimate'): DiceSource {
  const dice = seededDice(seed);
  return (request, count) => {
    work.spend(count * COST.seededDie);
    return dice(request, count);
  };
}

/** Plays a judged action as many times as its work allows, and tallies each ending. */
export function sample<G extends Game>(play: Play<G>, tally: Tally<G>): Estimate {
  const { work } = play.table;
  const start = play.position;
  let samples = 0;
  while (samples < FEWEST_SAMPLES || (samples < MOST_SAMPLES && work.shareSpent < SHARE_OF_WORK)) {
    play.rewind(start);
    play.runToEnd();
    work.spend(COST.branch + play.table.board.models.length * COST.face);
    tally.addSample(play.table.board, play.succeeded);
    samples++;
  }
  return { samples, margin: marginOf(samples), confidence: CONFIDENCE };
}
