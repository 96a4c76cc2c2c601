import type { ComponentChildren } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keep, kept } from '../state/kept.ts';
import { useWords } from '../words/language.ts';

interface Titled {
  title: string;
  children: ComponentChildren;
}

/** Its content exists only while it is open. `reveal` opens it, as for a fault inside. A reload leaves it as it was. */
export function Fold({ title, id = title, reveal = false, children }: Titled & { id?: string; reveal?: boolean }) {
  const key = `fold:${id}`;
  const [isOpen, setOpen] = useState(() => kept<boolean>(key) ?? reveal);
  const wasRevealed = useRef(reveal);
  useEffect(() => {
    if (reveal && !wasRevealed.current) setOpen(true);
    wasRevealed.current = reveal;
  }, [reveal]);
  useLayoutEffect(() => keep(key, isOpen === reveal ? undefined : isOpen), [key, isOpen, reveal]);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

interface DialogProps extends Titled {
  onClose(): void;
  closeLabel?: string;
}

/** It is open for as long as it is drawn. Let `useOverlay` say when that is, so that Back closes it. */
export function Dialog({ title, onClose, closeLabel, children }: DialogProps) {
  const [id, words] = [useId(), useWords()];
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
        <button type="button" onClick={onClose}>
          {closeLabel ?? words.close}
        </button>
      </div>
    </dialog>
  );
}
