import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { BoardPicture } from '../board/board-picture.tsx';
import type { Move } from '../board/gestures.ts';
import { movedTo, snap } from '../board/snap.ts';
import { radiusOf, type Thing } from '../board/things.ts';
import { targetOf } from '../play/actions.ts';
import { PreviewVerdict } from '../play/outcome.tsx';
import type { Intent } from '../play/play.ts';
import { usePreview } from '../play/preview.ts';
import { usePlayWords } from '../play/words.ts';
import { useRulings } from '../ruling/ruleset.tsx';
import { useWords } from '../words/language.ts';
import { Editor } from './editor.tsx';
import { useEditing } from './use-editing.ts';

interface Props {
  ruleset: string;
  board: Board;
  /** The action that was chosen in play. Its answer follows every change, for trying out a "what if". */
  intent: Intent;
  /** `board` must be one that the API accepts. Changes under one `gesture` are undone together. */
  onChange(board: Board, gesture?: string): void;
  undo?(): void;
  onPlay(): void;
  /** The Table's own folds. */
  children: ComponentChildren;
}

function dragged(board: Board, { thing: { kind, id }, to, pull }: Move): Board {
  if (kind === 'terrain')
    return { ...board, terrain: board.terrain?.map((piece) => (piece.id === id ? movedTo(piece, to) : piece)) };
  const models = board.models.map((model) =>
    model.id === id ? { ...model, ...snap(board, id, { ...to, radius: radiusOf(model) }, pull) } : model,
  );
  return { ...board, models };
}

/** The board with no rules on it: anything can be dragged, added, changed and removed. */
export function SetupScreen({ ruleset, board, intent, onChange, undo, onPlay, children }: Props) {
  const [words, playWords] = [useWords(), usePlayWords()];
  const api = useRulings(ruleset);
  const { value: examples = [] } = useAnswer(api.examples, [api]);
  const [edited, edit] = useState<Thing | undefined>(
    intent.actor === undefined ? undefined : { kind: 'model', id: intent.actor },
  );
  const editing = useEditing({ ruleset, board }, onChange);
  const preview = usePreview(ruleset, board, intent.action);
  return (
    <div class="screen">
      <div class="status">
        <p class="standing">{words.edit.title}</p>
      </div>
      <BoardPicture
        board={board}
        steps={preview.value?.steps}
        actor={edited?.kind === 'model' ? edited.id : undefined}
        target={targetOf(intent.action)}
        chosenTerrain={edited?.kind === 'terrain' ? edited.id : undefined}
        handlers={{
          movable: ['model', 'terrain'],
          onTap: edit,
          onMove: (move) => onChange(dragged(board, move), move.gesture),
        }}
      />
      <div class="panel">
        <section class="card stack">
          <Editor editing={editing} examples={examples} edited={edited} onEdit={edit} />
        </section>
        <div class="card">{children}</div>
      </div>
      <div class="dock stack">
        {intent.action && <PreviewVerdict preview={preview} />}
        <div class="row">
          <button type="button" disabled={!undo} onClick={undo}>
            {playWords.undo}
          </button>
          <button type="button" class="primary grow" onClick={onPlay}>
            {words.edit.play}
          </button>
        </div>
      </div>
    </div>
  );
}
