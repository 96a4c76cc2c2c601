/** What is done to the table at a tap, with no draft: adding, copying, removing, and taking on and off the table. */
import type { Board, Model, Terrain } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import type { Command } from '../api/use-command.ts';
import { hasPlace, middleOf, modelOf, nameOf, sidesOf } from '../board/things.ts';
import { Menu, type Option } from '../controls/choices.tsx';
import type { Drafts } from '../form/drafts.ts';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { apartFrom, cardsIn, copyOfTerrain, newModel, newTerrain, SHAPES, type ShapeType } from './additions.ts';
import { broughtBack, inReserve, onTheTable, withoutModel } from './changes.ts';
import { type Entry, type Kind, keyOf } from './entries.ts';
import type { Commit } from './use-board-changes.ts';
import { useSetupWords } from './words.ts';

export interface Editing {
  board: Board;
  entries: Entry[];
  drafts: Drafts;
  command: Command;
  commit: Commit;
  choose(key?: string): void;
}

const BLANK = 'blank';

function useAdding({ board, entries, command, commit, choose }: Editing) {
  /** Drafts count, since their ids are taken too. */
  const others = (kind: Kind) => entries.filter(({ thing }) => thing?.kind === kind);
  const add = (key: string, change: (before: Board) => Board) =>
    command.run(async () => {
      await commit(change);
      choose(key);
    });
  return {
    others,
    addModel(card: Model) {
      const model = newModel(board, card, others('model'));
      add(keyOf('model', model.id), (before) => ({ ...before, models: [...before.models, model] }));
    },
    addTerrain: (piece: Terrain) =>
      add(keyOf('terrain', piece.id), (before) => ({ ...before, terrain: [...(before.terrain ?? []), piece] })),
  };
}

export function Additions({ editing }: { editing: Editing }) {
  const { board, drafts, choose } = editing;
  const [words, api] = [useSetupWords(), useRulings(useOpenRuleset().id)];
  const cards = cardsIn(useAnswer(api.examples, [api]).value ?? []);
  const { others, addModel, addTerrain } = useAdding(editing);

  function pickModel(picked: string) {
    const card = cards[Number(picked)];
    if (card) return addModel({ ...card, x: undefined, y: undefined });
    const names = apartFrom(others('model'), { id: 'model', name: words.newModel });
    const key = keyOf('model', names.id);
    drafts.start(key, { ...names, side: sidesOf(board)[0]?.id ?? 'red', ...middleOf(board), stats: {} });
    choose(key);
  }
  const pickTerrain = (type: ShapeType) => addTerrain(newTerrain(board, type, words.terrain[type], others('terrain')));

  return (
    <div class="buttons">
      <Menu
        title={words.addModel}
        items={[[BLANK, words.blankModel], ...cards.map((card, index): Option => [`${index}`, nameOf(card)])]}
        onPick={pickModel}
      />
      <Menu
        title={words.addTerrain}
        items={SHAPES.map((type) => [type, words.terrain[type]])}
        onPick={(type) => pickTerrain(type as ShapeType)}
      />
    </div>
  );
}

export function ThingCommands({ editing, entry: { thing, draft } }: { editing: Editing; entry: Entry }) {
  const { board, command, commit, choose } = editing;
  const [words, { healthStat }] = [useSetupWords(), useOpenRuleset()];
  const { others, addModel, addTerrain } = useAdding(editing);
  if (!thing?.isOnBoard) return null;
  const { kind, id } = thing;
  const model = kind === 'model' ? modelOf(board, id) : undefined;
  const piece = board.terrain?.find((each) => each.id === id);

  const duplicate = () => (model ? addModel(model) : piece && addTerrain(copyOfTerrain(piece, others('terrain'))));
  const remove = () =>
    command.run(async () => {
      await commit((before) =>
        model ? withoutModel(before, id) : { ...before, terrain: before.terrain?.filter((each) => each.id !== id) },
      );
      draft.discard();
      choose(undefined);
    });
  const [moveLabel, move] = model?.state?.removed
    ? [words.bringBack, broughtBack]
    : model && hasPlace(model)
      ? [words.toReserve, inReserve]
      : [words.toTable, onTheTable];

  return (
    <div class="row commands">
      {model && (
        <button
          type="button"
          disabled={command.isBusy}
          onClick={() => command.run(() => commit((before) => move(before, id, healthStat)))}
        >
          {moveLabel}
        </button>
      )}
      <button type="button" disabled={command.isBusy} onClick={duplicate}>
        {words.duplicate}
      </button>
      <button type="button" class="danger" disabled={command.isBusy} onClick={remove}>
        {words.remove}
      </button>
    </div>
  );
}
