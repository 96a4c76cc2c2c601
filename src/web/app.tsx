import type { ComponentType } from 'preact';
import { useIsSlow } from './api/patient-fetch.ts';
import { listRulesets } from './api/rulings.ts';
import { useAnswer } from './api/use-answer.ts';
import { AskView } from './ask/ask-view.tsx';
import { ProblemNotice } from './controls/faults.tsx';
import { Link } from './controls/link.tsx';
import { MatchView } from './forces/match-view.tsx';
import { GameView } from './game/game-view.tsx';
import { HostView } from './host/host-view.tsx';
import { RuleSheet } from './ruling/rule-sheet.tsx';
import { RuleContent } from './ruling/rulebook.tsx';
import { Rulesets } from './ruling/ruleset.tsx';
import { type Address, lastParameters, TABS, useAddress, type View } from './state/address.ts';
import { TableView } from './table/table-view.tsx';
import { CurrentWords, useLanguage, useWords } from './words/language.ts';

const COMPONENTS: Record<View, ComponentType<Address>> = {
  ask: AskView,
  table: TableView,
  game: GameView,
  host: HostView,
  match: MatchView,
};

function Masthead({ front, onSwitchLanguage }: { front: View; onSwitchLanguage(): void }) {
  const words = useWords();
  const other = words.otherLanguage.id.toUpperCase();
  return (
    <header class="masthead">
      <h1>
        <img src="assets/icon.svg" alt="" width="26" height="26" />
        <span>Umpire</span>
      </h1>
      <nav>
        {TABS.map((view) =>
          view === front ? (
            <span key={view} aria-current="page">
              {words.views[view]}
            </span>
          ) : (
            <Link key={view} view={view} parameters={lastParameters(view)}>
              {words.views[view]}
            </Link>
          ),
        )}
      </nav>
      <a class="api-link" href="docs">
        API
      </a>
      <button
        type="button"
        class="quiet"
        aria-label={`${other}: ${words.otherLanguage.name}`}
        onClick={onSwitchLanguage}
      >
        {other}
      </button>
      <p class="slow" role="status">
        {useIsSlow() && words.slow}
      </p>
    </header>
  );
}

/** Only the view in front exists. All that it must not lose is in the address, or kept. */
export function App() {
  const [words, switchLanguage] = useLanguage();
  const address = useAddress();
  const rulesets = useAnswer(() => listRulesets(words.language), [words]);
  const Front = COMPONENTS[address.view];
  return (
    <CurrentWords.Provider value={words}>
      <Masthead front={address.view} onSwitchLanguage={switchLanguage} />
      <main key={address.view} class={`${address.view}-view`}>
        {rulesets.value ? (
          <Rulesets.Provider value={rulesets.value}>
            <RuleContent.Provider value={RuleSheet}>
              <Front {...address} />
            </RuleContent.Provider>
          </Rulesets.Provider>
        ) : (
          <ProblemNotice problem={rulesets.problem} onRetry={rulesets.retry} />
        )}
      </main>
    </CurrentWords.Provider>
  );
}
