import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { useWords } from '../words/language.ts';

interface Titled {
  title: string;
  children: ComponentChildren;
}

/** Its content exists only while it is open. `reveal` opens it, as for a fault inside. */
export function Fold({ title, reveal = false, children }: Titled & { reveal?: boolean }) {
  const [isOpen, setOpen] = useState(reveal);
  useEffect(() => {
    if (reveal) setOpen(true);
  }, [reveal]);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

export function Dialog({ title, onClose, children }: Titled & { onClose(): void }) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
        <button type="button" onClick={() => dialog.current?.close()}>
          {useWords().close}
        </button>
      </div>
    </dialog>
  );
}
