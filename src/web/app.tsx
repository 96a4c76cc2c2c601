import { addressOf, useViews, VIEWS } from './address.ts';
import { listRulesets } from './api/rulings.ts';
import { useAnswer } from './api/use-answer.ts';
import { AskView } from './ask/ask-view.tsx';
import { ProblemNotice } from './controls/faults.tsx';
import { GameView } from './game/game-view.tsx';
import { Rulesets } from './ruling/ruleset.tsx';
import { TableView } from './table/table-view.tsx';
import { CurrentWords, useLanguage, useWords } from './words/language.ts';

const COMPONENTS = { ask: AskView, table: TableView, game: GameView };

function Page({ onSwitchLanguage }: { onSwitchLanguage(): void }) {
  const words = useWords();
  const { front, visits, publish } = useViews();
  const rulesets = useAnswer(listRulesets, []);
  return (
    <>
      <header class="masthead">
        <h1>
          <img src="assets/icon.svg" alt="" width="26" height="26" />
          <span>Umpire</span>
        </h1>
        <nav>
          {VIEWS.map((view) => (
            <a key={view} href={addressOf(view)} aria-current={view === front ? 'page' : undefined}>
              {words.views[view]}
            </a>
          ))}
        </nav>
        <a class="api-link" href="docs">
          API
        </a>
        <button type="button" class="quiet" aria-label={words.otherLanguage.name} onClick={onSwitchLanguage}>
          {words.otherLanguage.id.toUpperCase()}
        </button>
      </header>
      <ProblemNotice problem={rulesets.problem} onRetry={rulesets.retry} />
      {rulesets.value && (
        <Rulesets.Provider value={rulesets.value}>
          {VIEWS.map((view) => {
            const [Component, visit] = [COMPONENTS[view], visits[view]];
            return (
              visit && (
                <main key={`${view}${visit.key}`} class={`${view}-view`} hidden={view !== front}>
                  <Component parameters={visit.parameters} publish={(parameters) => publish(view, parameters)} />
                </main>
              )
            );
          })}
        </Rulesets.Provider>
      )}
    </>
  );
}

export function App() {
  const [words, switchLanguage] = useLanguage();
  return (
    <CurrentWords.Provider value={words}>
      <Page onSwitchLanguage={switchLanguage} />
    </CurrentWords.Provider>
  );
}
