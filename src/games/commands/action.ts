import { isDeclared } from '../../engine/declared.ts';
import { check } from '../../engine/resolve.ts';
import type { Payloads } from '../record.ts';
import { illegal, Refusal } from '../refusal.ts';
import type { GameAction } from '../schemas/requests.ts';
import { carryOn } from './carry-on.ts';
import { type Command, PLAYERS, refuseWhilePending, type Scene } from './command.ts';
import { awaitConsent, stillToAgree } from './consent.ts';
import { refuseOthersModel, withAnswers } from './own-answers.ts';

export function takeAction(scene: Scene, request: GameAction): Payloads['action'] {
  const { ruleset, state, by } = scene;
  const { action, choices } = request;
  refuseWhilePending(state);
  refuseOthersModel(scene, action.actor);
  const begun = { action, rulesetVersion: ruleset.version, faces: [], made: {}, ahead: [] };
  const { answered, sent } = withAnswers(scene, begun, choices);
  const doubters = isDeclared(action) ? stillToAgree(scene) : [];
  if (doubters.length === 0) return { request, ...carryOn(scene, answered, { sent }) };

  // Nobody is asked to agree to an action that is illegal anyway.
  const { violations, summary } = check(ruleset, { board: state.board, action, choices });
  if (violations.length > 0) throw illegal(violations);
  if (state.board.turn?.side !== by.side) {
    throw new Refusal('forbidden', 'Only the side whose turn it is, or a judge, may declare an effect');
  }
  return { request, ...awaitConsent(scene, answered, doubters, summary.slice(0, 1)) };
}

export const action: Command<GameAction, 'action'> = { type: 'action', roles: PLAYERS, decide: takeAction };
