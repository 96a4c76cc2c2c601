import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  name: string;
  accept?: string;
  multiple?: boolean;
  look?: string;
  disabled?: boolean;
  onFiles(files: [File, ...File[]]): void;
  children: ComponentChildren;
}

export function FileButton({ look, disabled, onFiles, children, ...input }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const [first, ...others] = currentTarget.files ?? [];
    // Otherwise the same file, once mended, could not be chosen again.
    currentTarget.value = '';
    if (first) onFiles([first, ...others]);
  }
  return (
    <>
      <button type="button" class={look} disabled={disabled} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input ref={picker} type="file" hidden onChange={take} {...input} />
    </>
  );
}
