import { CopyButton } from '../controls/copy-button.tsx';
import { downloadJson } from '../controls/download.ts';
import { useHostWords } from '../host/words.ts';
import { go, linkTo } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { parametersOf } from './opening.ts';
import type { Position } from './position.ts';
import { curlCommand, documentOf } from './position-file.ts';
import { useTableWords } from './words.ts';

export function Sharing({ position }: { position: Position }) {
  const [{ language, copyLink }, { share: words }] = [useWords(), useTableWords()];
  return (
    <div class="buttons">
      <CopyButton label={copyLink} text={linkTo('table', parametersOf(position))} />
      <CopyButton label={words.curl} text={curlCommand(position, language)} />
      <button type="button" onClick={() => downloadJson(position.ruleset, documentOf(position))}>
        {words.save}
      </button>
      <button type="button" onClick={() => go('host', { new: 'table' })}>
        {useHostWords().fromTable}
      </button>
    </div>
  );
}
