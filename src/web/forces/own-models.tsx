import type { CardModel } from '../api/forces.ts';
import type { Board } from '../api/types.ts';
import { snap } from '../board/snap.ts';
import { middleOf, nameOf, radiusOf, sidesOf } from '../board/things.ts';
import { type Option, SelectField } from '../controls/choices.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { keep, useKept } from '../state/kept.ts';
import { ForcePicker } from './force-picker.tsx';
import { withForce } from './match-terms.tsx';
import { useForce } from './use-force.ts';
import { useForceWords } from './words.ts';

const STORE_AS = 'setup';

/** Puts each model from the index `first` on near the middle, to be dragged from there. */
function placedFrom(first: number, board: Board): Board {
  const models = board.models.slice(0, first);
  for (const model of board.models.slice(first)) {
    const place = snap({ ...board, models }, model.id, { ...middleOf(board), radius: radiusOf(model) }, 0);
    models.push({ ...model, x: place?.x, y: place?.y });
  }
  return { ...board, models };
}

interface Props {
  ruleset: string;
  board: Board;
  onChange(board: Board): void;
}

/** Adds imported models to a board that is being set up. */
export function OwnModels({ ruleset, board, onChange }: Props) {
  const words = useForceWords();
  const api = useRulings(ruleset);
  const { unpickAll } = useForce({ ruleset, storeAs: STORE_AS });
  const [wanted] = useKept('own-models-side', '');
  const present = sidesOf(board).map((side): Option => [side.id, nameOf(side)]);
  // A board that lists no sides has those of its models, so it may yet lack one.
  const missing = board.sides || present.length > 1 ? [] : [...words.sides];
  const sides = [...new Map([...present, ...missing])];
  const [side] = sides.find(([id]) => id === wanted) ?? sides[0] ?? [''];

  async function add(force: CardModel[]) {
    const inReserve = withForce(board, side, force);
    const isYetToDeploy = board.scenario?.zones?.length && !board.turn?.round;
    onChange(await api.validate(isYetToDeploy ? inReserve : placedFrom(board.models.length, inReserve)));
    unpickAll();
  }

  return (
    <>
      <SelectField label={words.forSide} value={side} options={sides} onChange={(id) => keep('own-models-side', id)} />
      <ForcePicker ruleset={ruleset} storeAs={STORE_AS} confirmLabel={words.addToTable} onForce={add} />
    </>
  );
}
