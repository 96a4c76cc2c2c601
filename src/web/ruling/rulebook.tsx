/** Links into a ruleset's rulebook. */

import { type ComponentChildren, type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { urlOf } from '../api/client.ts';
import type { Schemas } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { Dialog } from '../controls/containers.tsx';
import { onPlainClick } from '../controls/link.tsx';
import { useOverlay } from '../state/address.ts';
import { useWords } from '../words/language.ts';
import type { HouseRulings, SwitchOption } from './house-rulings.tsx';
import { type Ruleset, useRuleset, useRulings } from './ruleset.tsx';

type Rule = Schemas['Rule'];

const Rulebook = createContext({ ruleset: '', rules: [] as Rule[], open(_id: string) {} });

export interface InForce {
  /** The house rulings of what is on the screen. Without them, no value of an option is said to be in force. */
  rulings?: HouseRulings;
  onSwitch?: SwitchOption;
}

/** What the dialog shows of a rule. The app supplies it, since it is made of parts that link to rules themselves. */
export const RuleContent = createContext<ComponentType<InForce & { rule: Rule }>>(() => null);

interface Props extends InForce {
  ruleset: string;
  children: ComponentChildren;
}

export function WithRulebook({ ruleset, children, ...inForce }: Props) {
  const api = useRulings(ruleset);
  const { value: rules = [] } = useAnswer(api.rules, [api]);
  const { value: id, open, close } = useOverlay('rule');
  const Content = useContext(RuleContent);
  const shown = rules.find((rule) => rule.id === id);
  return (
    <Rulebook.Provider value={{ ruleset, rules, open }}>
      {children}
      {shown && (
        <Dialog key={id} title={shown.title} onClose={close}>
          <Content rule={shown} {...inForce} />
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
export function RuleLink({ id, children }: { id: string; children?: ComponentChildren }) {
  const { ruleset, rules, open } = useContext(Rulebook);
  const rule = rules.find((known) => known.id === id);
  const href = urlOf(`/v1/${ruleset}/rules/${encodeURIComponent(id)}?format=text&lang=${useWords().language}`);
  return (
    <a class="rule" href={href} onClick={onPlainClick(() => open(id))}>
      {children ?? rule?.title ?? id}
    </a>
  );
}
