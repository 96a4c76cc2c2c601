import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { useFault } from './faults.tsx';

export interface FieldProps<Value = string> {
  label: ComponentChildren;
  /** Where the API will say that this field is. */
  pointer?: string;
  value: Value;
  onChange(value: Value): void;
}

interface TextFieldProps extends FieldProps {
  inputMode?: 'numeric' | 'decimal';
  type?: 'password';
  placeholder?: string;
  rows?: number;
  before?: ComponentChildren;
  after?: ComponentChildren;
  onBlur?(): void;
}

export function TextField({ label, pointer, onChange, rows, before, after, ...rest }: TextFieldProps) {
  const id = useId();
  const { attributes, message } = useFault(pointer);
  const control = {
    id,
    name: pointer,
    autocomplete: 'off',
    autocapitalize: 'off' as const,
    spellcheck: false,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
    ...rest,
    ...attributes,
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="control">
        {before}
        {rows ? <textarea rows={rows} {...control} /> : <input {...control} />}
        {after}
      </div>
      {message}
    </div>
  );
}
