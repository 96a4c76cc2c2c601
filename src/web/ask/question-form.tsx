import { useLayoutEffect, useState } from 'preact/hooks';
import type { Schemas } from '../api/types.ts';
import { useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { Fold } from '../controls/containers.tsx';
import { Faults, ProblemNotice } from '../controls/faults.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { Verdict } from '../ruling/verdict.tsx';
import type { Parameters } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { AdviceDetails } from './advice.tsx';
import { ParameterField } from './parameter-field.tsx';

type Question = Schemas['Question'];
type Parameter = Schemas['QuestionParameter'];

/** A question this short shows all its fields. A longer one shows those of its example, and folds the rest away. */
const FEW_FIELDS = 6;

/** Fields that take a whole row go last, so that the rest pair up. */
const rankOf = ({ kind }: Parameter) => ['word', 'flag'].indexOf(kind);

interface Props {
  ruleset: string;
  question: Question;
  /** Without any, the form opens on the question's example. */
  initial: Parameters;
  onChange(values: Parameters): void;
}

/** In a query a bare name is a flag that is set, and here an empty value is a field left out. */
const valuesOf = (query?: string | Parameters): Parameters =>
  Object.fromEntries([...new URLSearchParams(query)].map(([name, value]) => [name, value || 'yes']));

/** A house option may be on by default, so it needs a "no" as well as a "yes". */
const withBothAnswers = (option: Parameter): Parameter =>
  option.kind === 'flag' ? { ...option, kind: 'word', words: ['true', 'false'] } : option;

export function QuestionForm({ ruleset, question, initial, onChange }: Props) {
  const words = useWords();
  const api = useRulings(ruleset);
  const example = valuesOf(question.example.split('?')[1]);
  const [values, setValues] = useState(Object.keys(initial).length > 0 ? valuesOf(initial) : example);
  const advice = useAnswer(() => api.ask(question.id, values), [api, values], WHILE_TYPING);
  useLayoutEffect(() => onChange(values), [values]);

  const set = (name: string, value: string) =>
    setValues(Object.fromEntries(Object.entries({ ...values, [name]: value }).filter(([, text]) => text !== '')));
  const fieldsOf = (parameters: Parameter[]) => (
    <div class="fields">
      {parameters
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map((parameter) => (
          <ParameterField
            key={parameter.name}
            parameter={parameter}
            value={values[parameter.name] ?? ''}
            onChange={(value) => set(parameter.name, value)}
          />
        ))}
    </div>
  );
  const foldOf = (title: string, parameters: Parameter[]) => {
    const matters = ({ name }: Parameter) =>
      name in values || advice.problem?.errors?.some(({ pointer }) => pointer === `/${name}`);
    return (
      parameters.length > 0 && (
        <Fold title={title} reveal={parameters.some(matters)}>
          {fieldsOf(parameters)}
        </Fold>
      )
    );
  };
  const isMain = ({ name }: Parameter) => question.parameters.length <= FEW_FIELDS || name in example;
  const { summary, check, odds } = advice.value ?? {};

  return (
    <Faults.Provider value={advice.problem?.errors}>
      <div class="answer">
        {advice.problem ? (
          <ProblemNotice problem={advice.problem} onRetry={advice.retry} />
        ) : (
          <Verdict
            text={(check && summary) ?? words.ask.fillIn}
            need={check?.need}
            odds={check?.need && odds}
            isIllegal={check?.status === 'illegal'}
            isStale={advice.isStale}
          />
        )}
      </div>
      <section class="card stack form">
        <header class="spread">
          <h2>{question.title}</h2>
          <button type="button" class="quiet" onClick={() => setValues({})}>
            {words.ask.clear}
          </button>
        </header>
        {fieldsOf(question.parameters.filter(isMain))}
        <div>
          {foldOf(
            words.ask.moreFields,
            question.parameters.filter((parameter) => !isMain(parameter)),
          )}
          {foldOf(words.houseOptions, question.options.map(withBothAnswers))}
        </div>
      </section>
      {advice.value && !advice.problem && <AdviceDetails ruleset={ruleset} advice={advice.value} />}
    </Faults.Provider>
  );
}
