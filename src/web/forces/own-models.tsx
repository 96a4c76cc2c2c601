import type { CardModel } from '../api/forces.ts';
import type { Board } from '../api/types.ts';
import { nameOf, sidesOf } from '../board/things.ts';
import { type Option, SelectField } from '../controls/choices.tsx';
import { onTheTable } from '../setup/changes.ts';
import { useCommit } from '../setup/use-board-changes.ts';
import { keep, useKept } from '../state/kept.ts';
import { withForce } from './copies.ts';
import { ForcePicker } from './force-picker.tsx';
import { useForce } from './use-force.ts';
import { useForceWords } from './words.ts';

const STORE_AS = 'setup';

/** Puts each model from the index `first` on near the middle, to be dragged from there. */
const placedFrom = (first: number, board: Board): Board =>
  board.models.slice(first).reduce((placed, { id }) => onTheTable(placed, id), board);

interface Props {
  ruleset: string;
  board: Board;
  onChange(board: Board): void;
}

/** Adds imported models to a board that is being set up. */
export function OwnModels({ ruleset, board, onChange }: Props) {
  const words = useForceWords();
  const commit = useCommit(ruleset, board, onChange);
  const { unpickAll } = useForce({ ruleset, storeAs: STORE_AS });
  const [wanted] = useKept('own-models-side', '');
  const present = sidesOf(board).map((side): Option => [side.id, nameOf(side)]);
  // A board that lists no sides has those of its models, so it may yet lack one.
  const missing = board.sides || present.length > 1 ? [] : [...words.sides];
  const sides = [...new Map([...present, ...missing])];
  const [side] = sides.find(([id]) => id === wanted) ?? sides[0] ?? [''];

  async function add(force: CardModel[]) {
    await commit((before) => {
      const inReserve = withForce(before, side, force);
      const isYetToDeploy = before.scenario?.zones?.length && !before.turn?.round;
      return isYetToDeploy ? inReserve : placedFrom(before.models.length, inReserve);
    });
    unpickAll();
  }

  return (
    <>
      <SelectField label={words.forSide} value={side} options={sides} onChange={(id) => keep('own-models-side', id)} />
      <ForcePicker ruleset={ruleset} storeAs={STORE_AS} confirmLabel={words.addToTable} onForce={add} />
    </>
  );
}
