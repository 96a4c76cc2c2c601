/** Real dice, and what comes of them. */
import type { Advice } from '../api/types.ts';
import type { Answer } from '../api/use-answer.ts';
import { Faults, ProblemNotice } from '../controls/faults.tsx';
import { TextField } from '../controls/text-field.tsx';
import { Dice } from '../ruling/reasons.tsx';
import { useWords } from '../words/language.ts';
import { useAskWords } from './words.ts';

function Outcome({ rolled: { summary, ruling }, unrolled }: { rolled: Advice; unrolled: Advice }) {
  const [words, { moreDice }] = [useWords(), useAskWords()];
  // Where the dice change the verdict itself, as for a scatter, the steps are only its scaffolding.
  if (!ruling || summary !== unrolled.summary) return <p>{summary}</p>;
  const firstRoll = ruling.steps.findIndex(({ faces }) => faces);
  const told = ruling.steps.flatMap(({ faces = [], against }) => [...faces, ...(against?.faces ?? [])]);
  const held = ruling.rolls.slice(told.length).map(({ face }) => face);
  return (
    <>
      <ol class="reasons">
        {ruling.steps.slice(firstRoll < 0 ? ruling.steps.length : firstRoll).map(({ faces, outcome, text }, index) => (
          <li key={index}>
            <Dice faces={faces} outcome={outcome} />
            <span>{text}</span>
          </li>
        ))}
      </ol>
      {ruling.need && <p class="next-roll">{ruling.need.text}</p>}
      {ruling.need?.count && held.length > 0 && (
        <p>
          <Dice faces={held} /> {moreDice(ruling.need.count)}
        </p>
      )}
      {ruling.unused?.faces && <p class="muted">{words.ruling.unused(ruling.unused.faces.join(', '))}</p>}
    </>
  );
}

interface Props {
  faces: string;
  onChange(faces: string): void;
  /** The answers with the dice, and without. */
  rolled: Answer<Advice>;
  unrolled?: Advice;
}

export function Rolled({ faces, onChange, rolled, unrolled }: Props) {
  const words = useAskWords();
  const problem = rolled.isStale ? undefined : rolled.problem;
  // A phone's number pad has no comma.
  const startNext = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    if (/\d$/.test(faces)) onChange(`${faces}, `);
    currentTarget.parentElement?.querySelector('input')?.focus();
  };
  return (
    <section class="card rolled">
      <Faults.Provider value={problem?.errors}>
        <TextField
          label={words.dice}
          pointer="/faces"
          inputMode="numeric"
          value={faces}
          onChange={onChange}
          after={
            <button type="button" aria-label={words.nextDie} data-repeats onClick={startNext}>
              +
            </button>
          }
        />
      </Faults.Provider>
      {unrolled && !problem?.errors && <ProblemNotice problem={problem} onRetry={rolled.retry} />}
      <div class="outcome-of-dice" aria-live="polite">
        {rolled.fresh && unrolled && <Outcome rolled={rolled.fresh} unrolled={unrolled} />}
      </div>
    </section>
  );
}
