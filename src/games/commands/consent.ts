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
import type { PlayContext } from './command.ts';

/** The sides that must still agree, now that the speaker has. The judge speaks for all. */
export function stillToAgree({ state, by }: PlayContext, sides = sideIdsOf(state.board)): string[] {
  return by.side === undefined ? [] : sides.filter((side) => side !== by.side);
}

/** Whose consent an action needs. Nobody starts a round on a side that may yet set models down for it. */
export function whoMustAgreeTo(context: PlayContext, action: Action): string[] {
  if (isDeclared(action)) return stillToAgree(context);
  const { board } = context.state;
  if (action.type === 'start-round' && hasZones(board)) {
    const { step, sides } = nextStepOn(context.ruleset, board);
    return step === 'arrive' ? stillToAgree(context, sides) : [];
  }
  const { turn, models } = board;
  if (action.type !== 'start-round' || turn?.round !== 0 || !corrects(context.ruleset, 'first-round-consent'))
    return [];
  const reserves = models.filter(({ x, state }) => x === undefined && !state.removed);
  return stillToAgree(context).filter((id) => reserves.some(({ side }) => side === id));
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

function matterOf({ ruleset }: PlayContext, action: Action): Phrase {
  if (!isDeclared(action)) return tell.theStart();
  const stated = statementsIn(ruleset, action);
  const rest = stated.length > MOST_SAID ? [tell.moreStatements(stated.length - MOST_SAID)] : [];
  return tell.theStatements([...stated.slice(0, MOST_SAID), ...rest]);
}

export function refuseRepeatedOffer({ state, by, ruleset }: PlayContext): void {
  if (!state.rebuffed?.some((side) => side === by.side) || !corrects(ruleset, 'declined-offers-wait')) return;
  throw new Refusal('offer-declined', {
    en: "This side's last offer was declined. It may make another once the game has moved on",
    ru: 'Последнее предложение этой стороны отклонено. Новое можно сделать, когда игра продвинется',
  });
}

export function awaitConsent(
  context: PlayContext,
  underWay: ActionUnderWay,
  sides: string[],
  preface: Phrase[] = [],
): Progress {
  const { need, awaiting } = consentOf(sides, matterOf(context, underWay.action));
  const ruling = bareRuling(context, { status: 'pending', summary: [...preface, need.phrase], need });
  return { ruling, waiting: { need, awaiting, underWay } };
}

export function declined(context: PlayContext, { action }: ActionUnderWay): Progress {
  const violation = isDeclared(action)
    ? { rule: 'declared', phrase: tell.actionDeclined() }
    : { rule: 'deployment', phrase: tell.startDeclined() };
  return {
    ruling: bareRuling(context, { status: 'illegal', summary: [violation.phrase], violations: [violation] }),
  };
}
