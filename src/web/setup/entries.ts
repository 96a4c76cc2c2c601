/** All that can be edited: the parts of the table, its models and terrain, and those that are only drafts so far. */
import type { Board, Model } from '../api/types.ts';
import { hasPlace, modelOf, sidesOf, sizeOf } from '../board/things.ts';
import type { Draft, Drafts } from '../form/drafts.ts';
import { type Group, itemOf, NO_FIELDS, withOnly } from '../form/schema.ts';
import { fieldsOf, valueAt, withValue } from '../form/values.ts';
import { FORMS } from '../generated/forms.ts';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { roomFor } from './changes.ts';
import { withMaximumsFollowed } from './maximums.ts';
import { useSetupWords } from './words.ts';

const LISTS = { model: 'models', terrain: 'terrain' } as const;
export type Kind = keyof typeof LISTS;

export interface Entry {
  key: string;
  /** Absent for a part of the table. */
  thing?: { kind: Kind; id: string; isOnBoard: boolean };
  id: string;
  name: string;
  draft: Draft;
  /** Where it is in a request, once written. */
  pointer: string;
  write(board: Board, value: unknown): unknown;
}

export const keyOf = (kind: Kind, id: unknown): string => `${kind}:${id}`;

/** A model that comes to the table, as a new one or from the dead, must not land on another. */
function withRoom(board: Board, model: Model): Model {
  const before = modelOf(board, model.id);
  const arrives = (!before || before.state?.removed) && !model.state?.removed && hasPlace(model);
  const isMeasurable = [model.x, model.y, model.base ?? 0].every(Number.isFinite);
  return arrives && isMeasurable ? { ...model, ...roomFor(board, model) } : model;
}

function thingsOf(kind: Kind, board: Board, form: Group, drafts: Drafts, healthStat: string): Entry[] {
  const list = LISTS[kind];
  const itemsOn = (on: Board): { id: string; name?: string }[] => on[list] ?? [];
  const drafted = drafts.keys.flatMap((key) => (key.startsWith(keyOf(kind, '')) ? key.slice(kind.length + 1) : []));
  const ids = new Set([...itemsOn(board).map(({ id }) => id), ...drafted]);

  return [...ids].map((id) => {
    const indexOn = (on: Board) => {
      const index = itemsOn(on).findIndex((item) => item.id === id);
      return index < 0 ? itemsOn(on).length : index;
    };
    const [key, current] = [keyOf(kind, id), itemsOn(board)[indexOn(board)]];
    const model = kind === 'model' ? modelOf(board, id) : undefined;
    const follow = model && ((edited: unknown) => withMaximumsFollowed(model, edited, healthStat));
    const draft = drafts.draftOf({ key, schema: itemOf(form.fields[list]), current, follow });
    return {
      key,
      id,
      thing: { kind, id, isOnBoard: current !== undefined },
      name: String(valueAt(current ?? draft.value, ['name']) || id),
      draft,
      pointer: `/board/${list}/${indexOn(board)}`,
      write(on, value) {
        const isRenamed = current !== undefined && valueAt(value, ['id']) !== id;
        return withValue(
          on,
          [list, indexOn(on)],
          kind === 'model' && !isRenamed ? withRoom(on, value as Model) : value,
        );
      },
    };
  });
}

export function useEntries(board: Board, drafts: Drafts): [Entry, ...Entry[]] {
  const [words, { id: ruleset, healthStat }] = [useSetupWords(), useOpenRuleset()];
  const form = FORMS[ruleset]?.board ?? NO_FIELDS;
  const shown = { ...board, table: sizeOf(board), sides: sidesOf(board) };

  function part(key: keyof typeof words.parts, fields: string[]): Entry {
    const only = (from: unknown) => Object.fromEntries(fields.map((field) => [field, fieldsOf(from)[field]]));
    const draft = drafts.draftOf({ key, schema: withOnly(form, fields), current: only(shown) });
    const write = (on: Board, value: unknown) => ({ ...on, ...only(value) });
    return { key, id: key, name: words.parts[key], draft, pointer: '/board', write };
  }

  const elsewhere = ['sides', 'scenario', ...Object.values(LISTS)];
  const rest = Object.keys(form.fields).filter((field) => !elsewhere.includes(field));
  return [
    part('table', rest),
    part('sides', ['sides']),
    part('scenario', ['scenario']),
    ...thingsOf('model', board, form, drafts, healthStat),
    ...thingsOf('terrain', board, form, drafts, healthStat),
  ];
}
