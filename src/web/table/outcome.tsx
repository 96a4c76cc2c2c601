/** The answer for the position: before the dice what is needed, and after them what happened. */
import { ProblemNotice } from '../controls/faults.tsx';
import { OddsChart } from '../ruling/odds-chart.tsx';
import { Caveats, Citations, Course, Modifiers } from '../ruling/reasons.tsx';
import { Verdict } from '../ruling/verdict.tsx';
import { useWords } from '../words/language.ts';
import { FACES } from './dock.tsx';
import type { Table } from './use-table.ts';

export function TableVerdict({ table: { position, preview, odds, ruling } }: { table: Table }) {
  const { table: words } = useWords();
  const { problem, retry, isStale } = position.dice ? ruling : preview;
  // The dock shows a bad face beside its field.
  if (problem && !(problem.errors?.[0]?.pointer.startsWith(FACES) && ruling.value?.need)) {
    return <ProblemNotice problem={problem} onRetry={retry} />;
  }
  const answer = ruling.value ?? preview.value?.check;
  if (!answer) {
    const hint = position.actor === undefined ? words.pickModel : words.pickTarget;
    return <Verdict text={position.action ? '…' : hint} />;
  }
  const { need, summary, status } = answer;
  return (
    <Verdict
      text={need?.type === 'roll' ? need.text : summary}
      need={need}
      odds={need && !odds.problem ? odds.value : undefined}
      isIllegal={status === 'illegal'}
      isStale={isStale}
    />
  );
}

export function TableReasons({ table: { preview, odds, ruling } }: { table: Table }) {
  if (ruling.value) {
    return (
      <section class="card stack">
        <Course ruling={ruling.value} />
        <Modifiers modifiers={ruling.value.need?.modifiers} />
        <Caveats sources={[ruling.value]} />
      </section>
    );
  }
  if (!preview.value || preview.problem) return null;
  const { check, steps } = preview.value;
  // What the players have declared overrules the picture, so it must be in sight.
  const declared = steps.filter(({ rule }) => rule === 'declared');
  return (
    <section class="card stack" aria-busy={preview.isStale || odds.isStale}>
      <Citations items={[...check.violations, ...declared]} />
      <Modifiers modifiers={check.need?.modifiers} />
      {odds.problem ? <ProblemNotice problem={odds.problem} onRetry={odds.retry} /> : <OddsChart odds={odds.value} />}
      <Caveats sources={[check, odds.value]} />
    </section>
  );
}
