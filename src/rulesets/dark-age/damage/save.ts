import type { Scene } from '../../../engine/abilities/running/scene.ts';
import { loseHealth } from '../../../engine/models/health.ts';
import { statTerms, subtracted } from '../../../engine/models/stats.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { DarkAge, Modifier, Play, RuleId } from '../game.ts';
import { D20, noteNaturalFaces, succeeds } from '../rolls/d20.ts';
import { say as sayOfRolls } from '../rolls/sentences.ts';
import { MOST_MULTIPLIER } from '../schemas/effects.ts';
import { say } from './sentences.ts';

/** What a failed save costs, and the rule that says so. */
export interface Severity {
  rule: RuleId;
  hp: number;
}

export const ORDINARY_WOUND: Severity = { rule: 'damage', hp: 1 };

/** What a save is rolled against. */
export interface SaveTerms {
  power: Modifier[];
  multiplier?: number;
  severity?: Severity;
}

/** The face from which a die fails whatever the target number, and the ability that says so. Without one, no face. */
interface Overload {
  from: number;
  by?: Modifier;
}

function overloadOf(play: Play, harm: Scene<DarkAge>): Overload {
  const changes = play.abilities.changes('overload', harm, D20 + 1);
  return { from: D20 + 1 + sumOf(changes), by: changes.at(-1) };
}

function wound(
  play: Play,
  harm: Scene<DarkAge>,
  failed: readonly number[],
  { rule, hp }: Severity,
  { from, by }: Overload,
): void {
  const terms: Modifier[] = [{ rule, value: hp, phrase: say.failedSave() }];
  const further = play.house.weigh('multiplierWounds', (wounds) => (wounds === 'each' ? failed.length - 1 : 0));
  if (further > 0) terms.push({ rule: 'multiplier', value: further * hp, phrase: say.furtherFailedDice(further) });
  if (by && failed.some((face) => face >= from)) terms.push({ ...by, value: 1, phrase: say.overloaded(from) });
  const twenties = failed.filter((face) => face === D20 && face < from).length;
  const extra = play.house.weigh('saveOnTwenty', (twenty) => (twenty === 'extra-wound' ? twenties : 0));
  if (extra > 0 && !play.abilities.waives('save-on-twenty', harm))
    terms.push({ rule: 'armor-save', value: extra, phrase: say.savedOnTwenty() });
  loseHealth(play, harm, sumOf(terms), rule, terms.length > 1 ? terms : undefined);
}

/** The target number is AR - PW. With a multiplier every die must pass. `harm` is the scene of the model that saves. Returns whether it failed, or nothing if the attack was then discarded. */
export function takeSave(
  play: Play,
  harm: Scene<DarkAge>,
  { power, multiplier: count = 1, severity = ORDINARY_WOUND }: SaveTerms,
): boolean | undefined {
  const model = play.table.model(harm.subject);
  const modifiers = [...statTerms(play, harm, 'ar', 'armor-save'), ...subtracted(power)];
  const targetNumber = sumOf(modifiers);
  const aim = say.toSave(count);
  if (count > 1) play.note('multiplier', say.everyDieMustPass(count));

  const roll = {
    purpose: 'save',
    rule: 'armor-save',
    die: D20,
    model: model.id,
    side: model.side,
    modifiers,
    targetNumber,
  } as const;
  const overload = overloadOf(play, harm);
  const spare = Math.min(MOST_MULTIPLIER, play.abilities.loggedValue('spareSaves', harm, 0));
  const passes = (face: number) => face < overload.from && succeeds(face, targetNumber);
  const classOf = (face: number) =>
    face === D20 ? 'twenty' : passes(face) ? 'pass' : face < overload.from ? 'fail' : 'overload';
  const kept = (rolled: number[]) => (spare > 0 ? rolled.toSorted((a, b) => a - b).slice(0, count) : rolled);
  const outcomeOf = (rolled: number[]) => (kept(rolled).every(passes) ? 'pass' : 'fail');
  const phrase = sayOfRolls.mustRoll(model, aim, targetNumber, 0);
  const faces = play.abilities.roll(withFields(roll, { count: count + spare, phrase, classOf }), harm, outcomeOf);
  const failed = kept(faces).filter((face) => !passes(face));
  const outcome = outcomeOf(faces);
  play.log({
    type: 'roll',
    ...roll,
    phrase: sayOfRolls.rolls(model, faces, aim, targetNumber, outcome),
    faces,
    outcome,
  });
  if (spare > 0) play.note('armor-save', say.dropsHighest(faces.toSorted((a, b) => a - b).slice(count)), model);
  noteNaturalFaces(play, kept(faces), targetNumber);
  if (play.action.type === 'effect') play.attempt(model, outcome, 'save');
  if (failed.length === 0) return false;
  if (harm.attack && play.abilities.impend('fails-save', harm, () => say.theFailedSave(model)).isCancelled)
    return undefined;
  wound(play, harm, failed, severity, overload);
  return true;
}

interface AutomaticHit {
  rule: RuleId;
  pw: number;
  multiplier?: number;
}

/** A hit that no weapon made, such as a card's or a fire's. */
export function takeAutomaticHit(play: Play, harm: Scene<DarkAge>, { rule, pw, multiplier }: AutomaticHit): void {
  const model = play.table.model(harm.subject);
  play.note(rule, say.automaticHit(model, pw), model);
  takeSave(play, harm, { power: [{ rule, value: pw, phrase: say.powerOfHit() }], multiplier });
}
