import { useRef, useState } from 'preact/hooks';
import { addressOf } from '../address.ts';
import { downloadJson } from '../controls/download.ts';
import { useWords } from '../words/language.ts';
import type { Position } from './position.ts';
import { curlCommand, documentOf, linkParameters } from './position-file.ts';

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

export function Sharing({ position, onLoad }: { position: Position; onLoad(file: File): void }) {
  const { share: words, language } = useWords();
  const [last, setLast] = useState<{ position: Position; text: string; isCopied: boolean }>();
  const picker = useRef<HTMLInputElement>(null);

  async function copy(text: string) {
    // A page served over plain HTTP on a club's network has no clipboard, so the text is always shown too.
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setLast({ position, text, isCopied });
  }
  const copyLink = async () =>
    copy(new URL(addressOf('table', await linkParameters(position)), location.origin + location.pathname).href);
  const load = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [file] = currentTarget.files ?? [];
    if (file) onLoad(file);
    currentTarget.value = '';
  };

  return (
    <>
      <div class="buttons">
        <button type="button" onClick={copyLink}>
          {words.link}
        </button>
        <button type="button" onClick={() => copy(curlCommand(position, language))}>
          {words.curl}
        </button>
        <button type="button" onClick={() => downloadJson(position.ruleset, documentOf(position))}>
          {words.save}
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          {words.load}
        </button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={load} />
      </div>
      {last?.position === position && (
        <label class="field" ref={bringIntoView}>
          <span role="status">{last.isCopied ? words.copied : words.copyByHand}</span>
          <textarea readOnly rows={3} value={last.text} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}
