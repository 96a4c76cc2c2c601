/** The API points at the field at fault. A control that knows its own pointer shows the error beside itself. */
import { createContext } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { isTransient } from '../api/client.ts';
import type { Problem, Schemas } from '../api/types.ts';
import { useWords, type Words } from '../words/language.ts';

export const Faults = createContext<Schemas['FieldError'][] | undefined>(undefined);

const detailOf = ({ code, detail, errors }: Problem, words: Words): string => {
  // A player has typed a die, and has no use for its place in the request.
  const ofFaces = errors?.find(({ pointer }) => /^(\/dice)?\/faces/.test(pointer));
  return ofFaces ? words.badFace(ofFaces.detail) : `${words.problems.get(code) ?? ''} ${detail}`.trim();
};

/** As a `ref`: a message that nobody sees is none. */
export const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'nearest' });

/** The attributes for a control, and the message to put after it. */
export function useFault(pointer?: string) {
  const id = useId();
  const fault = useContext(Faults)?.find((error) => error.pointer === pointer);
  return {
    attributes: fault ? { 'aria-invalid': true, 'aria-describedby': id } : {},
    message: fault && (
      <p class="fault" id={id} role="alert" ref={bringIntoView}>
        {fault.detail}
      </p>
    ),
  };
}

export function ProblemNotice({ problem, onRetry }: { problem?: Problem; onRetry?(): void }) {
  const words = useWords();
  if (!problem) return null;
  return (
    <div class="notice" role="alert" ref={bringIntoView}>
      <p>{detailOf(problem, words)}</p>
      {isTransient(problem) && onRetry && (
        <button type="button" onClick={onRetry}>
          {words.retry}
        </button>
      )}
    </div>
  );
}
