/** What every field of one form shares. */
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Board } from '../api/types.ts';
import { Faults } from '../controls/faults.tsx';
import { useRuleTitle } from '../ruling/rulebook.tsx';
import { useWords } from '../words/language.ts';
import type { Draft } from './drafts.ts';
import { labelOf } from './labels.ts';
import type { Schema } from './schema.ts';
import { isWithin, type Path, pointerOf } from './values.ts';

/** One field, and where it stands in its form. */
export interface Field<Of extends Schema = Schema> {
  schema: Of;
  value: unknown;
  path: Path;
  /** Its name in the schema. An item of a list has that of the list. */
  name: string;
  label: string;
  isRequired: boolean;
}

export const OpenForm = createContext<{ draft: Draft; board: Board } | undefined>(undefined);

export function useForm() {
  const form = useContext(OpenForm);
  if (!form) throw new Error('A field stands outside any form');
  /** For what the page remembers of a field, such as that it shows its rarer parts. */
  const keyAt = (path: Path) => `${form.draft.key}${pointerOf(path)}`;
  return { board: form.board, set: form.draft.set, root: form.draft.value, keyAt };
}

export function useLabels(): (owner: string, name: string) => string {
  const [{ language }, ruleTitle] = [useWords(), useRuleTitle()];
  return (owner, name) => labelOf(language, owner, name) ?? ruleTitle(name);
}

export function useFaultsWithin() {
  const faults = useContext(Faults) ?? [];
  return (path: Path) => faults.filter(({ pointer }) => isWithin(pointer, pointerOf(path)));
}
