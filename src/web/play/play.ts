/** What the playing screen shows and can do. The Table makes one from its position, and a stored game from its record. */
import type { Action, Board, Need, Problem, Ruling, Schemas } from '../api/types.ts';
import type { SwitchOption } from '../ruling/house-rulings.tsx';

/** What the player has chosen, and not yet done. */
export interface Intent {
  actor?: string;
  action?: Action;
}

export type DiceKind = 'rolled' | 'real';

export type Reply = { faces: number[] } | { choices: Record<string, Schemas['AnswerOrOption']> } | { accept: boolean };

export interface Play {
  ruleset: string;
  /** As it stands now. */
  board: Board;
  /** The last ruling, or the one under way. */
  ruling?: Omit<Ruling, 'board'>;
  /** What must be answered before anything else is done. */
  need?: Need;
  /** Those who may answer it, if not only `need.side`. */
  awaiting?: string[];
  /** The sides that this screen plays. Left out, it plays them all. */
  sides?: string[];
  /** Why nobody can act, where the board does not say so itself. It takes the place of whose turn it is. */
  halt?: string;
  /** Those of a result that the board does not hold. */
  scores?: Record<string, number>;
  /** Present while what is shown may be out of date, so that nothing can be done. */
  waiting?: { problem?: Problem; retry(): void };
  dice: DiceKind[];
  intent: Intent;
  choose(intent: Intent): void;
  /** Both reject with a `Refusal`, and have then changed nothing. After a cut connection they are called again. */
  act(action: Action, dice: DiceKind): Promise<unknown>;
  answer(reply: Reply): Promise<unknown>;
  /** Rolls what `need` asks for, for a player who has no die at hand. */
  rollInstead?(): Promise<unknown>;
  undo?(): void;
  switchOption?: SwitchOption;
}

export const playsFor = ({ sides }: Play, side?: string): boolean =>
  side !== undefined && (sides?.includes(side) ?? true);

export const mayAnswer = (play: Play): boolean =>
  play.need !== undefined && (play.awaiting ?? [play.need.side]).some((side) => playsFor(play, side));

export const mayAct = ({ need, halt, waiting, sides, board }: Play): boolean =>
  !need && !halt && !waiting && !board.result && sides?.length !== 0;
