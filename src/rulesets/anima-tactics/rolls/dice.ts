import type { Scene } from '../../../engine/abilities/running/scene.ts';
import { subtracted } from '../../../engine/models/stats.ts';
import { type Outcome, sumOf } from '../../../engine/play/record.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { Phrase } from '../../../engine/sentences/phrase.ts';
import type { AnimaTactics, Modifier, Play, RuleId } from '../game.ts';
import { MOST_DICE } from '../schemas/specials.ts';
import { termPhrase } from '../sentences/terms.ts';
import { gnosisDice } from './gnosis.ts';
import { say } from './sentences.ts';

export const DIE = 10;

const DICE = {
  attack: 'attackDice',
  dodge: 'dodgeDice',
  escape: 'testDice',
  seek: 'testDice',
  resist: 'testDice',
} as const;

interface Test {
  purpose: keyof typeof DICE;
  rule: RuleId;
  modifiers: Modifier[];
}

interface Roll extends Test {
  targetNumber?: number;
  /** How it would turn out on this face, as far as is known. */
  outcomeOf(best: number): Outcome;
  /** What a roll of so many dice needs. */
  describe(dice: Phrase): Phrase;
}

/** The face that counts, or 0 when no die was rolled. */
export const bestOf = (faces: readonly number[]): number => Math.max(0, ...faces);

/** Rolls the dice of the scene's subject, of which the best counts. */
export function rollBest(play: Play, outer: Scene<AnimaTactics>, roll: Roll): number[] {
  const { purpose, rule, modifiers, targetNumber, outcomeOf, describe } = roll;
  const scene = withFields(outer, { roll: purpose });
  const roller = play.table.model(scene.subject);
  const dice = Math.max(1, Math.min(MOST_DICE, play.abilities.loggedValue(DICE[purpose], scene, 1)));
  const isGnosisLate = play.house.peek('gnosis') && play.abilities.waiver('early-gnosis', scene) !== undefined;
  const count = dice + (isGnosisLate ? 0 : gnosisDice(play, roller, termPhrase(purpose)));
  const likeness =
    targetNumber === undefined
      ? { onlyHighest: true }
      : { targetNumber, classOf: (face: number) => Number(face >= targetNumber) };
  const request = {
    purpose,
    rule,
    modifiers,
    ...likeness,
    die: DIE,
    count,
    side: roller.side,
    model: roller.id,
    phrase: describe(say.dice(count)),
  };
  const faces = play.abilities.roll(request, scene, (rolled) => outcomeOf(bestOf(rolled)));
  if (!isGnosisLate || gnosisDice(play, roller, termPhrase(purpose), bestOf(faces)) === 0) return faces;
  return [...faces, ...play.roll({ ...request, count: 1, phrase: describe(say.dice(1)) })];
}

/** A roll that passes on the sum of its modifiers or more. */
export function takeTest(play: Play, scene: Scene<AnimaTactics>, test: Test): boolean {
  const { purpose, rule, modifiers } = test;
  const roller = play.table.model(scene.subject);
  const targetNumber = sumOf(modifiers);
  const name = termPhrase(purpose);
  const outcomeOf = (best: number) => (best >= targetNumber ? 'pass' : 'fail');
  const faces = rollBest(play, scene, {
    ...test,
    targetNumber,
    outcomeOf,
    describe: (dice) => say.mustPass(roller, name, targetNumber, dice),
  });
  const outcome = outcomeOf(bestOf(faces));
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
  play.attempt(roller, outcome, purpose === 'escape' || purpose === 'seek' ? purpose : 'resist');
  return outcome === 'pass';
}

/** An Escape or a Seek. A bonus to the roll lowers the face that it needs. */
export function takeBasicTest(play: Play, scene: Scene<AnimaTactics>, rule: 'escape' | 'seek', face: number): boolean {
  const base = { rule, value: face, phrase: say.usualFace(termPhrase(rule)) };
  const bonuses = play.abilities.changes('testBonus', { ...scene, roll: rule }, 0);
  return takeTest(play, scene, { purpose: rule, rule, modifiers: [base, ...subtracted(bonuses)] });
}
