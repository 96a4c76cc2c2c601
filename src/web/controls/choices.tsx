/** Controls for picking among known values. */
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { useFault } from './faults.tsx';
import type { FieldProps } from './text-field.tsx';

export type Option = readonly [value: string, text: string];

export function SelectField({ label, pointer, value, onChange, options }: FieldProps & { options: Option[] }) {
  const id = useId();
  const { attributes, message } = useFault(pointer);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        name={pointer}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
        {...attributes}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      {message}
    </div>
  );
}

/** A list of commands: it goes back to its title once one is picked. */
export function Menu({ title, items, onPick }: { title: string; items: Option[]; onPick(value: string): void }) {
  return (
    <select
      aria-label={title}
      onChange={({ currentTarget }) => {
        onPick(currentTarget.value);
        currentTarget.value = '';
      }}
    >
      <option value="" hidden>
        {title}
      </option>
      {items.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface RadiosProps extends FieldProps<string | undefined> {
  options: (readonly [value: string, content: ComponentChildren])[];
  look: 'segments' | 'rows';
  onChange(value: string): void;
}

export function Radios({ label, pointer, value, onChange, options, look }: RadiosProps) {
  const name = useId();
  const { attributes, message } = useFault(pointer);
  return (
    <fieldset class="field" {...attributes}>
      <legend>{label}</legend>
      <div class={look}>
        {options.map(([option, content]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {content}
          </label>
        ))}
      </div>
      {message}
    </fieldset>
  );
}

export function Toggle({ label, pointer, value, onChange }: FieldProps<boolean>) {
  const { attributes, message } = useFault(pointer);
  return (
    <div class="field wide">
      <label class="toggle">
        <span>{label}</span>
        <input
          type="checkbox"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
          {...attributes}
        />
      </label>
      {message}
    </div>
  );
}
