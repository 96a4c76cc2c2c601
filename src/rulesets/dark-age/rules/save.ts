import { extended } from '../../../engine/extended.ts';
import { loseHealth } from '../../../engine/health.ts';
import { sumOf } from '../../../engine/record.ts';
import type { Modifier, Placed, Play, RuleId } from '../game.ts';
import { say } from '../sentences/say.ts';
import { statOf } from './stats.ts';
import { D20, noteNaturalFaces, succeeds } from './test.ts';

/** What a failed save costs, and the rule that says so. */
export interface Severity {
  rule: RuleId;
  hp: number;
}

export const ORDINARY_WOUND: Severity = { rule: 'damage', hp: 1 };

export interface Blow {
  power: Modifier[];
  multiplier?: number;
  severity?: Severity;
}

function wound(play: Play, model: Placed, failed: readonly number[], { rule, hp }: Severity): void {
  const terms: Modifier[] = [{ rule, value: hp, phrase: say.failedSave() }];
  const further = play.house.weigh('multiplierWounds', (wounds) => (wounds === 'each' ? failed.length - 1 : 0));
  if (further > 0) terms.push({ rule: 'multiplier', value: further * hp, phrase: say.furtherFailedDice(further) });
  const twenties = failed.filter((face) => face === D20).length;
  const extra = play.house.weigh('saveOnTwenty', (twenty) => (twenty === 'extra-wound' ? twenties : 0));
  if (extra > 0) terms.push({ rule: 'armor-save', value: extra, phrase: say.savedOnTwenty() });
  loseHealth(play, model.id, sumOf(terms), rule, terms.length > 1 ? terms : undefined);
}

/** The target number is AR - PW. With a multiplier every die must pass. Returns whether the save failed. */
export function takeSave(
  play: Play,
  model: Placed,
  { power, multiplier: count = 1, severity = ORDINARY_WOUND }: Blow,
): boolean {
  const modifiers = [
    ...statOf(play, model, 'ar', 'armor-save'),
    ...power.map((term) => ({ ...term, value: 0 - term.value })),
  ];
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
  const classOf = (face: number) => (face === D20 ? 'twenty' : succeeds(face, targetNumber) ? 'pass' : 'fail');
  const faces = play.roll(extended(roll, { count, phrase: say.mustRoll(model, aim, targetNumber, 0), classOf }));
  const failed = faces.filter((face) => !succeeds(face, targetNumber));
  const outcome = failed.length > 0 ? 'fail' : 'pass';
  play.log({ type: 'roll', ...roll, phrase: say.rolls(model, faces, aim, targetNumber, outcome), faces, outcome });
  noteNaturalFaces(play, faces, targetNumber);
  if (play.action.type === 'effect') play.attempt(model, outcome);
  if (failed.length > 0) wound(play, model, failed, severity);
  return failed.length > 0;
}

export interface AutomaticHit {
  target: string;
  rule: RuleId;
  pw: number;
  multiplier?: number;
}

/** A hit that no weapon made, such as a card's or a fire's. */
export function takeAutomaticHit(play: Play, { target, rule, pw, multiplier }: AutomaticHit): void {
  const model = play.table.placed(target);
  if (!model) return;
  play.note(rule, say.automaticHit(model, pw), model);
  takeSave(play, model, { power: [{ rule, value: pw, phrase: say.powerOfHit() }], multiplier });
}
