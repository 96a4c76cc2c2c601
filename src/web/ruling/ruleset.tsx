/** The ruleset in use, and its API. */
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { type RulingsApi, rulingsApi } from '../api/rulings.ts';
import type { Schemas } from '../api/types.ts';
import { SelectField } from '../controls/choices.tsx';
import { useWords } from '../words/language.ts';

export type Ruleset = Schemas['Ruleset'];

export const Rulesets = createContext<Ruleset[]>([]);

/** The ruleset with this id, or else the server's first. */
export function useRuleset(id?: string): Ruleset {
  const rulesets = useContext(Rulesets);
  const ruleset = rulesets.find((known) => known.id === id) ?? rulesets[0];
  if (!ruleset) throw new Error('The server lists no ruleset');
  return ruleset;
}

export function useRulings(ruleset: string): RulingsApi {
  const { language } = useWords();
  return useMemo(() => rulingsApi(ruleset, language), [ruleset, language]);
}

export function RulesetField({ value, onChange }: { value: string; onChange(id: string): void }) {
  const options = useContext(Rulesets).map(({ id, name }) => [id, name] as const);
  return <SelectField label={useWords().ruleset} value={value} options={options} onChange={onChange} />;
}
