/** The playing screen, with what a stored game adds to it. */

import type { ComponentChildren } from 'preact';
import type { GameApi } from '../api/games.ts';
import type { Game, GameEvent } from '../api/types.ts';
import { nameOf } from '../board/things.ts';
import { Fold } from '../controls/containers.tsx';
import { Link } from '../controls/link.tsx';
import type { Play } from '../play/play.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { RuleLink } from '../ruling/rulebook.tsx';
import { Verdict } from '../ruling/verdict.tsx';
import { TableLink } from '../table/table-link.tsx';
import { useWords } from '../words/language.ts';
import { decimal } from '../words/numbers.ts';
import { Clocks } from './clocks.tsx';
import { Undone } from './forms/going-back.tsx';
import { Muster } from './muster.tsx';
import { OpenCalls } from './open-calls.tsx';
import { FormButtons, RoleMenu } from './role-menu.tsx';
import { RollHistory } from './roll-history.tsx';
import { isPhysical, openCallsIn, type Seat } from './seat.ts';
import { EventList, Scrubber } from './timeline.tsx';
import { useGamePlay } from './use-game-play.ts';
import { Verification } from './verification.tsx';
import { useGameWords } from './words.ts';
import { WriteButton } from './write-button.tsx';

interface Props {
  api: GameApi;
  seat: Seat;
  /** The earlier event that the screen looks back at, and the game as it was then. */
  lookBack?: { seq: number; game?: Game };
  onShow(seq: number): void;
  reading: NonNullable<Play['waiting']>;
  isCut: boolean;
}

/** The last event, where neither a ruling nor a question on the screen tells of it. */
function newsOf(seat: Seat): GameEvent | undefined {
  const last = seat.events[seat.game.seq - 1];
  const isTold = last?.ruling || last?.type === 'created' || last?.payload.force;
  return isTold || openCallsIn(seat.events, seat.game).some((call) => call === last) ? undefined : last;
}

/** What a side has asked of the others, it can take back. */
function OwnOffer({ seat: { write }, pending }: { seat: Seat; pending: NonNullable<Game['pending']> }) {
  const words = useGameWords();
  return (
    <>
      <Verdict text={pending.need.text} />
      <WriteButton label={words.withdrawOffer} send={() => write('withdrawals', { of: pending.seq })} />
    </>
  );
}

/** It decides a game whose points are level. */
function CostsLeft({ game: { result, sides, board } }: { game: Game }) {
  const [words, shared] = [useGameWords(), useWords()];
  if (!result?.left || board.models.length === 0) return null;
  const costs = sides.map((side) => `${nameOf(side)} ${decimal(result.left?.[side.id]?.cost ?? 0, shared)}`);
  return (
    <p class="card">
      {words.costsLeft(costs.join(' : '))} <RuleLink id="victory" />
    </p>
  );
}

function GameRecord({
  api,
  seat: { game, events },
  seq,
  onShow,
}: Pick<Props, 'api' | 'seat' | 'onShow'> & { seq: number }) {
  const words = useGameWords();
  return (
    <>
      <Fold title={words.events} reveal>
        <EventList events={events} board={game.board} seq={seq} onPick={onShow} />
      </Fold>
      <Fold title={words.rolls}>
        <RollHistory api={api} events={events} board={game.board} />
      </Fold>
      <Fold title={words.verification}>
        <Verification api={api} game={game} />
      </Fold>
    </>
  );
}

export function GameScreen({ api, seat, lookBack, onShow, reading, isCut }: Props) {
  const { game, events, role, side } = seat;
  const words = useGameWords();
  const play = useGamePlay(seat, { past: lookBack && (lookBack.game ?? game), reading });
  const seq = lookBack?.seq ?? game.seq;
  const { pending } = game;
  const news = newsOf(seat);
  const isWatching = lookBack !== undefined || role === 'spectator';
  const isIdle = !play.need && !play.intent.actor && !play.intent.action;

  function promptOf(): ComponentChildren {
    if (isWatching)
      return (
        <>
          <Verdict text={events[seq - 1]?.text ?? '…'} />
          <Scrubber seq={seq} last={Math.max(game.seq, events.length)} onPick={onShow} />
        </>
      );
    const isOwnOffer = side !== undefined && play.need?.type === 'consent' && !pending?.awaiting?.includes(side);
    if (pending && isOwnOffer) return <OwnOffer seat={seat} pending={pending} />;
    if (pending?.revertTo !== undefined)
      return (
        <>
          <Verdict text={pending.need.text} />
          <Undone events={events} revertTo={pending.revertTo} />
        </>
      );
    return news && isIdle ? <Verdict text={news.text} /> : undefined;
  }

  const status = (
    <>
      <RoleMenu seat={seat} shown={lookBack?.seq} />
      {game.clock && <Clocks game={game} clock={game.clock} />}
      <p class="cut" role="status">
        {isCut && words.cut}
      </p>
    </>
  );
  const lead = (
    <>
      <OpenCalls seat={seat} />
      {!lookBack && <CostsLeft game={game} />}
      {news && !isIdle && !isWatching && (
        <p class="card news" role="status">
          {news.text}
        </p>
      )}
      {!isWatching && <Muster seat={seat} />}
      {!isWatching && isPhysical(game) && <FormButtons seat={seat} />}
    </>
  );
  return (
    <PlayScreen play={play} scene={game.id} status={status} prompt={promptOf()} lead={lead}>
      <GameRecord api={api} seat={seat} seq={seq} onShow={onShow} />
      <footer class="about-game">
        <p>
          {game.ref ?? game.id} <span class="badge">{words.status[game.status]}</span>
        </p>
        {play.board.models.length > 0 && <TableLink position={{ ruleset: game.ruleset, board: play.board }} />}
        <Link view="game" parameters={{ ruleset: game.ruleset }}>
          {words.another}
        </Link>
      </footer>
    </PlayScreen>
  );
}
