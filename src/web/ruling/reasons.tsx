/** The parts of a ruling, each with a link to the rule behind it. */
import type { Ruling, Schemas, Step } from '../api/types.ts';
import { useWords } from '../words/language.ts';
import { signed } from '../words/numbers.ts';
import { HouseRuling, type OptionValue, type SwitchOption } from './house-rulings.tsx';
import { RuleLink } from './rulebook.tsx';

export function Modifiers({ modifiers = [] }: { modifiers?: Schemas['Modifier'][] }) {
  if (modifiers.length === 0) return null;
  return (
    <ul class="reasons modifiers">
      {modifiers.map(({ rule, value, text }, index) => (
        <li key={index}>
          <b class={value < 0 ? 'minus' : undefined}>{index === 0 && value >= 0 ? value : signed(value)}</b>
          <span>{text}</span>
          <RuleLink id={rule} />
        </li>
      ))}
    </ul>
  );
}

export function Citations({ items = [] }: { items?: { rule: string; text: string }[] }) {
  if (items.length === 0) return null;
  return (
    <ul class="reasons">
      {items.map(({ rule, text }, index) => (
        <li key={index}>
          <span>{text}</span>
          <RuleLink id={rule} />
        </li>
      ))}
    </ul>
  );
}

/** An outcome is that of a whole roll, so it colors only a lone die. */
export function Dice({ faces = [], outcome = '' }: Pick<Step, 'faces' | 'outcome'>) {
  return faces.map((face, index) => (
    <b key={index} class="die" data-outcome={faces.length === 1 ? outcome : undefined}>
      {face}
    </b>
  ));
}

function StepItem({ step: { text, rule, faces, outcome, modifiers, against } }: { step: Step }) {
  const words = useWords();
  return (
    <li>
      <Dice faces={faces} outcome={outcome} />
      <span>{text}</span>
      <RuleLink id={rule} />
      <Modifiers modifiers={modifiers} />
      {against && (
        <p class="against">
          {against.faces.length > 0 ? words.ruling.againstRoll : words.ruling.against} <Dice faces={against.faces} />
        </p>
      )}
      <Modifiers modifiers={against?.modifiers} />
    </li>
  );
}

/** What the reader should know before trusting the answer. */
export function Caveats({
  sources,
  onSwitch,
}: {
  onSwitch?: SwitchOption;
  sources: (Pick<Ruling, 'houseRulings' | 'unapplied' | 'warnings'> | undefined)[];
}) {
  const words = useWords();
  const distinct = <T,>(items: T[]) => [...new Map(items.map((item) => [JSON.stringify(item), item]))];
  const unapplied = distinct(sources.flatMap((source) => source?.unapplied ?? []));
  const houseRulings = distinct(sources.flatMap((source) => source?.houseRulings ?? []));
  const warnings = distinct(sources.flatMap((source) => source?.warnings ?? []));
  if (warnings.length + unapplied.length + houseRulings.length === 0) return null;
  return (
    <ul class="reasons caveats">
      {warnings.map(([key, { text }]) => (
        <li key={key} class="fault">
          {text}
        </li>
      ))}
      {unapplied.map(([key, { model: id, modelName: model = id, ability, nearest, missing, leftOut }]) => (
        <li key={key} class="fault">
          {leftOut
            ? words.ruling.leftOut(model, ability, leftOut.join(' '))
            : missing
              ? words.ruling.incomplete(model, ability, missing)
              : words.ruling.unapplied(model, ability)}{' '}
          {nearest && words.ruling.nearest(nearest)}
        </li>
      ))}
      {houseRulings.length > 0 && <li class="heading">{words.ruling.houseRulings}</li>}
      {houseRulings.map(([, { option, value }]) => (
        <li key={option}>
          <HouseRuling name={option} value={value as OptionValue} onSwitch={onSwitch} />
        </li>
      ))}
    </ul>
  );
}

/** What happened, step by step. */
export function Steps({ ruling }: { ruling: Pick<Ruling, 'violations' | 'steps' | 'unused'> }) {
  const words = useWords();
  return (
    <>
      <Citations items={ruling.violations} />
      {ruling.steps.length > 0 && (
        <ol class="reasons steps">
          {ruling.steps.map((step, index) => (
            <StepItem key={index} step={step} />
          ))}
        </ol>
      )}
      {ruling.unused?.faces && <p class="muted">{words.ruling.unused(ruling.unused.faces.join(', '))}</p>}
    </>
  );
}
