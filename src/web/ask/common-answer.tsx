/** A common question with its answer, its reason, and the house options that would change it. */
import type { FaqAnswer, Schemas } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { HouseRuling, type HouseRulings } from '../ruling/house-rulings.tsx';
import { Steps } from '../ruling/reasons.tsx';
import { Prose } from '../ruling/rule-sheet.tsx';
import { RuleLink, useOpenRuleset } from '../ruling/rulebook.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { TableLink } from '../table/table-link.tsx';
import { useWords } from '../words/language.ts';
import { Awaited } from './awaited.tsx';
import type { House } from './house-rulings.ts';
import { useAskWords } from './words.ts';

type Scene = NonNullable<FaqAnswer['scene']>;

function Reason({ scene }: { scene: Scene }) {
  const words = useAskWords();
  return (
    <>
      {scene.title && <h3>{scene.title}</h3>}
      {scene.earlier.map((summary, index) => (
        <p key={index}>{words.earlier(summary)}</p>
      ))}
      <Steps ruling={scene} />
    </>
  );
}

function Alternatives({ changedBy, house }: { changedBy: Schemas['FaqAlternative'][]; house: House }) {
  const words = useAskWords();
  const options = useOpenRuleset().options.filter(({ name }) => changedBy.some(({ option }) => option === name));
  if (options.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{words.changedBy}</h2>
      {options.map(({ name, meanings }) => (
        <div key={name} class="rule-option">
          <HouseRuling name={name} value={house.rulings[name]} onSwitch={house.onSwitch} />
          {changedBy
            .filter(({ option }) => option === name)
            .map(({ setTo, answer }) => (
              <p key={setTo}>
                {words.quoted(meanings?.find(({ value }) => value === setTo)?.title ?? String(setTo))} — <b>{answer}</b>
              </p>
            ))}
        </div>
      ))}
    </section>
  );
}

/** The API tries one option at a time, and a number at one value. Anything else that bears on the answer is untried. */
function underRulings({ changedBy }: FaqAnswer, rulings: HouseRulings, options: Schemas['RuleOption'][]) {
  const bearing = options.filter(({ name, values, default: usual }) => {
    const tried = changedBy.filter(({ option }) => option === name);
    const value = rulings[name] ?? usual;
    return values ? tried.some(({ setTo }) => setTo === value) : tried.length > 0 && value !== usual;
  });
  const changed = bearing.length === 1 ? changedBy.find(({ option, setTo }) => rulings[option] === setTo) : undefined;
  return { changed, isUntried: bearing.length > 0 && !changed };
}

interface Props {
  answer: FaqAnswer;
  house: House;
  /** How near it is to a question that was typed. */
  match?: 'sure' | 'nearest';
}

export function CommonAnswer({ answer, house, match }: Props) {
  const [words, { ruling }] = [useAskWords(), useWords()];
  const { id: ruleset, options } = useOpenRuleset();
  const { question, rules, basis, fromSilence, scene, comparedWith } = answer;
  const { changed, isUntried } = underRulings(answer, house.rulings, options);
  const onTable = ({ request: { board, ...request } }: Scene) => ({
    ruleset,
    ...request,
    board: { ...board, options: { ...board.options, ...house.rulings } },
  });
  return (
    <>
      <section class={match === 'nearest' || isUntried ? 'finding unsure' : 'finding'} role="status">
        {match && <p class="muted">{words[match]}</p>}
        <h2>{question}</h2>
        <p class={scene && 'short-answer'}>
          <Prose text={(changed ?? answer).answer} />
        </p>
        {changed && <p>{words.byHouseRuling(answer.answer)}</p>}
        {isUntried && <p>{words.mayDiffer}</p>}
        <p class="basis">
          {basis && <span>{fromSilence ? words.silence : ruling.basis[basis]}</span>}
          {rules.map((id) => (
            <RuleLink key={id} id={id} />
          ))}
        </p>
      </section>
      {scene && (
        <section class="card stack">
          <h2>{changed || isUntried ? words.whyUsually : words.why}</h2>
          <Reason scene={scene} />
          {comparedWith && <Reason scene={comparedWith} />}
          <TableLink position={onTable(scene)} />
        </section>
      )}
      <Alternatives changedBy={answer.changedBy} house={house} />
    </>
  );
}

export function CommonQuestion({ id, house }: { id: string; house: House }) {
  const api = useRulings(useOpenRuleset().id);
  const answer = useAnswer(() => api.faqAnswer(id), [api, id]);
  return answer.fresh ? <CommonAnswer answer={answer.fresh} house={house} /> : <Awaited answer={answer} />;
}
