/** The answer of the moment: before the dice what is needed, and after them what happened. */
import { hasPlace, nameOf } from '../board/things.ts';
import { ProblemNotice } from '../controls/faults.tsx';
import { OddsChart } from '../ruling/odds-chart.tsx';
import { Caveats, Citations, Modifiers, Steps } from '../ruling/reasons.tsx';
import { Verdict } from '../ruling/verdict.tsx';
import { actorOf } from './actions.ts';
import { mayAct, type Play, playsFor } from './play.ts';
import type { Preview } from './preview.ts';
import { commonReasons } from './refusals.tsx';
import type { Offers } from './use-offers.ts';
import { usePlayWords } from './words.ts';

export function PreviewVerdict({ preview: { value, problem, retry, isStale, odds } }: { preview: Preview }) {
  if (problem) return <ProblemNotice problem={problem} onRetry={retry} />;
  if (!value) return <Verdict text="…" />;
  const { need, summary, status, violations } = value.check;
  return (
    <Verdict
      text={need?.type === 'roll' ? need.text : summary}
      need={need}
      odds={odds.fresh}
      actor={actorOf(value.action)}
      isIllegal={status === 'illegal' || violations.length > 0}
      isStale={isStale}
    />
  );
}

function useHint(play: Play, offers: Offers): string | undefined {
  const { hints } = usePlayWords();
  const { actor, next, isKnown } = offers;
  const isOurTurn = next?.sides.some((side) => playsFor(play, side)) ?? true;
  if (!mayAct(play) || !isOurTurn) return undefined;
  if (!actor) return offers.ofSides.length > 0 && !offers.isAnyReady ? undefined : hints.pickModel;
  if (!playsFor(play, actor.side)) return hints.notOurs(nameOf(actor));
  if (!isKnown) return '…';
  if (offers.mayBePlaced) return hints.place(nameOf(actor));
  return (
    commonReasons(offers)[0]?.text ?? (hasPlace(actor) && offers.actions.length > 0 ? hints.pickAction : undefined)
  );
}

export function PlayVerdict({ play, offers, preview }: { play: Play; offers: Offers; preview: Preview }) {
  const { need, intent, ruling, waiting } = play;
  const hint = useHint(play, offers);
  if (need) return <Verdict text={need.text} need={need} isStale={waiting !== undefined} />;
  if (intent.action && mayAct(play)) return <PreviewVerdict preview={preview} />;
  // A model that the player has picked, or must place, comes before what happened last.
  const text =
    (intent.actor !== undefined || offers.mayBePlaced ? hint : undefined) ??
    ruling?.summary ??
    hint ??
    (waiting && '…');
  return text ? <Verdict text={text} isIllegal={text === ruling?.summary && ruling.status === 'illegal'} /> : null;
}

export function Reasons({ play: { ruling, need, switchOption }, preview }: { play: Play; preview: Preview }) {
  const { odds } = preview;
  if (!preview.value)
    return ruling ? (
      <section class="card stack">
        <Steps ruling={ruling} />
        <Modifiers modifiers={need?.modifiers} />
        <Caveats sources={[ruling]} onSwitch={switchOption} />
      </section>
    ) : null;
  const { check, steps } = preview.value;
  // What the players have declared overrules the picture, so it must be in sight.
  const declared = steps.filter(({ rule }) => rule === 'declared');
  return (
    <section class="card stack" aria-busy={preview.isStale}>
      <Citations items={[...check.violations, ...declared]} />
      <Modifiers modifiers={check.need?.modifiers} />
      {odds.problem ? <ProblemNotice problem={odds.problem} onRetry={odds.retry} /> : <OddsChart odds={odds.fresh} />}
      <Caveats sources={[check, odds.fresh]} onSwitch={switchOption} />
    </section>
  );
}
