/** What one side states counts only when every other side, or the judge, agrees. */

import { isDeclared, statementsIn } from '../../engine/attacking/declared.ts';
import type { Action } from '../../engine/game.ts';
import { nextStepOn } from '../../engine/match/from-board.ts';
import { hasZones } from '../../engine/match/zones.ts';
import type { Need } from '../../engine/play/record.ts';
import { corrects } from '../../engine/rulebook/versions.ts';
import type { Phrase } from '../../engine/sentences/phrase.ts';
import type { ActionUnderWay } from '../record.ts';
import { Refusal } from '../refusal.ts';
import { tell } from '../sentences/tell.ts';
import { sideIdsOf } from '../stored-board.ts';
import { bareRuling, type Progress } from './advance-action.ts';
import type { Scene } from './command.ts';

/** The sides that must still agree, now that the speaker has. The judge speaks for all. */
export function stillToAgree({ state, by }: Scene, sides = sideIdsOf(state.board)): string[] {
  return by.side === undefined ? [] : sides.filter((side) => side !== by.side);
}

/** Whose consent an action needs. Nobody starts a round on a side that may yet set models down for it. */
export function whoMustAgreeTo(scene: Scene, action: Action): string[] {
  if (isDeclared(action)) return stillToAgree(scene);
  const { board } = scene.state;
  if (action.type === 'start-round' && hasZones(board)) {
    const { step, sides } = nextStepOn(scene.ruleset, board);
    return step === 'arrive' ? stillToAgree(scene, sides) : [];
  }
  const { turn, models } = board;
  if (action.type !== 'start-round' || turn?.round !== 0 || !corrects(scene.ruleset, 'first-round-consent')) return [];
  const reserves = models.filter(({ x, state }) => x === undefined && !state.removed);
  return stillToAgree(scene).filter((id) => reserves.some(({ side }) => side === id));
}

export function consentOf(awaiting: string[], matter: Phrase): { need: Need; awaiting: string[] } {
  return {
    need: {
      type: 'consent',
      side: awaiting[0] ?? '',
      phrase: tell.mustAgree(
        awaiting.map((id) => ({ id })),
        matter,
      ),
    },
    awaiting,
  };
}

/** Each event about a question repeats its words. The whole action is in `pending`. */
const MOST_SAID = 4;

function matterOf({ ruleset }: Scene, action: Action): Phrase {
  if (!isDeclared(action)) return tell.theStart();
  const stated = statementsIn(ruleset, action);
  const rest = stated.length > MOST_SAID ? [tell.moreStatements(stated.length - MOST_SAID)] : [];
  return tell.theStatements([...stated.slice(0, MOST_SAID), ...rest]);
}

export function refuseRepeatedOffer({ state, by, ruleset }: Scene): void {
  if (!state.rebuffed?.some((side) => side === by.side) || !corrects(ruleset, 'declined-offers-wait')) return;
  throw new Refusal('offer-declined', {
    en: "This side's last offer was declined. It may make another once the game has moved on",
    ru: 'Последнее предложение этой стороны отклонено. Новое можно сделать, когда игра продвинется',
  });
}

export function awaitConsent(
  scene: Scene,
  underWay: ActionUnderWay,
  sides: string[],
  preface: Phrase[] = [],
): Progress {
  const { need, awaiting } = consentOf(sides, matterOf(scene, underWay.action));
  const ruling = bareRuling(scene, { status: 'pending', summary: [...preface, need.phrase], need });
  return { ruling, waiting: { need, awaiting, underWay } };
}

export function declined(scene: Scene, { action }: ActionUnderWay): Progress {
  const violation = isDeclared(action)
    ? { rule: 'declared', phrase: tell.actionDeclined() }
    : { rule: 'deployment', phrase: tell.startDeclined() };
  return {
    ruling: bareRuling(scene, { status: 'illegal', summary: [violation.phrase], violations: [violation] }),
  };
}
