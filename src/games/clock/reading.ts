/** A game's clock. Each event of a timed game holds a reading of it, so the record shows where every second went. */

export const WHEN_OUT = ['loses', 'judge'] as const;

export const TIMES = ['sideSeconds', 'answerSeconds', 'endsAt'] as const;

export interface ClockSettings {
  sideSeconds?: number;
  increment?: number;
  whenOut?: (typeof WHEN_OUT)[number];
  answerSeconds?: number;
  endsAt?: string;
  paused?: boolean;
}

export interface Countdown {
  leftMs: number;
  isRunning: boolean;
}

export interface SideClock extends Countdown {
  side: string;
  /** Its timeout has happened. It stands still until it is given time. */
  isOut?: true;
}

/** The clock as an event left it. */
export interface ClockReading extends ClockSettings {
  sides?: SideClock[];
  answer?: Countdown;
  /** `endsAt` has passed, and so the round in play is the last. */
  timeCalled?: true;
  downtime: number;
}

/** A time, in milliseconds. `downtime` only grows: it does so while no server runs, and that time is nobody's. */
export interface Instant {
  now: number;
  downtime: number;
}

/** For a game without a clock. */
export const wallClock = (): Instant => ({ now: Date.now(), downtime: 0 });

/** The scale on which countdowns run. */
export const playingTime = ({ now, downtime }: Instant): number => now - downtime;

export const instantOf = ({ downtime }: ClockReading, at: string): Instant => ({ now: Date.parse(at), downtime });

/** What a reading that was taken `at` one time has run down to by a later one. */
export function runDown(reading: ClockReading, at: string, instant: Instant): ClockReading {
  const elapsed = Math.max(0, playingTime(instant) - playingTime(instantOf(reading, at)));
  const run = <T extends Countdown>(countdown: T): T =>
    countdown.isRunning ? { ...countdown, leftMs: Math.max(0, countdown.leftMs - elapsed) } : countdown;
  const { sides, answer } = reading;
  return { ...reading, sides: sides?.map(run), answer: answer && run(answer), downtime: instant.downtime };
}

/** The clock as the API shows it, in seconds. */
export function shownClock(reading: ClockReading, at: string, instant = instantOf(reading, at)) {
  const { sides, answer, downtime: _, paused = false, timeCalled = false, ...settings } = runDown(reading, at, instant);
  return {
    ...settings,
    paused,
    timeCalled,
    left: sides && Object.fromEntries(sides.map(({ side, leftMs }) => [side, leftMs / 1000])),
    running: (sides ?? []).filter(({ isRunning }) => isRunning).map(({ side }) => side),
    answerLeft: answer && answer.leftMs / 1000,
    now: new Date(instant.now).toISOString(),
  };
}

export type ShownClock = ReturnType<typeof shownClock>;
