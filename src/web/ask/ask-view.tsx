import { useState } from 'preact/hooks';
import { useAnswer } from '../api/use-answer.ts';
import { SelectField } from '../controls/choices.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { WithRulebook } from '../ruling/rulebook.tsx';
import { RulesetField, useRuleset, useRulings } from '../ruling/ruleset.tsx';
import { type Address, amend } from '../state/address.ts';
import { termFor, useWords } from '../words/language.ts';
import { QuestionForm } from './question-form.tsx';

/** The quick questions, as forms built from the API's own list of their parameters. */
export function AskView({ parameters }: Address) {
  const words = useWords();
  const [{ ruleset: wantedRuleset, question: wantedQuestion, ...initial }, choose] = useState(parameters);
  const { id: ruleset } = useRuleset(wantedRuleset);
  const api = useRulings(ruleset);
  const listing = useAnswer(async () => ({ ruleset, questions: await api.questions() }), [api]);
  const questions = listing.value?.ruleset === ruleset ? listing.value.questions : [];
  const question = questions.find(({ id }) => id === wantedQuestion) ?? questions[0];

  return (
    <WithRulebook ruleset={ruleset}>
      <div class="toolbar">
        <RulesetField value={ruleset} onChange={(id) => choose({ ruleset: id })} />
        <SelectField
          label={words.ask.question}
          value={question?.id ?? ''}
          options={questions.map(({ id }) => [id, termFor(words, id).replace(/^./, (first) => first.toUpperCase())])}
          onChange={(id) => choose({ ruleset, question: id })}
        />
      </div>
      <ProblemNotice problem={listing.problem} onRetry={listing.retry} />
      {question && (
        <QuestionForm
          key={`${ruleset}/${question.id}`}
          ruleset={ruleset}
          question={question}
          initial={initial}
          onChange={(values) => amend('ask', { ruleset, question: question.id, ...values })}
        />
      )}
    </WithRulebook>
  );
}
