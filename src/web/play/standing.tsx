/** Who must act, with which model, and the score. */
import type { Schemas } from '../api/types.ts';
import { colorOf, modelOf, nameOf, sideName, sidesOf } from '../board/things.ts';
import { useWords } from '../words/language.ts';
import { decimal } from '../words/numbers.ts';
import { mayAct, mayAnswer, type Play, playsFor } from './play.ts';
import { usePlayWords } from './words.ts';

function useStandingText({ board, need, awaiting, halt }: Play, next?: Schemas['NextStep']): string {
  const [{ ap }, { standing: words }] = [useWords(), usePlayWords()];
  const { result, turn } = board;
  const named = (sides: string[]) => sides.map((side) => sideName(board, side)).join(', ');
  if (halt) return halt;
  if (result) return result.winner === undefined ? words.drawn : words.won(named([result.winner]));
  const inRound = (text: string) => (turn?.side === undefined ? text : `${words.round(turn.round)} · ${text}`);
  if (need?.type === 'judge') return inRound(words.judge);
  if (need) return inRound((need.type === 'roll' ? words.rolls : words.answers)(named(awaiting ?? [need.side])));
  if (turn?.side === undefined) {
    const between = words.between.get(next?.step ?? '');
    return between?.(named(next?.sides ?? []), (turn?.round ?? 0) + 1) ?? (turn ? '…' : words.anyModel);
  }
  const active = modelOf(board, turn.active);
  const side = named([turn.side]);
  return inRound(active ? words.acts(side, `${nameOf(active)}, ${ap(active.state?.ap ?? 0)}`) : words.activates(side));
}

function Scores({ play: { board, scores: declared } }: { play: Play }) {
  const [words, { score }] = [useWords(), usePlayWords()];
  const scores = new Map(Object.entries(declared ?? board.result?.scores ?? board.scores ?? {}));
  if (scores.size === 0) return null;
  return (
    <ul class="scores" aria-label={score}>
      {sidesOf(board).map((side) => (
        <li key={side.id} class="side-badge" data-color={colorOf(board, side.id)} title={nameOf(side)}>
          <span class="unseen">{nameOf(side)} </span>
          {decimal(Number(scores.get(side.id) ?? 0), words)}
        </li>
      ))}
    </ul>
  );
}

export function Standing({ play, next }: { play: Play; next?: Schemas['NextStep'] }) {
  const words = usePlayWords();
  const isAwaited = play.need ? mayAnswer(play) : mayAct(play) && next?.sides.some((side) => playsFor(play, side));
  return (
    <>
      <p class="standing" role="status">
        {play.sides && isAwaited && <span class="your-move">{words.standing.yourMove} </span>}
        {useStandingText(play, next)}
      </p>
      <Scores play={play} />
    </>
  );
}
