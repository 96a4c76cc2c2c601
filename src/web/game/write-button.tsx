import { useCommand } from '../api/use-command.ts';
import { ProblemNotice } from '../controls/faults.tsx';

/** A write that needs nothing typed. */
export function WriteButton({ label, send }: { label: string; send(): Promise<unknown> }) {
  const command = useCommand(label);
  return (
    <>
      <button type="button" disabled={command.isBusy} onClick={() => command.run(send)}>
        {label}
      </button>
      <ProblemNotice problem={command.problem} />
    </>
  );
}
