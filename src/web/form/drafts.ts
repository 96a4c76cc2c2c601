/** An edit is a draft until it is applied. It is kept as a change, so it outlasts whatever else happens to its subject. */
import { problemOf } from '../api/client.ts';
import type { Language, Schemas } from '../api/types.ts';
import { useKept } from '../state/kept.ts';
import { useWords } from '../words/language.ts';
import type { Group } from './schema.ts';
import { parsed } from './typed.ts';
import { isSame, isWithin, type Path, pointerOf, rebased, withValue } from './values.ts';
import { useFormWords } from './words.ts';

type Fault = Schemas['FieldError'];

/** Words a fault of a model that has no field in the form. */
type TellOfModel = (model: string, pointer: string, detail: string) => string;

/** Something that a form edits. */
interface Subject {
  key: string;
  schema: Group;
  /** As it stands. Left out, it exists only as its draft. */
  current?: unknown;
  /** Adds what follows from the edits, which is shown and applied but never kept. */
  follow?(edited: unknown): unknown;
}

interface Kept {
  base?: unknown;
  edited: unknown;
  faults?: Fault[];
  /** That of the faults. */
  language?: Language;
}

export interface Draft {
  key: string;
  schema: Group;
  value: unknown;
  isChanged: boolean;
  /** Of the last try to apply it. Their pointers start at the subject. */
  faults?: Fault[];
  set(path: Path, value: unknown): void;
  discard(): void;
  /**
   * `send` rejects with the API's refusal, in whose request `pointer` is the subject. This rejects only for what is
   * no fault of the draft.
   */
  apply(send: (value: unknown) => Promise<unknown>, pointer: string, tellOfModel?: TellOfModel): Promise<void>;
}

const LEADING_ID = /^\(".*?"\) /;

/** A fault outside the subject, such as in a model whose side was removed, is told at its top. */
function placed(faults: Fault[], root: string, { fields }: Group, tellOfModel?: TellOfModel): Fault[] {
  const details = new Map<string, Set<string>>();
  for (const { pointer, detail, model } of faults) {
    const isOwn = Object.keys(fields).some((field) => isWithin(pointer, `${root}/${field}`));
    const at = isOwn ? pointer.slice(root.length) : '';
    const ofModel = at === '' && model !== undefined && tellOfModel?.(model, pointer, detail.replace(LEADING_ID, ''));
    const text = ofModel || detail;
    details.set(at, (details.get(at) ?? new Set()).add(text));
  }
  return [...details].map(([pointer, texts]) => ({ pointer, detail: [...texts].join('; ') }));
}

const NONE: Partial<Record<string, Kept>> = {};

export function useDrafts(storeAs: string) {
  const [words, { language }] = [useFormWords(), useWords()];
  const [all, change] = useKept(`drafts:${storeAs}`, NONE);
  const put = (key: string, next: (before?: Kept) => Kept | undefined) =>
    change(({ [key]: before, ...others }) => {
      const after = next(before);
      return after ? { ...others, [key]: after } : others;
    });

  function draftOf({ key, schema, current, follow = (edited) => edited }: Subject): Draft {
    const editedIn = (kept?: Kept) =>
      kept && current !== undefined ? rebased(kept.base, kept.edited, current) : (kept?.edited ?? current);
    const kept = all[key];
    const value = kept ? follow(editedIn(kept)) : current;
    const refuse = (faults: Fault[]) => put(key, (before) => before && { ...before, faults, language });

    return {
      key,
      schema,
      value,
      faults: kept?.language === language ? kept.faults : undefined,
      isChanged: kept !== undefined && !isSame(parsed(schema, value), parsed(schema, current)),
      set: (path, typed) =>
        put(key, (before) => ({
          ...before,
          base: current,
          edited: withValue(editedIn(before), path, typed),
          // Taking a message away would move the fields under it, so typing leaves them. A list that changes does not.
          faults: typeof path.at(-1) === 'number' && typed === undefined ? undefined : before?.faults,
        })),
      discard: () => put(key, () => undefined),
      async apply(send, pointer, tellOfModel) {
        const faults: Fault[] = [];
        const whole = parsed(schema, value, (path) => faults.push({ pointer: pointerOf(path), detail: words.notJson }));
        if (faults.length > 0) return refuse(faults);
        try {
          await send(whole);
        } catch (error) {
          const { errors } = problemOf(error);
          if (!errors?.length) throw error;
          return refuse(placed(errors, pointer, schema, tellOfModel));
        }
        // What was typed while the answer was on its way is a draft still.
        put(key, (before) =>
          before?.edited === kept?.edited ? undefined : before && { ...before, faults: undefined },
        );
      },
    };
  }

  return {
    keys: Object.keys(all),
    draftOf,
    start: (key: string, edited: unknown) => put(key, () => ({ edited })),
  };
}

export type Drafts = ReturnType<typeof useDrafts>;
