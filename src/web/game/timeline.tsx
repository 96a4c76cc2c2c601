import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Board, GameEvent } from '../api/types.ts';
import { colorOf } from '../board/things.ts';
import { useWords } from '../words/language.ts';
import { useGameWords } from './words.ts';

const PAGE = 20;

interface Picker {
  seq: number;
  onPick(seq: number): void;
}

/** The newest items first, and a button for more of them. */
export function useNewest<T>(items: T[]) {
  const words = useGameWords();
  const [count, setCount] = useState(PAGE);
  const more = items.length > count && (
    <button type="button" onClick={() => setCount(count * 2)}>
      {words.earlier}
    </button>
  );
  return { newest: items.slice(-count).reverse(), more };
}

export function Scrubber({ seq, last, onPick }: Picker & { last: number }) {
  const words = useGameWords();
  return (
    <div class="row timeline">
      <button type="button" data-repeats aria-label={words.previous} onClick={() => onPick(Math.max(1, seq - 1))}>
        ‹
      </button>
      <label class="scrubber">
        {words.event(seq, last)}
        <input
          type="range"
          min={1}
          max={last}
          value={seq}
          onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
        />
      </label>
      <button type="button" data-repeats aria-label={words.next} onClick={() => onPick(seq + 1)}>
        ›
      </button>
      <button
        type="button"
        class={seq < last ? 'primary' : undefined}
        aria-label={words.latest}
        onClick={() => onPick(last)}
      >
        »
      </button>
    </div>
  );
}

/** `by` is the event that undid it, if any did. */
export function Undoable({ by, children }: { by?: number; children: ComponentChildren }) {
  const words = useGameWords();
  if (by === undefined) return <>{children}</>;
  return (
    <>
      <s>{children}</s> <small>{words.undoneBy(by)}</small>
    </>
  );
}

export function EventList({ events, board, seq, onPick }: Picker & { events: GameEvent[]; board: Board }) {
  const { language } = useWords();
  const { newest, more } = useNewest(events);
  return (
    <>
      <ul class="events">
        {newest.map((event) => (
          <li key={event.seq}>
            <button type="button" aria-current={event.seq === seq} onClick={() => onPick(event.seq)}>
              <b>{event.seq}</b>
              <span>
                {event.by.side !== undefined && <span class="side-dot" data-color={colorOf(board, event.by.side)} />}
                <Undoable by={event.revertedBy}>{event.text}</Undoable>
              </span>
              <time dateTime={event.at}>{new Date(event.at).toLocaleTimeString(language, { timeStyle: 'short' })}</time>
            </button>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
