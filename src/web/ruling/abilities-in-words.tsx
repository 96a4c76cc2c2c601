/** What abilities do, as the API tells it. */
import type { Board } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { useOpenRuleset } from './rulebook.tsx';
import { useRulings } from './ruleset.tsx';

/** What an ability is read with: the specials of its card, and the definitions and options of its board. */
type Setting = Pick<Board, 'definitions' | 'options'> & { specials?: unknown[] };

/** One that the API cannot tell by itself, such as a part of another, is left out. */
function Told({ ability, setting }: { ability: unknown; setting: Setting }) {
  const api = useRulings(useOpenRuleset().id);
  const request = { ability, ...setting };
  const { fresh } = useAnswer(() => api.explain(request), [api, JSON.stringify(request)]);
  if (!fresh) return null;
  return (
    <p class="explanation">
      <b>{fresh.title}.</b> {fresh.explanation.join(' ')}
    </p>
  );
}

/** Each is a definition, a name as a card prints it, or the id of a special. */
export function AbilitiesInWords({ abilities, ...setting }: Setting & { abilities: unknown[] }) {
  const distinct = new Map(abilities.map((ability) => [JSON.stringify(ability), ability]));
  return [...distinct].map(([key, ability]) => <Told key={key} ability={ability} setting={setting} />);
}
