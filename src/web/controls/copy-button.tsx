import { useState } from 'preact/hooks';
import { useWords } from '../words/language.ts';
import { bringIntoView } from './faults.tsx';

/** A page served over plain HTTP, as on a club's network, has no clipboard but the older command. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

const copy = async (text: string): Promise<boolean> =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => copyByCommand(text),
  ) ?? copyByCommand(text);

/** Where the browser refuses to copy, the text is shown to be copied by hand. */
export function CopyButton({ label, text }: { label: string; text: string }) {
  const words = useWords();
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();
  const isCopied = last?.text === text ? last.isCopied : undefined;
  return (
    <>
      <button type="button" aria-live="polite" onClick={async () => setLast({ text, isCopied: await copy(text) })}>
        {isCopied ? words.copied : label}
      </button>
      {isCopied === false && (
        <label class="field wide" ref={bringIntoView}>
          <span>{words.copyByHand}</span>
          <textarea readOnly rows={3} value={text} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}
