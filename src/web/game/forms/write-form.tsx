import type { ComponentChildren } from 'preact';
import { useCommand } from '../../api/use-command.ts';
import { Faults, ProblemNotice } from '../../controls/faults.tsx';
import type { FieldProps } from '../../controls/text-field.tsx';
import { useKept } from '../../state/kept.ts';
import type { Seat } from '../seat.ts';

export interface FormProps {
  seat: Seat;
  /** The event that it is about: a call, or the one on the screen. */
  about?: number;
  onDone(): void;
}

/** What is typed into a form. It is kept until the server has taken it. */
export function useFields({ seat, about = 0, onDone }: FormProps, name: string) {
  const [texts, change] = useKept<Record<string, string>>(`${seat.storeAs}:${name}:${about}`, {});
  const pointers: string[] = [];
  return {
    pointers,
    field(pointer: string, usual = ''): Omit<FieldProps, 'label'> {
      pointers.push(pointer);
      const onChange = (text: string) => change((before) => ({ ...before, [pointer]: text }));
      return { pointer, value: texts[pointer] ?? usual, onChange };
    },
    finish() {
      change(() => undefined);
      onDone();
    },
  };
}

interface Props {
  draft: ReturnType<typeof useFields>;
  label: string;
  /** The fields that must not be empty. */
  needs?: { value: string }[];
  send(): Promise<unknown>;
  children: ComponentChildren;
}

export function WriteForm({ draft, label, needs = [], send, children }: Props) {
  const command = useCommand();
  const { problem, isBusy } = command;
  const isBesideField = problem?.errors?.some(({ pointer }) => draft.pointers.includes(pointer));
  const submit = (event: Event) => {
    event.preventDefault();
    command.run(() => send().then(draft.finish));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Faults.Provider value={problem?.errors}>{children}</Faults.Provider>
      {!isBesideField && <ProblemNotice problem={problem} />}
      <button type="submit" class="primary" disabled={isBusy || needs.some(({ value }) => value.trim() === '')}>
        {label}
      </button>
    </form>
  );
}
