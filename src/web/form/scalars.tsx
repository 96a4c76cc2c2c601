/** The fields that hold one number, text or word. */
import { type Option, SelectField } from '../controls/choices.tsx';
import { TextField } from '../controls/text-field.tsx';
import { useWords } from '../words/language.ts';
import { type Field, useForm, useLabels } from './context.ts';
import { choicesFor } from './references.ts';
import { isFields, pointerOf, valueAt } from './values.ts';

/** A name may be written in both languages. */
export const textOf = (value: unknown, language: string): string =>
  String((isFields(value) ? value[language] : value) ?? '');

export function Scalar({ schema, value, path, name, label, isRequired }: Field) {
  const [{ board, root, set }, labelFor, { language }] = [useForm(), useLabels(), useWords()];
  const text = textOf(value, language);
  const field = { label, pointer: pointerOf(path), value: text };
  const options =
    schema.kind === 'word'
      ? schema.words.map((word): Option => [`${word}`, labelFor(name, `${word}`)])
      : schema.kind === 'text' && choicesFor(name, board, root);

  if (options) {
    const isListed = options.some(([option]) => option === text);
    const none: Option[] = isRequired && text !== '' ? [] : [['', '—']];
    const stray: Option[] = isListed || text === '' ? [] : [[text, text]];
    const pick = (picked: string) =>
      set(path, schema.kind === 'word' ? (schema.words.find((word) => `${word}` === picked) ?? '') : picked);
    return <SelectField {...field} options={[...none, ...stray, ...options]} onChange={pick} />;
  }
  return (
    <TextField
      {...field}
      // A phone's keypad for decimals may have no minus.
      inputMode={schema.kind === 'number' && !schema.isSigned ? 'decimal' : undefined}
      placeholder={name === 'name' ? textOf(valueAt(root, [...path.slice(0, -1), 'id']), language) : undefined}
      onChange={(typed) => set(path, typed)}
    />
  );
}
