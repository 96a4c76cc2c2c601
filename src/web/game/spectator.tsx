import { useMemo, useState } from 'preact/hooks';
import { gameApi, type Ticket } from '../api/games.ts';
import type { GameEvent } from '../api/types.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { BoardPicture } from '../board/board-picture.tsx';
import { Fold } from '../controls/containers.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { Caveats, Course } from '../ruling/reasons.tsx';
import { Verdict } from '../ruling/verdict.tsx';
import { hrefOf } from '../state/address.ts';
import { TableLink } from '../table/table-link.tsx';
import { useWords } from '../words/language.ts';
import { RollHistory } from './roll-history.tsx';
import { EventList, Scrubber } from './timeline.tsx';
import { useEvents } from './use-events.ts';
import { Verification } from './verification.tsx';

function EventDetails({ event: { ruling, pending } }: { event: GameEvent }) {
  const words = useWords();
  if (!ruling && !pending) return null;
  return (
    <section class="card stack">
      {ruling && <Course ruling={ruling} />}
      {pending && (
        <p>
          <strong>{words.game.waiting}:</strong> {pending.need.text}
        </p>
      )}
      <Caveats sources={[ruling]} />
    </section>
  );
}

export function Spectator({ ticket }: { ticket: Ticket }) {
  const words = useWords();
  const api = useMemo(() => gameApi(ticket, words.language), [words]);
  const { events, isLive, problem } = useEvents(api);
  // Until the spectator steps back, the page follows the latest event.
  const [pinned, pin] = useState<number>();
  const seq = Math.min(pinned ?? events.length, events.length);
  const goTo = (wanted: number) => pin(wanted < events.length ? wanted : undefined);
  const event = events[seq - 1];
  const reading = useAnswer(event && (() => api.game(seq)), [api, seq, isLive], WHILE_TYPING);
  const game = reading.value;
  const steps = (game && events[game.seq - 1]?.ruling?.steps) ?? [];
  const aimed = steps.find(({ target }) => target !== undefined);

  return (
    <>
      <div class="toolbar spread">
        <h2>{game?.ref ?? ticket.id}</h2>
        {game && <span class="badge">{words.game.status[game.status]}</span>}
        {!problem && (
          <span class={isLive ? 'badge live' : 'badge'} role="status">
            {isLive ? words.game.live : words.game.connecting}
          </span>
        )}
      </div>
      {game && <BoardPicture board={game.board} steps={steps} actor={aimed?.model} target={aimed?.target} />}
      <div class="panel">
        <ProblemNotice problem={problem ?? reading.problem} onRetry={reading.retry} />
        {game && event && (
          <>
            <div class="answer">
              <Verdict text={event.text} />
            </div>
            <EventDetails event={event} />
            <div class="card">
              <Fold title={words.game.events} reveal>
                <EventList events={events} seq={seq} onPick={goTo} />
              </Fold>
              <Fold title={words.game.rolls}>
                <RollHistory api={api} events={events} board={game.board} />
              </Fold>
              <Fold title={words.game.verification}>
                <Verification api={api} game={game} />
              </Fold>
            </div>
          </>
        )}
        <p class="spread">
          {game && <TableLink position={{ ruleset: ticket.ruleset, board: game.board }} />}
          <a href={hrefOf('game', { ruleset: ticket.ruleset })}>{words.game.another}</a>
        </p>
        {event && <Scrubber seq={seq} last={events.length} onPick={goTo} />}
      </div>
    </>
  );
}
