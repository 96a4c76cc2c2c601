/** The frame and the buttons that the larger fields share. */
import type { ComponentChildren } from 'preact';
import { useFault } from '../controls/faults.tsx';
import { useForm } from './context.ts';
import { type Path, pointerOf } from './values.ts';
import { useFormWords } from './words.ts';

interface PartProps {
  label: string;
  /** Where its own faults point. Left out, what it holds shows them. */
  path?: Path;
  /** At the end of its heading. */
  button?: ComponentChildren;
  isItem?: boolean;
  children?: ComponentChildren;
}

export function Part({ label, path, button, isItem, children }: PartProps) {
  const { message } = useFault(path && pointerOf(path));
  return (
    <fieldset class={isItem ? 'part item' : 'part'} aria-label={label}>
      <div class="spread">
        <b>{label}</b>
        {button}
      </div>
      {message}
      {children}
    </fieldset>
  );
}

export function AddButton({ label, onClick }: { label: string; onClick(): void }) {
  const words = useFormWords();
  return (
    <button type="button" class="quiet" aria-label={label} onClick={onClick}>
      + {words.addIt}
    </button>
  );
}

export function RemoveButton({ label, path }: { label: string; path: Path }) {
  const [words, { set }] = [useFormWords(), useForm()];
  return (
    <button type="button" class="quiet danger" aria-label={words.remove(label)} onClick={() => set(path, undefined)}>
      ✕
    </button>
  );
}
