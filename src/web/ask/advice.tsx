import type { Advice, Ruling } from '../api/types.ts';
import { Fold } from '../controls/containers.tsx';
import type { SwitchOption } from '../ruling/house-rulings.tsx';
import { OddsChart } from '../ruling/odds-chart.tsx';
import { Caveats, Citations, Modifiers, Steps } from '../ruling/reasons.tsx';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { TableLink } from '../table/table-link.tsx';
import { useWords } from '../words/language.ts';
import { useAskWords } from './words.ts';

const sourcesOf = ({ check, odds, ruling }: Advice): Pick<Ruling, 'houseRulings' | 'unapplied' | 'warnings'>[] =>
  [check, odds, ruling].flatMap((source) => source ?? []);

/** What the verdict leaves out or assumes, which must be read with it. */
export function Assumptions({ advice, inWords }: { advice: Advice; inWords(text: string): string }) {
  const words = useWords();
  const { assumptions = [] } = advice;
  return (
    <div class="card stack doubts">
      <Caveats sources={sourcesOf(advice).map((source) => ({ ...source, houseRulings: [] }))} />
      {advice.notes?.map(({ text }) => (
        <p key={text} class="muted">
          {inWords(text)}
        </p>
      ))}
      {assumptions.length > 0 && (
        <p class="muted">{words.ruling.assumed(assumptions.map(({ text }) => text).join('; '))}</p>
      )}
    </div>
  );
}

interface Props {
  advice: Advice;
  /** It then keeps its place on the page, unseen. */
  isStale: boolean;
  onSwitch: SwitchOption;
}

/** Everything behind the verdict of a calculator. */
export function AdviceDetails({ advice, isStale, onSwitch }: Props) {
  const [words, { why, everyStep }] = [useWords(), useAskWords()];
  const { id: ruleset } = useOpenRuleset();
  const { check, odds, afterHit, ruling, request } = advice;
  if (!check) return null;
  return (
    <section class={isStale ? 'card stack details stale' : 'card stack details'}>
      <h2>{why}</h2>
      <Citations items={check.violations} />
      <Modifiers modifiers={check.need?.modifiers} />
      {afterHit && (
        <>
          <h2>{words.ruling.afterHit}</h2>
          <p>{afterHit.text}</p>
          <Modifiers modifiers={afterHit.modifiers} />
        </>
      )}
      <OddsChart odds={odds} />
      {ruling && (
        <Fold title={everyStep}>
          <Steps ruling={ruling} />
        </Fold>
      )}
      <Caveats
        sources={sourcesOf(advice).map(({ houseRulings }) => ({ houseRulings, unapplied: [] }))}
        onSwitch={onSwitch}
      />
      {request && <TableLink position={{ ruleset, ...request }} />}
    </section>
  );
}
