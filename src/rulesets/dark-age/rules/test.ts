import { extended } from '../../../engine/extended.ts';
import type { Phrase } from '../../../engine/phrase.ts';
import { sumOf } from '../../../engine/record.ts';
import type { Model, Modifier, Play, RuleId } from '../game.ts';
import { say } from '../sentences/say.ts';

export const D20 = 20;

/** At or under the target number. A 1 always succeeds and a 20 always fails. */
export const succeeds = (face: number, targetNumber: number): boolean =>
  face === 1 || (face !== D20 && face <= targetNumber);

export const malfunctions = (face: number, mal: number | undefined): boolean => mal !== undefined && face >= mal;

/** Explains a 1 or a 20 that overruled the target number. */
export function noteNaturalFaces(play: Play, faces: readonly number[], targetNumber: number): void {
  const face = faces.find((each) => succeeds(each, targetNumber) !== each <= targetNumber);
  if (face !== undefined) play.note('test', say.naturalFace(face));
}

export interface Test {
  purpose?: 'test' | 'augment';
  rule: RuleId;
  model: Model;
  /** What it is rolled for, such as "to rally". */
  aim: Phrase;
  modifiers: Modifier[];
  mal?: number;
}

export function rollTest(play: Play, { purpose = 'test', rule, model, aim, modifiers, mal }: Test) {
  const targetNumber = sumOf(modifiers);
  const outcomeOf = (face: number) =>
    malfunctions(face, mal) ? 'malfunction' : succeeds(face, targetNumber) ? 'pass' : 'fail';
  const roll = { purpose, rule, die: D20, model: model.id, side: model.side, modifiers, targetNumber };
  const face = play.rollOne(
    extended(roll, { phrase: say.mustRoll(model, aim, targetNumber, mal ?? 0), classOf: outcomeOf }),
  );
  const outcome = outcomeOf(face);
  play.log({
    type: 'roll',
    ...roll,
    phrase: say.rolls(model, [face], aim, targetNumber, outcome),
    faces: [face],
    outcome,
  });
  if (outcome !== 'malfunction') noteNaturalFaces(play, [face], targetNumber);
  return outcome;
}
