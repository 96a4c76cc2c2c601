/** What one side states counts only when every other side, or the judge, agrees. */
import type { Phrase } from '../../engine/phrase.ts';
import type { Need } from '../../engine/record.ts';
import type { ActionUnderWay } from '../record.ts';
import { tell } from '../sentences/tell.ts';
import { sideIdsOf } from '../stored-board.ts';
import { bareRuling, type Progress } from './carry-on.ts';
import type { Scene } from './command.ts';

/** The sides that must still agree, now that the speaker has. The judge speaks for all. */
export function stillToAgree({ state, by }: Scene, sides = sideIdsOf(state.board)): string[] {
  return by.side === undefined ? [] : sides.filter((side) => side !== by.side);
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

export function awaitConsent(
  scene: Scene,
  underWay: ActionUnderWay,
  sides: string[],
  preface: Phrase[] = [],
): Progress {
  const { need, awaiting } = consentOf(sides, tell.theDeclaration());
  const ruling = bareRuling(scene, { status: 'pending', summary: [...preface, need.phrase], need });
  return { ruling, waiting: { need, awaiting, underWay } };
}

export function declined(scene: Scene): Progress {
  const phrase = tell.actionDeclined();
  return {
    ruling: bareRuling(scene, { status: 'illegal', summary: [phrase], violations: [{ rule: 'declared', phrase }] }),
  };
}
