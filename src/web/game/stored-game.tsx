/** From a ticket to a seat: who its holder is, and the game, kept up to date. */
import { useMemo } from 'preact/hooks';
import { isTransient } from '../api/client.ts';
import { gameApi, type Ticket } from '../api/games.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { amend, go } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { GameScreen } from './game-screen.tsx';
import { TicketForm } from './ticket-form.tsx';
import { useEvents } from './use-events.ts';
import { useWrite } from './use-write.ts';
import { useGameWords } from './words.ts';

/** `at` is the event to look back at. Without it the page follows the latest. */
export function StoredGame({ ticket, at }: { ticket: Ticket; at?: number }) {
  const [{ language }, words] = [useWords(), useGameWords()];
  const api = useMemo(() => gameApi(ticket, language), [language]);
  const role = useAnswer(api.role, [api]);
  const feed = useEvents(api);
  const { events, connections } = feed;
  const now = useAnswer(() => api.game(), [api, events.length, connections]);
  const [game, who] = [now.value, role.value];
  const seq = game && at && at < game.seq ? at : undefined;
  const past = useAnswer(seq ? () => api.game(seq) : undefined, [api, seq], WHILE_TYPING);
  const storeAs = `game:${ticket.id}:${who?.role}:${who?.side ?? ''}`;
  const write = useWrite(api, feed, storeAs);

  const problems = [role.problem, now.problem, feed.problem].filter((problem) => problem !== undefined);
  const refusal = problems.find((problem) => !isTransient(problem));
  if (refusal) return <TicketForm ticket={ticket} fault={`${game ? '' : words.badLink} ${refusal.detail}`.trim()} />;
  const retry = () => {
    for (const again of [role.retry, now.retry, past.retry, feed.reconnect]) again();
  };
  if (!game || !who)
    return problems[0] ? (
      <ProblemNotice problem={problems[0]} onRetry={retry} />
    ) : (
      <p role="status">{words.connecting}</p>
    );

  // Only the first step into the past is one that Back undoes.
  const show = (wanted: number) =>
    (seq === undefined && wanted < game.seq ? go : amend)('game', {
      ...ticket,
      ...(wanted < game.seq && { at: `${wanted}` }),
    });
  return (
    <GameScreen
      api={api}
      seat={{ ...who, game, events, write, storeAs }}
      lookBack={seq ? { seq, game: past.value } : undefined}
      onShow={show}
      reading={{ problem: now.problem ?? past.problem, retry }}
      isCut={feed.isCut}
    />
  );
}
