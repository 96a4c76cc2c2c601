/** Every model with what it has left, since a melee hides names and counters on the board. */
import type { Board, Model } from '../api/types.ts';
import { useConditions } from '../board/conditions.ts';
import { colorOf, hasPlace, healthOf, nameOf, sidesOf } from '../board/things.ts';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { useWords } from '../words/language.ts';
import { usePlayWords } from './words.ts';

function statusOf({ turn }: Board, model: Model) {
  if (model.state?.removed) return 'removed';
  if (!hasPlace(model)) return 'reserve';
  if (turn?.active === model.id) return 'active';
  return turn?.side !== undefined && model.state?.activated ? 'done' : undefined;
}

interface Props {
  board: Board;
  chosen?: string;
  /** Without it the roster is only read. */
  onChoose?(id: string): void;
}

export function Roster({ board, chosen, onChoose }: Props) {
  const [{ ap }, { roster: words }] = [useWords(), usePlayWords()];
  const { healthStat } = useOpenRuleset();
  const conditionsOf = useConditions(board);

  const rowOf = (model: Model) => {
    const status = statusOf(board, model);
    const health = words.health(healthOf(model, healthStat) ?? 0, healthOf({ ...model, state: {} }, healthStat) ?? 0);
    const notes = [...(status ? [words.status[status]] : []), ...(status === 'removed' ? [] : conditionsOf(model))];
    return (
      <li key={model.id}>
        <button
          type="button"
          data-status={status}
          aria-pressed={model.id === chosen}
          disabled={!onChoose}
          onClick={() => onChoose?.(model.id)}
        >
          <b>{nameOf(model)}</b>
          {status !== 'removed' && (
            <span>{[health, ...(model.state?.ap === undefined ? [] : [ap(model.state.ap)])].join(' · ')}</span>
          )}
          {notes.length > 0 && <small>{notes.join(' · ')}</small>}
        </button>
      </li>
    );
  };

  return (
    <div class="roster stack">
      {sidesOf(board).map((side) => (
        <div key={side.id}>
          <h2>
            <span class="side-badge" data-color={colorOf(board, side.id)}>
              {nameOf(side)}
            </span>{' '}
            <small>{conditionsOf(side).join(' · ')}</small>
          </h2>
          <ul>{board.models.filter((model) => model.side === side.id).map(rowOf)}</ul>
        </div>
      ))}
    </div>
  );
}
