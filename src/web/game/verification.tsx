import type { GameApi } from '../api/games.ts';
import type { Game } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { useCommand } from '../api/use-command.ts';
import { downloadJson } from '../controls/download.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { useGameWords } from './words.ts';

/** Exports the game and has it verified: when shown, when its status changes and on request, since that replays it whole. */
export function Verification({ api, game }: { api: GameApi; game: Game }) {
  const words = useGameWords();
  const audit = useAnswer(async () => {
    const file = await api.export();
    return { file, verdict: await api.verify(file) };
  }, [api, game.status]);
  const { file, verdict } = audit.value ?? {};
  const { seed } = game;
  const saving = useCommand();
  // Never the verified file: the game may have moved on since.
  const save = () => saving.run(async () => downloadJson(game.id, await api.export()));

  return (
    <>
      <ProblemNotice problem={audit.problem} />
      {file && verdict && (
        <div class="stack" role="status" aria-busy={audit.isStale}>
          <strong class={verdict.valid ? undefined : 'fault'}>
            {verdict.valid ? words.valid(file.game.seq) : words.invalid}
          </strong>
          <ul class="reasons">
            {verdict.checks.map(({ name, status, text }) => (
              <li key={name}>
                <span>
                  <strong>{words.checkNames.get(name) ?? name}.</strong> {text}
                </span>
                <b class={`badge ${status}`}>{words.checks[status]}</b>
              </li>
            ))}
          </ul>
        </div>
      )}
      <p class="muted">
        {words.commitment}: <code>{game.commitment}</code>
      </p>
      {seed && (
        <p class="muted">
          {words.seed}: <code>{seed}</code>
        </p>
      )}
      <div class="buttons">
        <button type="button" onClick={audit.retry}>
          {words.verify}
        </button>
        <button type="button" disabled={saving.isBusy} onClick={save}>
          {words.download}
        </button>
      </div>
      <ProblemNotice problem={saving.problem} onRetry={saving.retry} />
    </>
  );
}
