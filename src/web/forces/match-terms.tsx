/** What two players agree on before they pick forces, for a match on the Table or a stored one. */

import type { Scenario } from '../api/forces.ts';
import type { Board } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { SelectField } from '../controls/choices.tsx';
import { Faults, ProblemNotice } from '../controls/faults.tsx';
import { TextField } from '../controls/text-field.tsx';
import { agreedRulings } from '../ruling/house-rulings.tsx';
import { RulesetField, useRuleset } from '../ruling/ruleset.tsx';
import { useKept } from '../state/kept.ts';
import { typedAmount } from '../words/numbers.ts';
import { useForcesApi } from './use-force.ts';
import { useForceWords } from './words.ts';

interface Draft {
  scenario?: string;
  limit: string;
  names: Partial<Record<string, string>>;
}

const FIRST_DRAFT: Draft = { limit: '500', names: {} };

export function useMatchTerms(wanted: string | undefined, storeAs: string) {
  const words = useForceWords();
  const { id: ruleset } = useRuleset(wanted);
  const api = useForcesApi(ruleset);
  const listed = useAnswer(async () => ({ ruleset, items: await api.scenarios() }), [api]);
  const scenarios = listed.value?.ruleset === ruleset ? listed.value.items : [];
  const [draft, setDraft] = useKept(`terms:${storeAs}`, FIRST_DRAFT);
  const scenario: Scenario | undefined = scenarios.find(({ id }) => id === draft.scenario) ?? scenarios[0];
  const limit = typedAmount(draft.limit);
  const sides = (scenario?.board.sides ?? []).map((side) => {
    const usualName = words.sides.get(side.id) ?? side.id;
    return { side: { ...side, name: draft.names[side.id]?.trim() || usualName }, usualName };
  });

  const { forceLimit: _, ...agreed } = agreedRulings(ruleset);
  const options = { ...scenario?.board.options, ...agreed, ...(limit && { forceLimit: limit }) };
  return {
    ruleset,
    listed,
    scenarios,
    scenario,
    limit,
    sides,
    draft,
    edit: (change: Partial<Draft>) => setDraft((before) => ({ ...before, ...change })),
    /** It lacks only the models. */
    board: scenario && ({ ...scenario.board, sides: sides.map(({ side }) => side), options } as Board),
  };
}

export type MatchTerms = ReturnType<typeof useMatchTerms>;

interface Props {
  terms: MatchTerms;
  needsLimit?: boolean;
  onRuleset(id: string): void;
}

export function MatchTermsFields({ terms, needsLimit, onRuleset }: Props) {
  const words = useForceWords();
  const { ruleset, listed, scenarios, scenario, limit, sides, draft, edit } = terms;
  const isFaulty = Number.isNaN(limit) || (needsLimit && limit === undefined);
  return (
    <Faults.Provider value={isFaulty ? [{ pointer: '/limit', detail: words.notAnAmount }] : undefined}>
      <div class="fields">
        <RulesetField value={ruleset} onChange={onRuleset} />
        <TextField
          label={words.limit}
          pointer="/limit"
          inputMode="decimal"
          placeholder={needsLimit ? undefined : words.noLimit}
          value={draft.limit}
          onChange={(text) => edit({ limit: text })}
        />
      </div>
      <SelectField
        label={words.scenario}
        value={scenario?.id ?? ''}
        options={scenarios.map(({ id, title }) => [id, title])}
        onChange={(id) => edit({ scenario: id })}
      />
      <ProblemNotice problem={listed.problem} onRetry={listed.retry} />
      {scenario && <p class="muted">{scenario.text}</p>}
      <div class="fields">
        {sides.map(({ side: { id }, usualName }) => (
          <TextField
            key={id}
            label={words.sideName(usualName)}
            placeholder={usualName}
            value={draft.names[id] ?? ''}
            onChange={(name) => edit({ names: { ...draft.names, [id]: name } })}
          />
        ))}
      </div>
    </Faults.Provider>
  );
}
