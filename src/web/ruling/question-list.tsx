import type { Schemas } from '../api/types.ts';
import { Link } from '../controls/link.tsx';
import type { HouseRulings } from './house-rulings.tsx';
import { asParameters } from './house-rulings.tsx';
import { useOpenRuleset } from './rulebook.tsx';
import { useRuleWords } from './words.ts';

/** To stand above a list, whose answers the API gives with every option at its default. */
export function UsualAnswers({ rulings }: { rulings: HouseRulings }) {
  const { usualAnswers } = useRuleWords();
  return Object.keys(rulings).length > 0 ? <p class="caution">{usualAnswers}</p> : null;
}

/** Common questions with their short answers, each a link to its reason under these house rulings. */
export function QuestionList({ items, rulings }: { items: Schemas['FaqItem'][]; rulings: HouseRulings }) {
  const { id: ruleset } = useOpenRuleset();
  return (
    <ul class="entries">
      {items.map(({ id, question, verdict, answer }) => (
        <li key={id}>
          <Link view="ask" parameters={{ ruleset, faq: id, ...asParameters(rulings) }}>
            <span>{question}</span>
            {verdict !== 'not-adjudicated' && <b>{answer}</b>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
