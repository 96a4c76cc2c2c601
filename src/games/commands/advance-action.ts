/** Takes an action as far as its dice and answers go. Once a die is in the tray, nothing here refuses. */
import type { Action } from '../../engine/game.ts';
import { type Ruling, resolve } from '../../engine/judging/resolve.ts';
import { type DiceSource, noDice } from '../../engine/play/dice.ts';
import type { Need } from '../../engine/play/record.ts';
import { patchBetween } from '../../engine/table/patch.ts';
import { InputError, pointerTo } from '../../input/input-error.ts';
import type { ActionUnderWay, Payloads, StoredRuling } from '../record.ts';
import { illegal, Refusal } from '../refusal.ts';
import { tell } from '../sentences/tell.ts';
import type { PlayContext } from './command.ts';
import { DiceTray } from './dice-tray.ts';

export type Progress = Omit<Payloads['action'], 'request'>;

/** What the request in hand has added to the action. */
interface News {
  tray?: DiceTray;
  /** The ids of its answers. */
  sent?: readonly string[];
}

/** A ruling that the game gives of itself, in which the rules have done nothing. */
export function bareRuling(
  { ruleset: { id, version } }: PlayContext,
  own: Pick<Ruling, 'status' | 'summary'> & Partial<Ruling>,
): StoredRuling {
  return {
    ruleset: { id, version },
    steps: [],
    rolls: [],
    dice: { faces: [] },
    houseRulings: [],
    unapplied: [],
    ...own,
  };
}

export const begin = ({ ruleset }: PlayContext, action: Action): ActionUnderWay => ({
  action,
  rulesetVersion: ruleset.version,
  faces: [],
  made: {},
  ahead: [],
});

/** Runs the rules once, and gives the action as that leaves it. */
function runRules({ ruleset, charter, state, onRead }: PlayContext, underWay: ActionUnderWay, tray: DiceTray) {
  const { action, made, ahead } = underWay;
  const senders = new Map(ahead.map(({ id, side }) => [id, side]));
  const taken = new Set<string>();
  // Only the rules know who answers a choice: it need not be the side of the model that it is named after.
  const mayAnswer = (id: string, side: string) => {
    if ((senders.get(id) ?? side) === side) taken.add(id);
    if (taken.has(id)) onRead?.(id);
    return taken.has(id);
  };
  const withMade = (answers: typeof ahead) => ({
    ...made,
    ...Object.fromEntries(answers.map(({ id, answer }) => [id, answer])),
  });
  const facesSoFar = () => [...underWay.faces, ...tray.faces];
  const source: DiceSource = charter.diceMode === 'server' ? (roll, count) => tray.draw(roll, count) : noDice;
  const request = { board: state.board, action, choices: withMade(ahead), dice: { faces: facesSoFar() } };
  const ruling = resolve(ruleset, request, source, { mayAnswer, onPeek: onRead });
  const next: ActionUnderWay = {
    ...underWay,
    faces: facesSoFar(),
    made: withMade(ahead.filter(({ id }) => taken.has(id))),
    ahead: ahead.filter(({ id }) => !taken.has(id)),
  };
  return { ruling: { ...ruling, dice: { faces: next.faces } }, next };
}

function playOn(context: PlayContext, underWay: ActionUnderWay, tray: DiceTray): Progress {
  const {
    ruling: { board, ...ruling },
    next,
  } = runRules(context, underWay, tray);
  if (board) return { ruling, patch: patchBetween(context.state.board, board) };
  if (ruling.need) return { ruling, waiting: { need: ruling.need, underWay: next } };
  throw illegal(ruling.violations ?? [], ruling.unapplied);
}

/** Whether the rules stopped at this answer: they forbid it, or it names something that the model lacks. */
function isCausedBy(error: unknown, id: string): boolean {
  if (error instanceof Refusal) return error.violations.some(({ choice }) => choice === id);
  const within = `${pointerTo('/choices', id)}/`;
  return error instanceof InputError && error.errors.some(({ pointer }) => `${pointer}/`.startsWith(within));
}

/** An unusable answer is refused only when that takes nothing back. Otherwise it is dropped, and its choice is asked. */
function playPastBadAnswers(
  context: PlayContext,
  underWay: ActionUnderWay,
  tray: DiceTray,
  sent: readonly string[],
): Progress {
  try {
    return playOn(context, underWay, tray);
  } catch (error) {
    const id = underWay.ahead.find((answer) => isCausedBy(error, answer.id))?.id;
    const hasDice = underWay.faces.length + tray.rolls.length > 0;
    if (id === undefined || id === context.state.pending?.need.id || (!hasDice && sent.includes(id))) throw error;
    const ahead = underWay.ahead.filter((answer) => answer.id !== id);
    const progress = playPastBadAnswers(context, { ...underWay, ahead }, tray, sent);
    return { ...progress, dropped: [id, ...(progress.dropped ?? [])] };
  }
}

/** The rules could not finish, as when an action outgrows its work limit. Its dice stand, and a judge takes over. */
function stalled(context: PlayContext, underWay: ActionUnderWay, tray: DiceTray): Progress {
  const faces = [...underWay.faces, ...tray.faces];
  const need: Need = { type: 'judge', side: tray.rolls[0]?.side ?? '', phrase: tell.stalled() };
  const ruling = bareRuling(context, { status: 'pending', summary: [need.phrase], need, dice: { faces } });
  return { ruling, waiting: { need, underWay: { ...underWay, faces } } };
}

export function advanceAction(
  context: PlayContext,
  underWay: ActionUnderWay,
  { tray = new DiceTray(context), sent = [] }: News = {},
): Progress {
  let progress: Progress;
  try {
    progress = playPastBadAnswers(context, underWay, tray, sent);
  } catch (error) {
    if (tray.rolls.length === 0) throw error;
    progress = stalled(context, underWay, tray);
  }
  return tray.rolls.length > 0 ? { ...progress, rolls: tray.rolls } : progress;
}
