import { useState } from 'preact/hooks';
import { hostingApi } from '../api/hosting.ts';
import { useCommand } from '../api/use-command.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { TextField } from '../controls/text-field.tsx';
import { useWords } from '../words/language.ts';
import { useHostWords } from './words.ts';

/** A key is taken only once the server has accepted it. */
export function KeyForm({ onKey }: { onKey(key: string): void }) {
  const [{ language }, { key: words }] = [useWords(), useHostWords()];
  const [typed, setTyped] = useState('');
  const key = typed.trim();
  const trying = useCommand(key);
  function submit(event: Event) {
    event.preventDefault();
    trying.run(async () => {
      await hostingApi(key, language).tryKey();
      onKey(key);
    });
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <p>{words.intro}</p>
      <TextField label={words.label} type="password" value={typed} onChange={setTyped} />
      <ProblemNotice problem={trying.problem} onRetry={trying.retry} />
      <button type="submit" class="primary" disabled={!key || trying.isBusy}>
        {words.submit}
      </button>
      <p class="muted">{words.whereFrom}</p>
    </form>
  );
}
