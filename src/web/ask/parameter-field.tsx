import type { Schemas } from '../api/types.ts';
import { type Option, Radios, SelectField, Toggle } from '../controls/choices.tsx';
import { TextField } from '../controls/text-field.tsx';
import { useWords } from '../words/language.ts';

const MOST_SEGMENTS = 3;

const NO_WORD: Option = ['', '—'];

/** A link may spell a flag in any way that the API reads. */
const UNSET = /^(|no?|false|off|0|нет)$/i;

interface Props {
  parameter: Schemas['QuestionParameter'];
  /** Left out of the question when empty. */
  value: string;
  onChange(value: string): void;
}

/** The control that suits a parameter's kind. */
export function ParameterField({
  parameter: { name, text, kind, words: choices = [], titles },
  value,
  onChange,
}: Props) {
  const words = useWords();
  const field = { label: text, pointer: `/${name}`, value, onChange };
  if (kind === 'flag')
    return <Toggle {...field} value={!UNSET.test(value)} onChange={(on) => onChange(on ? 'yes' : '')} />;
  if (kind === 'word') {
    const options = [NO_WORD, ...choices.map((word, index): Option => [word, titles?.[index] ?? word])];
    if (choices.length > MOST_SEGMENTS) return <SelectField {...field} options={options} />;
    return <Radios {...field} look="segments" options={options} />;
  }
  if (kind === 'text') return <TextField {...field} />;

  // Steps the number and keeps its unit, as in `25cm`.
  const step = (by: number) => () =>
    onChange(
      value.replace(
        /^[+-]?[\d.,]*/,
        (number) => `${Number(((Number(number.replace(',', '.')) || 0) + by).toFixed(2))}`,
      ),
    );
  return (
    <TextField
      {...field}
      inputMode={kind === 'whole' ? 'numeric' : 'decimal'}
      before={
        <button type="button" tabIndex={-1} data-repeats aria-label={words.less(text)} onClick={step(-1)}>
          −
        </button>
      }
      after={
        <button type="button" tabIndex={-1} data-repeats aria-label={words.more(text)} onClick={step(1)}>
          +
        </button>
      }
    />
  );
}
