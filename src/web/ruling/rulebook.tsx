/** The ruleset in use, its API, and links into its rulebook. */
import { type ComponentChildren, createContext } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { urlOf } from '../api/client.ts';
import { type RulingsApi, rulingsApi } from '../api/rulings.ts';
import type { Schemas } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { SelectField } from '../controls/choices.tsx';
import { Dialog } from '../controls/containers.tsx';
import { useWords } from '../words/language.ts';

type Rule = Schemas['Rule'];
export type Ruleset = Schemas['Ruleset'];

export const Rulesets = createContext<Ruleset[]>([]);

const Rulebook = createContext({ ruleset: '', rules: [] as Rule[], open(_rule: Rule) {} });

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

function RuleText({ rule }: { rule: Rule }) {
  const { basis } = useWords().ruling;
  return (
    <>
      <p class="muted">
        {basis[rule.basis]} · <code>{rule.id}</code>
      </p>
      <p>{rule.text}</p>
      {(['published', 'house'] as const).map(
        (part) =>
          rule[part] && (
            <p key={part}>
              <strong>{basis[part]}.</strong> {rule[part]}
            </p>
          ),
      )}
    </>
  );
}

export function WithRulebook({ ruleset, children }: { ruleset: string; children: ComponentChildren }) {
  const api = useRulings(ruleset);
  const { value: rules = [] } = useAnswer(api.rules, [api]);
  const [shown, open] = useState<Rule>();
  return (
    <Rulebook.Provider value={{ ruleset, rules, open }}>
      {children}
      {shown && (
        <Dialog title={shown.title} onClose={() => open(undefined)}>
          <RuleText rule={shown} />
        </Dialog>
      )}
    </Rulebook.Provider>
  );
}

/** Counters and states are named after their rules, whose titles come in the reader's language. */
export function useRuleTitle(): (id: string) => string {
  const { rules } = useContext(Rulebook);
  return (id) => rules.find((rule) => rule.id === id)?.title ?? id;
}

/** A real link to the rule's text, which a plain click shows in place. */
export function RuleLink({ id }: { id: string }) {
  const { ruleset, rules, open } = useContext(Rulebook);
  const rule = rules.find((known) => known.id === id);
  const showInPlace = (event: MouseEvent) => {
    if (!rule || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(rule);
  };
  const href = urlOf(`/v1/${ruleset}/rules/${encodeURIComponent(id)}?format=text&lang=${useWords().language}`);
  return (
    <a class="rule" href={href} onClick={showInPlace}>
      {rule?.title ?? id}
    </a>
  );
}
