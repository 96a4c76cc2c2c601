import type { Scene } from '../../../engine/abilities/running/scene.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import { printedTerm, termsFrom } from '../../../engine/models/stats.ts';
import type { RollRequest } from '../../../engine/play/dice.ts';
import { type Outcome, sumOf } from '../../../engine/play/record.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { Phrase } from '../../../engine/sentences/phrase.ts';
import type { DarkAge, Model, Modifier, Play, RuleId } from '../game.ts';
import { bestMeleeWeapon } from '../weapons/weapon.ts';
import { say } from './sentences.ts';

export const D20 = 20;

/** At or under the target number. A 1 always succeeds and a 20 always fails. */
export const succeeds = (face: number, targetNumber: number): boolean =>
  face === 1 || (face !== D20 && face <= targetNumber);

/** The MAL of a weapon or a power, as abilities make it. What has none never malfunctions. */
export function malOf(play: Play, scene: Scene<DarkAge>, printed?: number): number | undefined {
  const isSet = () =>
    scene.boosts?.some(({ ability }) => ability.clauses.about('number:mal')?.some((clause) => 'set' in clause));
  return printed !== undefined || isSet()
    ? Math.max(1, play.abilities.loggedValue('mal', scene, printed ?? 0))
    : undefined;
}

/** AS as a test reads it. */
export function bestMeleeTerms(play: Play, scene: Scene<DarkAge>, rule: RuleId): Modifier[] {
  const model = play.table.model(scene.subject);
  const weapon = bestMeleeWeapon(model.weapons);
  return termsFrom(play, scene, 'as', printedTerm(play, rule, 'as', weapon?.as ?? 0, weapon ?? model));
}

/** Rolls a d20 that malfunctions at `mal` or over, and is otherwise read by `read`. Abilities may re-roll it, or undo the malfunction. */
export function rollD20<O extends Outcome>(
  play: Play,
  scene: Scene<DarkAge>,
  request: Omit<RollRequest<RuleId>, 'die'>,
  read: (face: number) => O,
  mal = Number.POSITIVE_INFINITY,
): { face: number; outcome: O | 'malfunction' } {
  const outcomeOf = (face: number) => (face >= mal ? 'malfunction' : read(face));
  const mayBeUndone = play.table.abilities.survey.hears('malfunctions');
  const classOf = (face: number) => (mayBeUndone ? outcomeOf(face) + read(face) : outcomeOf(face));
  const [face = 0] = play.abilities.roll(withFields(request, { die: D20, classOf }), scene, ([first = 0]) =>
    outcomeOf(first),
  );
  const occasion = () => abilities.theMalfunction(play.table.model(scene.subject), face);
  const isUndone = face >= mal && play.abilities.impend('malfunctions', scene, occasion).isCancelled;
  return { face, outcome: isUndone ? read(face) : outcomeOf(face) };
}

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
  scene?: Scene<DarkAge>;
}

export function rollTest(
  play: Play,
  { purpose = 'test', rule, model, aim, modifiers, mal, scene = { subject: model.id } }: Test,
) {
  const targetNumber = sumOf(modifiers);
  const read = (face: number) => (succeeds(face, targetNumber) ? 'pass' : 'fail');
  const roll = { purpose, rule, die: D20, model: model.id, side: model.side, modifiers, targetNumber };
  const request = withFields(roll, { phrase: say.mustRoll(model, aim, targetNumber, mal ?? 0) });
  const { face, outcome } = rollD20(play, scene, request, read, mal);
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
