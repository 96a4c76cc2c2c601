/** A question in words: the box, and what Umpire makes of it. */

import { useContext } from 'preact/hooks';
import { useAnswer } from '../api/use-answer.ts';
import { Link } from '../controls/link.tsx';
import { asParameters } from '../ruling/house-rulings.tsx';
import { QuestionList, UsualAnswers } from '../ruling/question-list.tsx';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { Rulesets, useRulings } from '../ruling/ruleset.tsx';
import { useKept } from '../state/kept.ts';
import { Awaited } from './awaited.tsx';
import { RuleList } from './browsing.tsx';
import { CommonAnswer } from './common-answer.tsx';
import { type House, rulingsFor } from './house-rulings.ts';
import { LONGEST_QUESTION } from './values.ts';
import { useAskWords } from './words.ts';

/** What is typed belongs to the question that it was typed over, so Back shows each question in its own words. */
export function QuestionBox({ asked, onAsk }: { asked: string; onAsk(question: string): void }) {
  const words = useAskWords();
  const [draft, setDraft] = useKept<{ over?: string; text?: string }>('question-draft', {});
  const text = draft.over === asked ? (draft.text ?? '') : asked;
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    setDraft(() => undefined);
    if (text.trim() === asked) return;
    // A phone's keyboard would cover the answer.
    if (matchMedia('(pointer: coarse)').matches) event.currentTarget.querySelector('input')?.blur();
    onAsk(text.trim());
  };
  return (
    <form class="field question-box" onSubmit={submit}>
      <label for="question">{words.box}</label>
      <div class="control">
        <input
          id="question"
          enterKeyHint="search"
          autocomplete="off"
          maxLength={LONGEST_QUESTION}
          placeholder={words.hint}
          value={text}
          onInput={({ currentTarget: { value } }) => setDraft(() => ({ over: asked, text: value }))}
        />
        <button type="submit" class="primary">
          {words.ask}
        </button>
      </div>
    </form>
  );
}

/** The address of the calculator for a path such as `/v1/dark-age/ask/save?pw=5&ar=14`. */
function calculatorAt(path: string) {
  const { pathname, searchParams } = new URL(path, location.href);
  return { question: pathname.split('/').at(-1) ?? '', ...Object.fromEntries(searchParams) };
}

export function Found({ q, house }: { q: string; house: House }) {
  const words = useAskWords();
  const { id: ruleset } = useOpenRuleset();
  const rulesets = useContext(Rulesets);
  const api = useRulings(ruleset);
  const found = useAnswer(() => api.askInWords(q), [api, q]);
  if (!found.fresh) return <Awaited answer={found} />;
  const { match, note, answer, next, rules, quickQuestion, otherGame } = found.fresh;
  const other = rulesets.find(({ id }) => id === otherGame);
  const nearRules = rules.length > 0 && (
    <section class="card">
      <h2>{words.nearRules}</h2>
      <RuleList rules={rules} />
    </section>
  );
  return (
    <>
      {quickQuestion && (
        <Link
          class="way primary"
          view="ask"
          parameters={{ ruleset, ...calculatorAt(quickQuestion), ...asParameters(house.rulings) }}
        >
          {words.forNumbers}
        </Link>
      )}
      {note && (
        <p class="caution" role="status">
          {note}
        </p>
      )}
      {other && (
        <Link class="way" view="ask" parameters={{ ruleset: other.id, q, ...asParameters(rulingsFor(other.id)) }}>
          {words.askIn(other.name)}
        </Link>
      )}
      {answer && <CommonAnswer answer={answer} house={house} match={match === 'sure' ? 'sure' : 'nearest'} />}
      {!answer && nearRules}
      {next.length > 0 && (
        <section class="card">
          <h2>{words.nearQuestions}</h2>
          <UsualAnswers rulings={house.rulings} />
          <QuestionList items={next} rulings={house.carried} />
        </section>
      )}
      {answer && nearRules}
    </>
  );
}
