import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../api/types.ts';
import { useCommand } from '../api/use-command.ts';
import { BoardPicture } from '../board/board-picture.tsx';
import { modelOf, nameOf, type Thing } from '../board/things.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { useDrafts } from '../form/drafts.ts';
import { Form } from '../form/form.tsx';
import { valueAt } from '../form/values.ts';
import { targetOf } from '../play/actions.ts';
import { PreviewVerdict } from '../play/outcome.tsx';
import type { Intent } from '../play/play.ts';
import { usePreview } from '../play/preview.ts';
import { usePlayWords } from '../play/words.ts';
import { Caveats } from '../ruling/reasons.tsx';
import { useKept } from '../state/kept.ts';
import { Additions, type Editing, ThingCommands } from './commands.tsx';
import { keyOf, useEntries } from './entries.ts';
import { EntryPicker, PlayButton, Unapplied } from './unapplied.tsx';
import { type OnChange, useCommit, useDragging } from './use-board-changes.ts';
import { useSetupWords } from './words.ts';

interface Props {
  ruleset: string;
  /** Drafts belong to the table that they were made on. */
  scene: number;
  board: Board;
  /** The action that was chosen in play. Its answer follows every change, for trying out a "what if". */
  intent: Intent;
  /** `board` must be one that the API accepts. Changes under one `gesture` are undone together. */
  onChange: OnChange;
  undo?(): void;
  onPlay(): void;
  /** The Table's own folds. */
  children: ComponentChildren;
}

/** The board with no rules on it: anything can be dragged, added, changed and removed. */
export function SetupScreen({ ruleset, scene, board, intent, onChange, undo, onPlay, children }: Props) {
  const [words, playWords] = [useSetupWords(), usePlayWords()];
  const { shown, warnings, refusal, pending, onMove } = useDragging(ruleset, board, onChange);
  const commit = useCommit(ruleset, board, onChange);
  const preview = usePreview(ruleset, shown, intent.action);

  const drafts = useDrafts(`${ruleset}:${scene}`);
  const entries = useEntries(board, drafts);
  const [chosenKey, setChosen] = useKept(`edited:${scene}`, keyOf('model', intent.actor));
  const choose = (key?: string) => setChosen(() => key ?? entries[0].key);
  const chosen = entries.find(({ key }) => key === chosenKey) ?? entries[0];
  const { thing, draft } = chosen;
  const command = useCommand(chosen.key);
  const editing: Editing = { board, entries, drafts, command, commit, choose };

  const [isFormAlone, setFormAlone] = useKept('form-alone', false);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [chosen.key]);

  function tellOfModel(id: string, pointer: string, detail: string) {
    const name = nameOf(modelOf(board, id) ?? { id, name: id === chosen.id ? chosen.name : id });
    return !thing && pointer.endsWith('/side') ? words.stillOnSide(name) : `${name}: ${detail}`;
  }
  async function send(value: unknown) {
    await commit((before) => chosen.write(before, value));
    // Its id may have been edited too.
    if (thing) setChosen((key) => (key === chosen.key ? keyOf(thing.kind, valueAt(value, ['id'])) : key));
  }
  const apply = () => command.run(() => draft.apply(send, chosen.pointer, tellOfModel));
  const onTap = (tapped?: Thing) => tapped && tapped.kind !== 'marker' && choose(keyOf(tapped.kind, tapped.id));
  const play = () => {
    setChosen(() => undefined);
    onPlay();
  };

  return (
    <div class={isFormAlone ? 'screen setup form-alone' : 'screen setup'}>
      <div class="status toolbar">
        <EntryPicker entries={entries} chosen={chosen} board={board} onChoose={choose} />
        <button
          type="button"
          class="quiet enlarge"
          aria-label={words.formAlone}
          title={words.formAlone}
          aria-pressed={isFormAlone}
          onClick={() => setFormAlone((before) => !before)}
        >
          {isFormAlone ? '▼' : '▲'}
        </button>
        <PlayButton
          entries={entries}
          onChoose={choose}
          onPlay={play}
          isHeld={command.isBusy || (pending !== undefined && !pending.problem)}
        />
      </div>
      <BoardPicture
        board={shown}
        scene={`${scene}`}
        steps={preview.value?.steps}
        actor={thing?.kind === 'model' ? thing.id : undefined}
        target={targetOf(intent.action)}
        chosenTerrain={thing?.kind === 'terrain' ? thing.id : undefined}
        handlers={{ movable: ['model', 'terrain'], onTap, onMove }}
      />
      <div class="panel" ref={panel}>
        <Additions editing={editing} />
        <Unapplied entries={entries.filter((entry) => entry !== chosen)} onChoose={choose} />
        <Caveats sources={[{ warnings, houseRulings: [], unapplied: [] }]} />
        <section class="card stack">
          <ThingCommands editing={editing} entry={chosen} />
          <Form draft={draft} board={board} label={chosen.name} onApply={apply} />
        </section>
        <div class="card">{children}</div>
      </div>
      <div class="dock stack">
        {intent.action && !pending?.problem && <PreviewVerdict preview={preview} />}
        {refusal && (
          <p class="fault" role="alert">
            {words.cannotGo} {refusal.errors?.[0]?.detail ?? refusal.detail}
          </p>
        )}
        <ProblemNotice problem={pending?.problem} onRetry={pending?.retry} />
        <ProblemNotice problem={command.problem} onRetry={draft.isChanged ? undefined : command.retry} />
        <div class="row">
          <button type="button" disabled={!undo && !pending} onClick={pending?.cancel ?? undo}>
            {playWords.undo}
          </button>
          <button type="button" disabled={!draft.isChanged && !draft.faults} onClick={draft.discard}>
            {words.discard}
          </button>
          <button type="button" class="primary grow" disabled={!draft.isChanged || command.isBusy} onClick={apply}>
            {words.apply}
          </button>
        </div>
      </div>
    </div>
  );
}
