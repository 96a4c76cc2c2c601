/** They count down from the server's reading, so a phone whose own clock is wrong shows the same time as any other. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Schemas } from '../api/types.ts';
import { nameOf } from '../board/things.ts';
import { useGameWords } from './words.ts';

const TICK_MS = 250;
const SHORT_SECONDS = 30;

function spanOf(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (count: number) => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}

function useSecondsSince(now: string, isTicking: boolean): number {
  const readAt = useMemo(() => performance.now(), [now]);
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = isTicking ? setInterval(() => redraw({}), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isTicking]);
  return isTicking ? (performance.now() - readAt) / 1000 : 0;
}

interface Props {
  game: Pick<Schemas['GameSummary'], 'sides' | 'status' | 'openCalls'>;
  clock: Schemas['Clock'];
}

export function Clocks({ game: { sides, status, openCalls }, clock }: Props) {
  const { clocks: words } = useGameWords();
  const { left, running, answerLeft, endsAt, now, paused, timeCalled } = clock;
  const isActive = status === 'active';
  const elapsed = useSecondsSince(now, isActive);
  const isStopped = paused || openCalls > 0;
  const countdown = (name: string, seconds: number, isRunning: boolean) => {
    const shown = isRunning ? seconds - elapsed : seconds;
    return (
      <span key={name} role="timer" data-running={isRunning && isActive} data-short={shown < SHORT_SECONDS}>
        {name} <b>{spanOf(shown)}</b>
      </span>
    );
  };

  return (
    <p class="clocks">
      {left && sides.map((side) => countdown(nameOf(side), left[side.id] ?? 0, running.includes(side.id)))}
      {isActive && answerLeft !== undefined && countdown(words.answer, answerLeft, !isStopped)}
      {isActive && endsAt && !timeCalled && countdown(words.end, (Date.parse(endsAt) - Date.parse(now)) / 1000, true)}
      {isActive && timeCalled && <span>{words.timeCalled}</span>}
      {isActive && isStopped && <span>{paused ? words.paused : words.stopped}</span>}
    </p>
  );
}
