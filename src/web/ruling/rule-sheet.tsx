/** All that the rulebook has on one rule. */
import type { Schemas } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { Fold } from '../controls/containers.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { TableLink } from '../table/table-link.tsx';
import { useWords } from '../words/language.ts';
import { agreedRulings, HouseRuling, type HouseRulings } from './house-rulings.tsx';
import { QuestionList, UsualAnswers } from './question-list.tsx';
import { Steps } from './reasons.tsx';
import { type InForce, useOpenRuleset } from './rulebook.tsx';
import { useRulings } from './ruleset.tsx';
import { useRuleWords } from './words.ts';

/** The API's prose sets the names of its own fields in backticks. */
export function Prose({ text }: { text: string }) {
  return text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

function Option({ option, rulings, onSwitch }: InForce & { option: Schemas['RuleOption'] }) {
  const { name, title, text, meanings = [] } = option;
  return (
    <div class="rule-option">
      {rulings ? <HouseRuling name={name} value={rulings[name]} onSwitch={onSwitch} /> : <p>{title}</p>}
      <ul class="muted">
        {text && <li>{text}</li>}
        {meanings.map((meaning) => (
          <li key={meaning.title}>
            <b>{meaning.title}</b> — {meaning.text}
          </li>
        ))}
      </ul>
    </div>
  );
}

function ExampleAndQuestions({ id, rulings }: { id: string; rulings?: HouseRulings }) {
  const words = useRuleWords();
  const { id: ruleset } = useOpenRuleset();
  const api = useRulings(ruleset);
  const { fresh, problem, retry } = useAnswer(() => api.rule(id), [api, id]);
  if (!fresh) return <ProblemNotice problem={problem} onRetry={retry} />;
  const { example, questions } = fresh;
  const carried = rulings ?? agreedRulings(ruleset);
  return (
    <>
      <h3>{words.example}</h3>
      <p>{example.ruling.summary}</p>
      <Fold title={words.steps}>
        <Steps ruling={example.ruling} />
      </Fold>
      <TableLink position={{ ruleset, ...example.request }} />
      {questions.length > 0 && (
        <>
          <h3>{words.questions}</h3>
          <UsualAnswers rulings={carried} />
          <QuestionList items={questions} rulings={carried} />
        </>
      )}
    </>
  );
}

export function RuleSheet({ rule, ...inForce }: InForce & { rule: Schemas['Rule'] }) {
  const [words, { edition }] = [useWords(), useRuleWords()];
  const { basis } = words.ruling;
  return (
    <article class="stack rule-sheet">
      {/* A dialog gives the focus to its first control, which here would scroll the rule out of sight. */}
      <p class="muted" tabIndex={-1} autofocus>
        {basis[rule.basis]}
        {rule.edition && ` · ${edition(rule.edition)}`}
      </p>
      <p>
        <Prose text={rule.text} />
      </p>
      {(['published', 'house'] as const).map(
        (part) =>
          rule[part] && (
            <p key={part}>
              <strong>{basis[part]}.</strong> <Prose text={rule[part]} />
            </p>
          ),
      )}
      {rule.options.length > 0 && <h3>{words.houseOptions}</h3>}
      {rule.options.map((option) => (
        <Option key={option.name} option={option} {...inForce} />
      ))}
      <ExampleAndQuestions id={rule.id} rulings={inForce.rulings} />
    </article>
  );
}
