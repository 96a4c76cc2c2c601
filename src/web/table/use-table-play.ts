/** Play at the Table: both sides on one screen, with nothing stored but the position. */
import { overtaken, ownProblem, Refusal } from '../api/client.ts';
import type { Board } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import type { Play, Reply } from '../play/play.ts';
import { useRulings } from '../ruling/ruleset.tsx';
import { freshFace, freshSeed } from './page-dice.ts';
import { type Position, requestOf } from './position.ts';
import { type Change, isOnScreen } from './use-history.ts';

/** A run of choices is undone at once, so that Undo goes back to the last thing that mattered. */
const CHOOSING = 'choosing';

export function useTablePlay(position: Position, change: Change, undo?: () => void): Play {
  const { ruleset, actor, action, dice, choices } = position;
  const api = useRulings(ruleset);
  const request = dice && requestOf(position);
  const ruled = useAnswer(request && (async () => ({ position, ruling: await api.resolve(request) })), [api, position]);
  // While only the language changes, the old words can stay.
  const ruling = ruled.value?.position === position ? ruled.value.ruling : undefined;
  const board: Board = ruling?.board ?? position.board;

  /** The position changes only once the API has ruled on it, so a refused face or answer leaves no trace. */
  async function advance(more: Partial<Position>) {
    const next = { ...position, ...more };
    const tried = next.dice && requestOf(next);
    const { status, summary } = tried ? await api.resolve(tried) : {};
    if (status === 'illegal' && !more.board) throw new Refusal(ownProblem('illegal', summary));
    if (!isOnScreen(position)) throw overtaken();
    change(next);
  }

  const withFaces = (faces: number[]) => advance({ dice: { faces: [...(dice?.faces ?? []), ...faces] } });

  function answer(reply: Reply) {
    if ('faces' in reply) return withFaces(reply.faces);
    // Whoever chooses has seen any face that was typed ahead, so the roll after a choice is asked for anew.
    const used = dice?.faces && { dice: { faces: dice.faces.slice(0, ruling?.rolls.length) } };
    return advance('choices' in reply ? { ...used, choices: { ...choices, ...reply.choices } } : {});
  }

  async function rollInstead() {
    const { count = 1, die = 1 } = ruling?.need ?? {};
    if (dice?.faces?.length) return withFaces(Array.from({ length: count }, () => freshFace(die)));
    change({ ...position, dice: { seed: freshSeed() } });
  }

  /** An option applies to the ruling on the screen, with the dice that it already has. */
  async function switchOption(name: string, value: unknown) {
    const switched = await api.validate({ ...position.board, options: { ...position.board.options, [name]: value } });
    return advance({ board: switched });
  }

  return {
    ruleset,
    board,
    ruling,
    need: ruling?.need,
    waiting: dice && !ruling ? { problem: ruled.isStale ? undefined : ruled.problem, retry: ruled.retry } : undefined,
    dice: ['real', 'rolled'],
    intent: dice ? {} : { actor, action },
    choose: (intent) => change({ ruleset, board, ...intent }, CHOOSING),
    // A seed is kept before anybody has seen what it gives, so not even a reload rolls again.
    act: async (done, kind) =>
      change({ ruleset, board, actor, action: done, dice: kind === 'real' ? { faces: [] } : { seed: freshSeed() } }),
    answer,
    rollInstead,
    switchOption,
    undo,
  };
}
