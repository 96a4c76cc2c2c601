/** An answer is by the house rulings in its address and no others, so a link shows the same to whoever opens it. */

import { useLayoutEffect } from 'preact/hooks';
import { problemOf, Refusal } from '../api/client.ts';
import {
  agreedRulings,
  asParameters,
  type HouseRulings,
  type OptionValue,
  type SwitchOption,
} from '../ruling/house-rulings.tsx';
import { type Ruleset, useRulings } from '../ruling/ruleset.tsx';
import { amend, lastParameters, type Params } from '../state/address.ts';
import { keep, kept } from '../state/kept.ts';
import { exampleOf } from './values.ts';

export interface House {
  /** Those of the address. */
  rulings: HouseRulings;
  /** Those that the next question will have. */
  carried: HouseRulings;
  onSwitch: SwitchOption;
}

const SPELLINGS = new Map(Object.entries({ '': 'true', yes: 'true', no: 'false' }));

/** Text that is none of an option's values stays as it is, for the API to refuse. */
function rulingsIn(parameters: Params, { options }: Ruleset): HouseRulings {
  const entries = options.flatMap(({ name, values }) => {
    const text = parameters[name];
    if (text === undefined) return [];
    const value = values?.find((known) => [text, SPELLINGS.get(text)].includes(String(known)));
    return [[name, value ?? (!values && /^[\d.]+$/.test(text) ? Number(text) : text)]];
  });
  return Object.fromEntries(entries);
}

/** What the players have agreed on in a game, and what they last had there from a link. */
export const rulingsFor = (ruleset: string): HouseRulings => ({
  ...agreedRulings(ruleset),
  ...kept<HouseRulings>(`linked-rulings:${ruleset}`),
});

export function useHouse(ruleset: Ruleset, parameters: Params): House {
  const api = useRulings(ruleset.id);
  const rulings = rulingsIn(parameters, ruleset);
  const agreed = agreedRulings(ruleset.id);
  useLayoutEffect(() => {
    const linked = Object.entries(rulings).filter(([name, value]) => agreed[name] !== value);
    keep(`linked-rulings:${ruleset.id}`, Object.fromEntries(linked));
  }, [parameters]);

  /** A number has bounds, which only the API knows. */
  async function tryOut(name: string, value: OptionValue) {
    const [question] = await api.questions();
    if (!question) return;
    await api.ask(question.id, { ...exampleOf(question), ...asParameters({ [name]: value }) }).catch((error) => {
      const problem = problemOf(error);
      throw new Refusal({ ...problem, detail: problem.errors?.[0]?.detail ?? problem.detail });
    });
  }

  async function onSwitch(name: string, value: OptionValue) {
    const option = ruleset.options.find((known) => known.name === name);
    if (!option?.values) await tryOut(name, value);
    const { [name]: _before, ...others } = lastParameters('ask');
    amend('ask', value === option?.default ? others : { ...others, [name]: String(value) });
  }

  return { rulings, carried: { ...agreed, ...rulings }, onSwitch };
}
