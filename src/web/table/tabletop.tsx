import type { Example } from '../api/types.ts';
import { BoardPicture } from '../board/board-picture.tsx';
import { Fold } from '../controls/containers.tsx';
import { Faults } from '../controls/faults.tsx';
import { useRuleset } from '../ruling/ruleset.tsx';
import { useWords } from '../words/language.ts';
import { ActionPicker } from './action-picker.tsx';
import { Dock } from './dock.tsx';
import { Editor } from './edit/editor.tsx';
import { HouseOptions } from './edit/house-options.tsx';
import { useEditing } from './edit/use-editing.ts';
import { TableReasons, TableVerdict } from './outcome.tsx';
import { onBoard, type Position, targetOf } from './position.ts';
import { Sharing } from './sharing.tsx';
import { useControls } from './use-controls.ts';
import type { Change } from './use-history.ts';
import { useTable } from './use-table.ts';

interface Props {
  position: Position;
  examples: Example[];
  change: Change;
  undo?(): void;
  onLoad(file: File): void;
}

/** The board, and beside it the panel that acts on it. */
export function Tabletop({ position, examples, change, undo, onLoad }: Props) {
  const words = useWords();
  const ruleset = useRuleset(position.ruleset);
  const table = useTable(position);
  const controls = useControls(table, change);
  const { shown } = table;
  const { edited } = controls;
  const editing = useEditing(shown, (board, gesture) => change(onBoard(shown, board), gesture));
  // A house option applies to the ruling on the screen, with the dice that it already has.
  const switching = useEditing(position, (board, gesture) => change({ ...position, board }, gesture));

  return (
    <>
      <BoardPicture
        board={shown.board}
        steps={table.steps}
        actor={position.actor}
        target={targetOf(position.action)}
        chosenTerrain={edited?.kind === 'terrain' ? edited.id : undefined}
        marker={controls.marker}
        handlers={controls.handlers}
      />
      <div class="panel">
        <div class="answer">
          <TableVerdict table={table} />
        </div>
        {!position.dice && (
          <Faults.Provider value={table.preview.problem?.errors}>
            <ActionPicker table={table} controls={controls} />
          </Faults.Provider>
        )}
        <TableReasons table={table} />
        <div class="card">
          <Fold title={words.edit.title} reveal={edited?.kind === 'terrain'}>
            <Editor editing={editing} examples={examples} edited={edited} onEdit={controls.edit} />
          </Fold>
          <Fold title={words.houseOptions}>
            <HouseOptions ruleset={ruleset} editing={switching} />
          </Fold>
          <Fold title={words.share.title}>
            <Sharing position={position} onLoad={onLoad} />
          </Fold>
        </div>
        <Dock table={table} point={controls.answerPoint} change={change} undo={undo} />
      </div>
    </>
  );
}
