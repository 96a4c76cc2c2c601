/** The rulebook and the common questions, to leaf through. */
import type { Schemas } from '../api/types.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { TextField } from '../controls/text-field.tsx';
import type { HouseRulings } from '../ruling/house-rulings.tsx';
import { QuestionList, UsualAnswers } from '../ruling/question-list.tsx';
import { Prose } from '../ruling/rule-sheet.tsx';
import { RuleLink, useOpenRuleset, useRuleTitle } from '../ruling/rulebook.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { useRuleWords } from '../ruling/words.ts';
import { Awaited } from './awaited.tsx';
import { LONGEST_QUESTION } from './values.ts';
import { useAskWords } from './words.ts';

export function RuleList({ rules }: { rules: Schemas['Rule'][] }) {
  const words = useRuleWords();
  return (
    <ul class="entries">
      {rules.map(({ id, title, edition, matched }) => (
        <li key={id}>
          <RuleLink id={id}>
            <span>
              <b>{title}</b> {edition && <small>{words.edition(edition)}</small>}
              {matched && (
                <small class="matched">
                  <Prose text={matched} />
                </small>
              )}
            </span>
          </RuleLink>
        </li>
      ))}
    </ul>
  );
}

interface RulesProps {
  search: string;
  onSearch(search: string): void;
  rulings: HouseRulings;
}

export function AllRules({ search, onSearch, rulings }: RulesProps) {
  const words = useAskWords();
  const api = useRulings(useOpenRuleset().id);
  const found = useAnswer(() => api.searchRules(search.slice(0, LONGEST_QUESTION)), [api, search], WHILE_TYPING);
  const { items = [], notAdjudicated } = found.fresh ?? {};
  return (
    <section class="card stack">
      <h2>{words.rulebook}</h2>
      <TextField label={words.search} value={search} onChange={onSearch} />
      {notAdjudicated && <QuestionList items={[notAdjudicated]} rulings={rulings} />}
      {found.fresh ? <RuleList rules={items} /> : <Awaited answer={found} />}
      {found.fresh && items.length === 0 && <p role="status">{words.noRule}</p>}
    </section>
  );
}

/** Under the rules that decide them. */
export function AllQuestions({ rulings }: { rulings: HouseRulings }) {
  const [words, titleOf] = [useAskWords(), useRuleTitle()];
  const api = useRulings(useOpenRuleset().id);
  const listing = useAnswer(api.faq, [api]);
  const items = listing.fresh;
  if (!items) return <Awaited answer={listing} />;
  return (
    <section class="card stack">
      <h2>{words.commonQuestions}</h2>
      <UsualAnswers rulings={rulings} />
      {[...new Set(items.map(({ rules }) => rules[0]))].map((rule) => (
        <div key={rule}>
          <h3>{rule ? titleOf(rule) : words.leftToTable}</h3>
          <QuestionList items={items.filter(({ rules }) => rules[0] === rule)} rulings={rulings} />
        </div>
      ))}
    </section>
  );
}
