/** One table at a glance. */

import type { GameSummary, HostingApi } from '../api/hosting.ts';
import { useAnswer } from '../api/use-answer.ts';
import { useCommand } from '../api/use-command.ts';
import { nameOf } from '../board/things.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { Clocks } from '../game/clocks.tsx';
import { useResultText } from '../game/result-text.ts';
import { openCallsIn } from '../game/seat.ts';
import { useGameWords } from '../game/words.ts';
import { usePlayWords } from '../play/words.ts';
import { useRuleset } from '../ruling/ruleset.tsx';
import { go } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { decimal } from '../words/numbers.ts';
import { ownJudgeToken } from './tokens.ts';
import { useHostWords } from './words.ts';

/** A call that is older than this many events is shown without its text. */
const RECENT_EVENTS = 10;

interface Props {
  api: HostingApi;
  game: GameSummary;
}

function OpenCalls({ api, game }: Props) {
  const { seq } = game;
  const recent = useAnswer(() => api.eventsAfter(game, Math.max(0, seq - RECENT_EVENTS)), [api, seq]);
  return (
    <div class="calls">
      <b>{useHostWords().tables.needsJudge}</b>
      {openCallsIn(recent.value ?? [], game).map((call) => (
        <p key={call.seq}>{call.text}</p>
      ))}
    </div>
  );
}

function useStandingText(game: GameSummary): string {
  const [{ awaitsForces }, { standing }, { tables: words }] = [useGameWords(), usePlayWords(), useHostWords()];
  const { sides, forces, round, waitingFor } = game;
  const named = sides
    .filter(({ id }) => waitingFor.includes(id))
    .map(nameOf)
    .join(', ');
  const awaited = named && (forces?.awaiting.length ? awaitsForces : words.awaits)(named);
  return useResultText(game) ?? [round > 0 && standing.round(round), awaited].filter(Boolean).join(' · ');
}

export function TableCard({ api, game, hasLinks }: Props & { hasLinks: boolean }) {
  const [shared, { tables: words }] = [useWords(), useHostWords()];
  const { id, ruleset, sides, status, openCalls } = game;
  const scores = new Map(Object.entries(game.result?.scores ?? game.scores ?? {}));
  const scoreOf = (side: { id: string }) => decimal(Number(scores.get(side.id) ?? 0), shared);
  const title = game.ref ?? words.unnamed(id.slice(-4));
  const opening = useCommand();
  const judge = async () => go('game', { ruleset, id, token: await ownJudgeToken(api, game, shared.views.host) });
  return (
    <article class="card stack table-card" aria-label={title}>
      <div class="spread">
        <h2>{title}</h2>
        <small>
          {useRuleset(ruleset).name} · {useGameWords().status[status]}
        </small>
      </div>
      {openCalls > 0 && <OpenCalls api={api} game={game} />}
      <p>{useStandingText(game)}</p>
      <p>
        {sides.map(nameOf).join(' – ')} {scores.size > 0 && <b>{sides.map(scoreOf).join(' : ')}</b>}
      </p>
      {game.clock && <Clocks game={game} clock={game.clock} />}
      <div class="row">
        <button
          type="button"
          class={openCalls > 0 ? 'primary grow' : 'grow'}
          disabled={opening.isBusy}
          onClick={() => opening.run(judge)}
        >
          {words.judge}
        </button>
        {hasLinks && (
          <button type="button" class="grow" onClick={() => go('host', { id })}>
            {words.links}
          </button>
        )}
      </div>
      <ProblemNotice problem={opening.problem} onRetry={opening.retry} />
    </article>
  );
}
