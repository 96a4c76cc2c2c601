import { useEffect, useRef } from 'preact/hooks';
import type { Board } from '../api/types.ts';
import { Faults } from '../controls/faults.tsx';
import { OpenForm } from './context.ts';
import type { Draft } from './drafts.ts';
import { Fields } from './fields.tsx';

interface Props {
  draft: Draft;
  /** What its fields can name. */
  board: Board;
  label: string;
  onApply(): void;
}

/** Every field of a draft, each beside its fault. Enter in one applies the whole. */
export function Form({ draft, board, label, onApply }: Props) {
  const { key, schema, value, faults } = draft;
  const form = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (faults) form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [faults]);
  const onKeyDown = ({ key: pressed, target }: KeyboardEvent) =>
    pressed === 'Enter' && target instanceof HTMLInputElement && target.name && draft.isChanged && onApply();
  const ofTheWhole = faults?.find(({ pointer }) => pointer === '');

  return (
    <OpenForm.Provider value={{ draft, board }}>
      <Faults.Provider value={faults}>
        <fieldset key={key} class="draft" ref={form} aria-label={label} onKeyDown={onKeyDown}>
          {ofTheWhole && (
            <p class="fault" role="alert">
              {ofTheWhole.detail}
            </p>
          )}
          <Fields schema={schema} value={value} path={[]} name="" label={label} isRequired />
        </fieldset>
      </Faults.Provider>
    </OpenForm.Provider>
  );
}
