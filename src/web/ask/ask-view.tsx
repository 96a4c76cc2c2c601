/** Rulings without a board. The address says all that is shown: a question in words, a calculator, or a list. */

import { useLayoutEffect } from 'preact/hooks';
import { useAnswer } from '../api/use-answer.ts';
import { SelectField } from '../controls/choices.tsx';
import { CopyButton } from '../controls/copy-button.tsx';
import { Link } from '../controls/link.tsx';
import { asParameters } from '../ruling/house-rulings.tsx';
import { WithRulebook } from '../ruling/rulebook.tsx';
import { RulesetField, useRuleset, useRulings } from '../ruling/ruleset.tsx';
import { type Address, amend, go, linkTo, type Params } from '../state/address.ts';
import { termFor, useWords } from '../words/language.ts';
import { Awaited } from './awaited.tsx';
import { AllQuestions, AllRules } from './browsing.tsx';
import { Calculator } from './calculator.tsx';
import { CommonQuestion } from './common-answer.tsx';
import { rulingsFor, useHouse } from './house-rulings.ts';
import { Found, QuestionBox } from './in-words.tsx';
import { carriedTo, lastCalculator, parametersFor, type Question, valuesIn } from './values.ts';
import { useAskWords } from './words.ts';

export function AskView({ parameters }: Address) {
  const [words, shared] = [useAskWords(), useWords()];
  const { ruleset: wanted, question: questionId, q = '', faq, browse, search = '', ...rest } = parameters;
  const game = useRuleset(wanted);
  const ruleset = game.id;
  const house = useHouse(game, parameters);
  const api = useRulings(ruleset);
  const listing = useAnswer(api.questions, [api]);
  const questions = listing.fresh ?? [];
  const given = Object.fromEntries(Object.entries(rest).filter(([name]) => !(name in house.rulings)));
  const isCalculator = questionId !== undefined || Object.keys(given).length > 0;
  const question = isCalculator ? (questions.find(({ id }) => id === questionId) ?? questions[0]) : undefined;
  const isAnswer = isCalculator || Boolean(q || faq);
  useLayoutEffect(() => scrollTo(0, 0), [ruleset, questionId, q, faq, browse]);

  const at = (place: Params) => ({ ruleset, ...place, ...asParameters(house.carried) });
  const calculatorFor = (to: Question) => at(parametersFor(to, carriedTo(to, ruleset, questions)));
  const nameOf = ({ id }: Question) => termFor(shared, id).replace(/^./, (first) => first.toUpperCase());
  const switchCalculator = (id: string) => {
    const to = questions.find((known) => known.id === id);
    if (to) go('ask', calculatorFor(to));
  };
  const switchGame = (other: string) => {
    // A common question has its id in one game only.
    const list = faq ? 'faq' : browse;
    const place = { ...(q && { q }), ...(list && { browse: list }), ...(search && { search }) };
    go('ask', {
      ruleset: other,
      ...(isCalculator ? lastCalculator(other) : place),
      ...asParameters(rulingsFor(other)),
    });
  };
  const lacksAgreed = isAnswer && Object.keys(house.carried).some((name) => !(name in house.rulings));

  return (
    <WithRulebook ruleset={ruleset} rulings={isAnswer ? house.rulings : house.carried} onSwitch={house.onSwitch}>
      <div class="toolbar">
        <RulesetField value={ruleset} onChange={switchGame} />
        {question && (
          <SelectField
            label={words.calculator}
            value={question.id}
            options={questions.map((each) => [each.id, nameOf(each)])}
            onChange={switchCalculator}
          />
        )}
      </div>
      {!isCalculator && !browse && (
        <QuestionBox asked={q} onAsk={(asked) => go('ask', at(asked ? { q: asked } : {}))} />
      )}
      {lacksAgreed && (
        <p class="caution">
          {words.notAgreed}{' '}
          <Link view="ask" parameters={at(parameters)}>
            {words.useAgreed}
          </Link>
        </p>
      )}
      {question ? (
        <Calculator
          key={`${ruleset}/${question.id}`}
          question={question}
          values={valuesIn(question, given)}
          house={house}
        />
      ) : isCalculator ? (
        <Awaited answer={listing} />
      ) : faq ? (
        <CommonQuestion id={faq} house={house} />
      ) : (
        q && <Found q={q} house={house} />
      )}
      {!isAnswer && browse ? (
        <Link class="way" view="ask" parameters={at({})}>
          {words.start}
        </Link>
      ) : null}
      {!isAnswer && browse === 'faq' && <AllQuestions rulings={house.carried} />}
      {!isAnswer && browse === 'rules' && (
        <AllRules
          search={search}
          onSearch={(typed) => amend('ask', at({ browse, ...(typed && { search: typed }) }))}
          rulings={house.carried}
        />
      )}
      {(isAnswer || browse) && (
        <div class="stack">
          <CopyButton label={shared.copyLink} text={linkTo('ask', { ruleset, ...parameters })} />
        </div>
      )}
      <section class="ways">
        {!isCalculator && (
          <>
            <h2>{words.calculators}</h2>
            {!listing.fresh && <Awaited answer={listing} />}
            {questions.map((each) => (
              <Link key={each.id} class="way" view="ask" parameters={calculatorFor(each)}>
                {nameOf(each)}
              </Link>
            ))}
          </>
        )}
        <h2>{words.lookUp}</h2>
        {isCalculator && (
          <Link class="way whole" view="ask" parameters={at({})}>
            {words.start}
          </Link>
        )}
        <Link class="way" view="ask" parameters={at({ browse: 'faq' })}>
          {words.commonQuestions}
        </Link>
        <Link class="way" view="ask" parameters={at({ browse: 'rules' })}>
          {words.rulebook}
        </Link>
      </section>
    </WithRulebook>
  );
}
