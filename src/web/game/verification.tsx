import type { GameApi } from '../api/games.ts';
import type { Game } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { downloadJson } from '../controls/download.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { useWords } from '../words/language.ts';

/** Exports the game and has it verified: once when shown, and then on request, since it replays the whole game. */
export function Verification({ api, game }: { api: GameApi; game: Game }) {
  const { game: words } = useWords();
  const audit = useAnswer(async () => {
    const file = await api.export();
    return { file, verdict: await api.verify(file) };
  }, [api]);
  const { file, verdict } = audit.value ?? {};
  const seed = file?.game.seed;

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
        <button type="button" disabled={!file} onClick={() => downloadJson(game.id, file)}>
          {words.download}
        </button>
      </div>
    </>
  );
}
