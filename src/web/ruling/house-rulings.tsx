/** House options: those that the players have agreed on, and the control that switches one. */

import { useState } from 'preact/hooks';
import type { Schemas } from '../api/types.ts';
import { useCommand } from '../api/use-command.ts';
import { type Option, SelectField } from '../controls/choices.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { TextField } from '../controls/text-field.tsx';
import type { Params } from '../state/address.ts';
import { keep, kept } from '../state/kept.ts';
import { useLatest } from '../state/use-latest.ts';
import { typedNumber } from '../words/numbers.ts';
import { RuleLink, useOpenRuleset } from './rulebook.tsx';

export type OptionValue = string | number | boolean;
export type HouseRulings = Partial<Record<string, OptionValue>>;

/** It rejects with a `Refusal` if the API does not take the value. */
export type SwitchOption = (name: string, value: OptionValue) => Promise<unknown>;

/** They hold for every later question, example and scenario of that game, until they are switched back. */
export const agreedRulings = (ruleset: string): HouseRulings => kept(`house:${ruleset}`) ?? {};

/** House rulings as a link carries them. */
export const asParameters = (rulings: HouseRulings): Params =>
  Object.fromEntries(Object.entries(rulings).map(([name, value]) => [name, String(value)]));

function agree(ruleset: string, { name, default: usual }: Schemas['RuleOption'], value: OptionValue): void {
  const { [name]: _before, ...others } = agreedRulings(ruleset);
  keep(`house:${ruleset}`, value === usual ? others : { ...others, [name]: value });
}

interface FieldProps {
  option: Schemas['RuleOption'];
  value: OptionValue;
  onPick(value: OptionValue): void;
}

/** Half a number is no number, so it counts only on Enter or on leaving the field. */
function NumberField({ option, value, onPick }: FieldProps) {
  const [draft, setDraft] = useState<string>();
  const finish = (event?: Event) => {
    event?.preventDefault();
    if (draft !== undefined) onPick(typedNumber(draft) ?? (option.default as number));
  };
  return (
    <form onSubmit={finish}>
      <TextField
        label={option.title}
        inputMode="decimal"
        value={draft ?? String(value)}
        onChange={setDraft}
        onBlur={finish}
      />
    </form>
  );
}

function MeaningField({ option: { title, meanings = [] }, value, onPick }: FieldProps) {
  const pick = (text: string) => onPick(meanings.find((each) => String(each.value) === text)?.value as OptionValue);
  const options = meanings.map((each): Option => [String(each.value), each.title]);
  return <SelectField label={title} value={String(value)} options={options} onChange={pick} />;
}

interface Props {
  name: string;
  /** Left out, it is the option's default. */
  value?: OptionValue;
  /** Without it the ruling is only told. */
  onSwitch?: SwitchOption;
}

export function HouseRuling({ name, value: given, onSwitch }: Props) {
  const ruleset = useOpenRuleset();
  const command = useCommand(given);
  const latestSwitch = useLatest(onSwitch);
  const option = ruleset.options.find((known) => known.name === name);
  if (!option) return null;
  const value = given ?? (option.default as OptionValue);
  const pick = (picked: OptionValue) =>
    command.run(async () => {
      await latestSwitch.current?.(name, picked);
      agree(ruleset.id, option, picked);
    });
  const Field = option.meanings ? MeaningField : NumberField;
  return (
    <div class="house-ruling">
      {onSwitch ? (
        <Field key={value} option={option} value={value} onPick={pick} />
      ) : (
        <span>
          {option.title}: {option.meanings?.find((each) => each.value === value)?.title ?? value}
        </span>
      )}
      <RuleLink id={option.rule} />
      <ProblemNotice problem={command.problem} onRetry={command.retry} />
    </div>
  );
}

/** Every option of the game. */
export function HouseOptions({ values, onSwitch }: { values?: HouseRulings; onSwitch?: SwitchOption }) {
  return useOpenRuleset().options.map(({ name }) => (
    <HouseRuling key={name} name={name} value={values?.[name]} onSwitch={onSwitch} />
  ));
}
