import type { Phrase } from '../../../engine/phrase.ts';
import { sumOf } from '../../../engine/record.ts';
import type { Model, Modifier, Play, RuleId } from '../game.ts';
import { say } from '../sentences/say.ts';
import { gnosisDice } from './gnosis.ts';

export const DIE = 10;

interface Roll {
  purpose: 'attack' | 'dodge' | 'escape' | 'seek' | 'resist';
  rule: RuleId;
  modifiers: Modifier[];
  /** Before any that Gnosis adds. */
  dice?: number;
}

/** The face that counts, or 0 when no die was rolled. */
export const bestOf = (faces: readonly number[]): number => Math.max(0, ...faces);

/** Rolls a model's dice, of which the best counts. `describe` says what a roll of that many dice needs. */
export function rollBest(
  play: Play,
  roller: Model,
  { dice = 1, ...roll }: Roll & { targetNumber?: number },
  describe: (dice: Phrase) => Phrase,
): number[] {
  const { targetNumber, purpose } = roll;
  const count = dice + gnosisDice(play, roller, say.term(purpose));
  const likeness =
    targetNumber === undefined ? { onlyHighest: true } : { classOf: (face: number) => Number(face >= targetNumber) };
  const phrase = describe(say.dice(count));
  return play.roll({ ...roll, ...likeness, die: DIE, count, side: roller.side, model: roller.id, phrase });
}

/** A roll that passes on the sum of its modifiers or more. */
export function takeTest(play: Play, roller: Model, test: Roll): boolean {
  const { purpose, rule, modifiers } = test;
  const targetNumber = sumOf(modifiers);
  const name = say.term(purpose);
  const faces = rollBest(play, roller, { ...test, targetNumber }, (dice) =>
    say.mustPass(roller, name, targetNumber, dice),
  );
  const outcome = bestOf(faces) >= targetNumber ? 'pass' : 'fail';
  const phrase = say.tests(roller, name, faces, targetNumber, outcome === 'pass');
  play.log({
    type: 'roll',
    rule,
    phrase,
    purpose,
    model: roller.id,
    die: DIE,
    faces,
    modifiers,
    targetNumber,
    outcome,
  });
  play.attempt(roller, outcome);
  return outcome === 'pass';
}
