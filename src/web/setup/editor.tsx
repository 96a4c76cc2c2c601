import type { Board, Example } from '../api/types.ts';
import { nameOf, sizeOf, type Thing } from '../board/things.ts';
import { Menu, SelectField, Toggle } from '../controls/choices.tsx';
import { Faults, useFault } from '../controls/faults.tsx';
import { termFor, useWords } from '../words/language.ts';
import { cardsIn, newModel, newTerrain, SHAPES } from './additions.ts';
import { BoardJson, BoardNumber } from './board-fields.tsx';
import { ModelForm, TerrainForm } from './forms.tsx';
import { type Editing, type Path, pointerOf, withValue } from './use-editing.ts';

interface Props {
  editing: Editing;
  examples: Example[];
  edited?: Thing;
  onEdit(thing?: Thing): void;
}

const keyOf = (thing?: Thing) => (thing ? `${thing.kind} ${thing.id}` : '');

/** Everything that can be edited, with where it is in the board. */
const entriesOf = ({ models, terrain = [] }: Board) => [
  ...models.map((model, index) => ({ kind: 'model' as const, id: model.id, item: model, path: ['models', index] })),
  ...terrain.map((item, index) => ({ kind: 'terrain' as const, id: item.id, item, path: ['terrain', index] })),
];

function Additions({ editing, examples, onEdit }: Props) {
  const words = useWords();
  const cards = cardsIn(examples);
  const add = (kind: Thing['kind'], list: 'models' | 'terrain', item: { id: string }) => {
    editing.propose([], (board) => ({ ...board, [list]: [...(board[list] ?? []), item] }));
    onEdit({ kind, id: item.id });
  };
  const addModel = (index: string) => {
    const card = cards[Number(index)];
    if (card) add('model', 'models', newModel(editing.board, card));
  };
  return (
    <>
      <div class="fields">
        <Menu
          title={words.edit.addModel}
          items={cards.map((card, index) => [`${index}`, nameOf(card)])}
          onPick={addModel}
        />
        <Menu
          title={words.edit.addTerrain}
          items={SHAPES.map((shape) => [shape, termFor(words, shape)])}
          onPick={(shape) => add('terrain', 'terrain', newTerrain(editing.board, shape))}
        />
      </div>
      {useFault(pointerOf([])).message}
    </>
  );
}

function TableForm({ editing }: { editing: Editing }) {
  const words = useWords();
  return (
    <div class="fields">
      {Object.entries(sizeOf(editing.board)).map(([name, usual]) => (
        <BoardNumber key={name} editing={editing} path={['table', name]} placeholder={`${usual}`} />
      ))}
      <Toggle
        label={words.edit.turnOrder}
        pointer={pointerOf(['turn'])}
        value={editing.board.turn !== undefined}
        onChange={(isOn) => editing.set(['turn'], isOn ? { round: 0 } : undefined)}
      />
    </div>
  );
}

/** Adds, changes and removes models and terrain. With nothing chosen, it edits the table itself. */
export function Editor(props: Props) {
  const { editing, examples, edited, onEdit } = props;
  const words = useWords();
  const entries = entriesOf(editing.board);
  const entry = entries.find((known) => keyOf(known) === keyOf(edited));
  const remove = (path: Path) =>
    editing.propose([], (board) => {
      const isActive = entry?.kind === 'model' && board.turn?.active === entry.id;
      return withValue(isActive ? withValue(board, ['turn', 'active'], undefined) : board, path, undefined);
    });

  return (
    <Faults.Provider value={editing.faults}>
      <Additions {...props} />
      <SelectField
        label={words.edit.select}
        value={keyOf(entry)}
        options={[['', words.board.name], ...entries.map((known) => [keyOf(known), nameOf(known.item)] as const)]}
        onChange={(key) => onEdit(entries.find((known) => keyOf(known) === key))}
      />
      {!entry && <TableForm editing={editing} />}
      {entry && (
        <div key={entry.path.join()} class="stack">
          {entry.kind === 'model' ? (
            <ModelForm editing={editing} path={entry.path} model={entry.item} cards={cardsIn(examples)} />
          ) : (
            <TerrainForm editing={editing} path={entry.path} piece={entry.item} />
          )}
          <BoardJson editing={editing} path={entry.path} />
          <button type="button" class="danger" onClick={() => remove(entry.path)}>
            {words.edit.remove}
          </button>
        </div>
      )}
    </Faults.Provider>
  );
}
