/** Play in a stored game: the server holds the board, and this screen only what is chosen and not yet done. */
import { useMemo } from 'preact/hooks';
import type { Game, GameEvent } from '../api/types.ts';
import { sideName } from '../board/things.ts';
import type { Intent, Play } from '../play/play.ts';
import { useKept } from '../state/kept.ts';
import { useResultText } from './result-text.ts';
import { forcesAwaited, isOwn, isPhysical, type Seat } from './seat.ts';
import { useGameWords } from './words.ts';

const NO_INTENT: Intent = {};

/** Sides take these at the same time, and must not knock the model out of each other's hand. */
const SIMULTANEOUS = ['place', 'end-deployment'];

const changesPlay = ({ ruling, payload }: GameEvent) => ruling !== undefined || payload.patch !== undefined;

/** Whether what was chosen before this event must be chosen again. So a lost reply leaves nothing to be done twice. */
function overtakes(seat: Seat, event: GameEvent): boolean {
  const { type = '' } = (event.payload.request?.action ?? {}) as { type?: string };
  return changesPlay(event) && (isOwn(seat, event) || !SIMULTANEOUS.includes(type));
}

/** A game is read again after each event. What has not changed must stay the same object, or it is asked about anew. */
const useUnchanged = <T>(value: T): T => useMemo(() => value, [JSON.stringify(value)]);

function useHalt(game: Game): string | undefined {
  const [words, result] = [useGameWords(), useResultText(game)];
  const awaited = forcesAwaited(game).map((side) => sideName(game.board, side));
  if (result || game.pending) return result;
  if (awaited.length > 0) return words.awaitsForces(awaited.join(', '));
  return isPhysical(game) ? words.physical : undefined;
}

interface Shown {
  /** The game as it was after an earlier event, while the screen looks back. */
  past?: Game;
  reading: NonNullable<Play['waiting']>;
}

export function useGamePlay(seat: Seat, { past, reading }: Shown): Play {
  const { role, side, events, write, storeAs } = seat;
  const words = useGameWords();
  const game = past ?? seat.game;
  const { seq, pending, result } = game;
  const [chosen, setChosen] = useKept(`${storeAs}:intent`, { seq, intent: NO_INTENT });
  const isOvertaken = (since: number) => events.slice(since).some((event) => overtakes(seat, event));
  const isBehind = events.length < seq || isOvertaken(seat.game.seq);
  const halt = useHalt(game);
  const need = useUnchanged(result ? undefined : pending)?.need;
  const ruling = events.slice(0, seq).findLast(changesPlay)?.ruling;

  return {
    ruleset: game.ruleset,
    board: useUnchanged(game.board),
    // A question that was dropped, or that the game's end cut short, asks nothing of anybody.
    ruling: ruling?.need && !need ? undefined : ruling,
    need,
    awaiting: pending?.awaiting,
    sides: past || role === 'spectator' ? [] : side === undefined ? undefined : [side],
    halt: past ? words.lookingBack : halt,
    scores: result?.scores,
    waiting: isBehind || reading.problem ? reading : undefined,
    dice: [game.diceMode === 'table' ? 'real' : 'rolled'],
    intent: past || result || isOvertaken(chosen.seq) ? NO_INTENT : chosen.intent,
    choose: (intent) => past ?? setChosen(() => ({ seq, intent })),
    act: (action) => write('actions', { action }, seq),
    answer: (reply) => write('answers', { to: pending?.seq ?? seq, ...reply }),
  };
}
