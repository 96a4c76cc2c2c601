/** No draft is out of sight: each is marked in the list of things, named above the form, and told of before play. */
import type { Board } from '../api/types.ts';
import { hasPlace, modelOf } from '../board/things.ts';
import { type Option, SelectField } from '../controls/choices.tsx';
import { Dialog } from '../controls/containers.tsx';
import { useOverlay } from '../state/address.ts';
import type { Entry } from './entries.ts';
import { useSetupWords } from './words.ts';

interface Props {
  entries: Entry[];
  onChoose(key: string): void;
}

const withDrafts = (entries: Entry[]) => entries.filter(({ draft }) => draft.isChanged);

export function EntryPicker({ entries, onChoose, chosen, board }: Props & { chosen: Entry; board: Board }) {
  const { edit, marks } = useSetupWords();
  const options = entries.map(({ key, name, thing, draft }): Option => {
    const model = thing?.kind === 'model' ? modelOf(board, thing.id) : undefined;
    const away = model?.state?.removed ? marks.removed : model && !hasPlace(model) && marks.reserve;
    return [key, [name, away, draft.isChanged && marks.draft].filter(Boolean).join(' · ')];
  });
  return <SelectField label={edit} value={chosen.key} options={options} onChange={onChoose} />;
}

export function Unapplied({ entries, onChoose }: Props) {
  const [words, drafted] = [useSetupWords(), withDrafts(entries)];
  if (drafted.length === 0) return null;
  return (
    <p class="unapplied">
      {words.unapplied}
      {drafted.map(({ key, name }) => (
        <button key={key} type="button" class="quiet" onClick={() => onChoose(key)}>
          {name}
        </button>
      ))}
    </p>
  );
}

export function PlayButton({ entries, onChoose, onPlay, isHeld }: Props & { onPlay(): void; isHeld: boolean }) {
  const [{ play, leaving }, { value, open, close }] = [useSetupWords(), useOverlay('drafts')];
  const hasDrafts = withDrafts(entries).length > 0;
  const closing = (next: () => void) => {
    close();
    next();
  };
  return (
    <>
      <button type="button" class="quiet" disabled={isHeld} onClick={() => (hasDrafts ? open() : onPlay())}>
        {play}
      </button>
      {value !== undefined && hasDrafts && (
        <Dialog title={leaving.title} closeLabel={leaving.stay} onClose={close}>
          <Unapplied entries={entries} onChoose={(key) => closing(() => onChoose(key))} />
          <p>{leaving.text}</p>
          <button type="button" onClick={() => closing(onPlay)}>
            {leaving.play}
          </button>
        </Dialog>
      )}
    </>
  );
}
