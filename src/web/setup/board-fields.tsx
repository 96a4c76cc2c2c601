/** Controls bound to a place in the board. */
import { useRef } from 'preact/hooks';
import type { Definition } from '../board/definitions.ts';
import { SelectField, Toggle, wordOptions } from '../controls/choices.tsx';
import { Fold } from '../controls/containers.tsx';
import { DraftField } from '../controls/text-field.tsx';
import { parseJson } from '../table/position-file.ts';
import { termFor, useWords } from '../words/language.ts';
import { typedNumber } from '../words/numbers.ts';
import { type Editing, type Path, pointerOf, valueAt, withValue } from './use-editing.ts';

interface Bound {
  editing: Editing;
  path: Path;
  /** By default the field's own name. */
  label?: string;
}

function useBinding({ editing, path, label }: Bound) {
  const name = termFor(useWords(), label ?? String(path.at(-1)));
  // Cards print their stats' abbreviations in capitals.
  const shown = /^([a-z]{2}|mal)$/.test(name) ? name.toUpperCase() : name;
  return { label: shown, pointer: pointerOf(path), value: String(valueAt(editing.board, path) ?? '') };
}

interface NumberProps extends Bound {
  placeholder?: string;
  /** What follows from this number, and is worked out afresh when it changes. */
  resets?: Path;
}

export function BoardNumber({ placeholder, resets, ...bound }: NumberProps) {
  const { editing, path } = bound;
  const onChange = (text: string) =>
    editing.propose(path, (board) =>
      withValue(resets ? withValue(board, resets, undefined) : board, path, typedNumber(text)),
    );
  return <DraftField {...useBinding(bound)} inputMode="decimal" placeholder={placeholder} onChange={onChange} />;
}

export function BoardText(bound: Bound) {
  return (
    <DraftField {...useBinding(bound)} onChange={(text) => bound.editing.set(bound.path, text.trim() || undefined)} />
  );
}

/** A comma inside brackets belongs to its item: `Squadlink (Brood, 3)`. A definition stays as long as its id is listed. */
export function BoardAbilities(bound: Bound) {
  const items = (valueAt(bound.editing.board, bound.path) ?? []) as (string | Definition)[];
  // A definition that is deleted by a slip of the finger comes back when its id is typed again.
  const { current: definitions } = useRef(new Map<string, Definition>());
  for (const item of items) if (typeof item !== 'string') definitions.set(item.id, item);
  const read = (text: string) =>
    text.split(/,(?![^()]*\))/).flatMap((item) => definitions.get(item.trim()) ?? (item.trim() || []));
  return (
    <DraftField
      {...useBinding(bound)}
      value={items.map((item) => (typeof item === 'string' ? item : item.id)).join(', ')}
      onChange={(text) => bound.editing.set(bound.path, read(text))}
    />
  );
}

export function BoardWord({ choices, ...bound }: Bound & { choices: readonly string[] }) {
  const words = useWords();
  const options = wordOptions(choices, words);
  return (
    <SelectField
      {...useBinding(bound)}
      options={options}
      onChange={(word) => bound.editing.set(bound.path, word || undefined)}
    />
  );
}

export function BoardFlag(bound: Bound) {
  const binding = useBinding(bound);
  return (
    <Toggle {...binding} value={binding.value === 'true'} onChange={(isOn) => bound.editing.set(bound.path, isOn)} />
  );
}

/** For every field that has no control of its own. */
export function BoardJson({ editing, path }: Bound) {
  const words = useWords();
  return (
    <Fold title={words.edit.asJson}>
      <DraftField
        label="JSON"
        rows={12}
        pointer={pointerOf(path)}
        value={JSON.stringify(valueAt(editing.board, path), null, 2)}
        onChange={(text) => editing.propose(path, (board) => withValue(board, path, parseJson(text)))}
      />
    </Fold>
  );
}
