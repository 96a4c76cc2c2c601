/** A quick question, as a form built from the API's own list of its parameters. */

import { useLayoutEffect } from 'preact/hooks';
import type { Advice, Schemas } from '../api/types.ts';
import { type Answer, useAnswer, WHILE_TYPING } from '../api/use-answer.ts';
import { Fold } from '../controls/containers.tsx';
import { Faults, ProblemNotice } from '../controls/faults.tsx';
import { asParameters, HouseOptions } from '../ruling/house-rulings.tsx';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { Verdict } from '../ruling/verdict.tsx';
import { amend, type Params } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { AdviceDetails, Assumptions } from './advice.tsx';
import type { House } from './house-rulings.ts';
import { labelled } from './labelled.ts';
import { ParameterField } from './parameter-field.tsx';
import { Rolled } from './rolled.tsx';
import { exampleOf, parametersFor, type Question, remember } from './values.ts';
import { useAskWords } from './words.ts';

type Parameter = Schemas['QuestionParameter'];

/** A question this short shows all its fields. A longer one shows those of its example, and folds the rest away. */
const FEW_FIELDS = 6;

/** Fields that take a whole row go last, so that the rest pair up. */
const rankOf = ({ kind }: Parameter) => ['word', 'flag'].indexOf(kind);

/** Only an answer to the numbers on the screen is ever shown here. */
function Headline({ advice, isBlank, hasFault }: { advice: Answer<Advice>; isBlank: boolean; hasFault: boolean }) {
  const words = useAskWords();
  const { summary = '', check, odds } = advice.fresh ?? {};
  if (check) return <Verdict text={summary} need={check.need} odds={odds} isIllegal={check.status === 'illegal'} />;
  const problem = advice.isStale ? undefined : advice.problem;
  if (problem && !hasFault) return <ProblemNotice problem={problem} onRetry={advice.retry} />;
  return <p class="no-verdict">{isBlank ? words.fillIn : problem ? words.mend : words.working}</p>;
}

export function Calculator({ question, values, house }: { question: Question; values: Params; house: House }) {
  const [words, { language, houseOptions }] = [useAskWords(), useWords()];
  const { id: ruleset } = useOpenRuleset();
  const api = useRulings(ruleset);
  const { faces = '', ...numbers } = values;
  const rulings = asParameters(house.rulings);
  const query = { ...numbers, ...rulings };
  const isBlank = Object.keys(numbers).length === 0;
  const inputs = [api, JSON.stringify(query)];
  // Two requests, so that a refused die does not take away the number to roll against.
  const advice = useAnswer(isBlank ? undefined : () => api.ask(question.id, query), inputs, WHILE_TYPING);
  const withDice = isBlank || !faces.trim() ? undefined : () => api.ask(question.id, { ...query, faces });
  const rolled = useAnswer(withDice, [...inputs, faces], WHILE_TYPING);
  useLayoutEffect(() => remember(ruleset, question, values), [JSON.stringify(values)]);

  const fill = (filled: Params) => amend('ask', { ruleset, ...parametersFor(question, filled), ...rulings });
  const inWords = (text: string) => labelled(text, question, language, words.quoted);
  const faults = advice.problem?.errors?.map((fault) => ({ ...fault, detail: inWords(fault.detail) }));
  const isAtFault = ({ name }: Parameter) => faults?.some(({ pointer }) => pointer === `/${name}`) ?? false;

  const fields = question.parameters.filter(({ name }) => name !== 'faces');
  const example = exampleOf(question);
  const isMain = ({ name }: Parameter) => fields.length <= FEW_FIELDS || name in example;
  const others = fields.filter((field) => !isMain(field));
  const fieldsOf = (parameters: Parameter[]) => (
    <div class="fields">
      {parameters
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map((parameter) => (
          <ParameterField
            key={parameter.name}
            parameter={parameter}
            value={values[parameter.name] ?? ''}
            onChange={(value) => fill({ ...values, [parameter.name]: value })}
          />
        ))}
    </div>
  );
  const fullest = rolled.fresh ?? advice.value;

  return (
    <div class="calculator">
      <div class="answer">
        <Headline advice={advice} isBlank={isBlank} hasFault={fields.some(isAtFault)} />
      </div>
      <Rolled
        faces={faces}
        onChange={(typed) => fill({ ...values, faces: typed })}
        rolled={rolled}
        unrolled={advice.fresh}
      />
      {fullest && !advice.problem && <Assumptions advice={fullest} inWords={inWords} />}
      <Faults.Provider value={faults}>
        <section class="card stack form">
          <header class="spread">
            <h2>{question.title}</h2>
            <button type="button" class="quiet" onClick={() => fill({})}>
              {words.clear}
            </button>
          </header>
          {fieldsOf(fields.filter(isMain))}
          <div>
            {others.length > 0 && (
              <Fold title={words.moreFields} reveal={others.some((field) => field.name in values || isAtFault(field))}>
                {fieldsOf(others)}
              </Fold>
            )}
            <Fold title={houseOptions} reveal={question.options.some(isAtFault)}>
              <HouseOptions values={house.rulings} onSwitch={house.onSwitch} />
            </Fold>
          </div>
        </section>
      </Faults.Provider>
      {fullest && !advice.problem && (
        <AdviceDetails advice={fullest} isStale={advice.isStale} onSwitch={house.onSwitch} />
      )}
    </div>
  );
}
