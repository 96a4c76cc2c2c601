import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useFault } from './faults.tsx';

export interface FieldProps<Value = string> {
  label: ComponentChildren;
  /** Where the API will say that this field is. */
  pointer?: string;
  value: Value;
  onChange(value: Value): void;
}

interface TextFieldProps extends FieldProps {
  inputMode?: 'numeric' | 'decimal' | 'text';
  placeholder?: string;
  rows?: number;
  before?: ComponentChildren;
  after?: ComponentChildren;
}

/** It keeps what was typed while it has the focus or a fault, whatever has become of `value` meanwhile. */
export function TextField({ label, pointer, value, onChange, rows, before, after, ...hints }: TextFieldProps) {
  const id = useId();
  const { attributes, message } = useFault(pointer);
  const [typed, setTyped] = useState<string>();
  const [isTyping, setTyping] = useState(false);
  const control = {
    id,
    name: pointer,
    value: isTyping || message ? (typed ?? value) : value,
    autocomplete: 'off',
    autocapitalize: 'off' as const,
    spellcheck: false,
    ...hints,
    ...attributes,
    onBlur: () => setTyping(false),
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      setTyped(currentTarget.value);
      setTyping(true);
      onChange(currentTarget.value);
    },
  };
  const forgetTyping = () => {
    setTyping(false);
    setTyped(undefined);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="control">
        {before && <span onClickCapture={forgetTyping}>{before}</span>}
        {rows ? <textarea rows={rows} {...control} /> : <input {...control} />}
        {after && <span onClickCapture={forgetTyping}>{after}</span>}
      </div>
      {message}
    </div>
  );
}
