/** Links into a ruleset's rulebook. */
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { urlOf } from '../api/client.ts';
import type { Schemas } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { Dialog } from '../controls/containers.tsx';
import { onPlainClick } from '../controls/link.tsx';
import { useOverlay } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import { type Ruleset, useRuleset, useRulings } from './ruleset.tsx';

type Rule = Schemas['Rule'];

const Rulebook = createContext({ ruleset: '', rules: [] as Rule[], open(_id: string) {} });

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
  const { value: id, open, close } = useOverlay('rule');
  const shown = rules.find((rule) => rule.id === id);
  return (
    <Rulebook.Provider value={{ ruleset, rules, open }}>
      {children}
      {shown && (
        <Dialog title={shown.title} onClose={close}>
          <RuleText rule={shown} />
        </Dialog>
      )}
    </Rulebook.Provider>
  );
}

/** The ruleset whose rulebook is open. */
export const useOpenRuleset = (): Ruleset => useRuleset(useContext(Rulebook).ruleset);

/** Counters and states are named after their rules, whose titles come in the reader's language. */
export function useRuleTitle(): (id: string) => string {
  const { rules } = useContext(Rulebook);
  return (id) => rules.find((rule) => rule.id === id)?.title ?? id;
}

/** A real link to the rule's text, which a plain click shows in place. */
export function RuleLink({ id }: { id: string }) {
  const { ruleset, rules, open } = useContext(Rulebook);
  const rule = rules.find((known) => known.id === id);
  const href = urlOf(`/v1/${ruleset}/rules/${encodeURIComponent(id)}?format=text&lang=${useWords().language}`);
  return (
    <a class="rule" href={href} onClick={rule && onPlainClick(() => open(id))}>
      {rule?.title ?? id}
    </a>
  );
}
