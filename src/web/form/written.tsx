/** What is written in the ability language. The API tells it in words, and JSON is the expert's way to rewrite it. */
import { isTransient } from '../api/client.ts';
import { useAnswer } from '../api/use-answer.ts';
import { Fold } from '../controls/containers.tsx';
import { Faults, ProblemNotice } from '../controls/faults.tsx';
import { TextField } from '../controls/text-field.tsx';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { type Field, useFaultsWithin, useForm } from './context.ts';
import { Part, RemoveButton } from './parts.tsx';
import type { OfKind } from './schema.ts';
import { isTypedJson, parsed, type TypedJson } from './typed.ts';
import { pointerOf, valueAt } from './values.ts';
import { useFormWords } from './words.ts';

/** Long enough that half a word is seldom asked about. */
const PAUSE_MS = 300;

/** `what` is a request for `abilities/explain`. It is read with the board's own definitions and options. */
export function useExplanation(what: object | undefined, delay = PAUSE_MS) {
  const { board, root } = useForm();
  const api = useRulings(useOpenRuleset().id);
  const ownId = valueAt(what, ['ability', 'id']);
  const shared = (valueAt(root, ['definitions']) ?? board.definitions ?? []) as { id?: string }[];
  const definitions = shared.filter((each) => !isTypedJson(each) && each.id !== ownId);
  const request = what && { ...what, definitions, options: board.options };
  return useAnswer(request && (() => api.explain(request)), [api, JSON.stringify(request)], delay);
}

type Explained = ReturnType<typeof useExplanation>;

export function Paragraphs({ explained: { value, problem, retry } }: { explained: Explained }) {
  if (problem) return isTransient(problem) ? <ProblemNotice problem={problem} onRetry={retry} /> : null;
  return (
    <>
      {value?.explanation.map((paragraph, index) => (
        <p key={index} class="explanation">
          {paragraph}
        </p>
      ))}
    </>
  );
}

/** It has one height, so that no field moves as the words follow what is typed. */
export function SpecialInWords({ schema, value }: Field) {
  const words = useFormWords();
  const special = parsed(schema, value);
  const isBegun = valueAt(special, ['ap']) !== undefined;
  const explained = useExplanation(isBegun ? { ability: valueAt(special, ['id']), specials: [special] } : undefined);
  const isTold = explained.problem ? isTransient(explained.problem) : explained.value || explained.isStale;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="in-words" role="note" aria-label={words.inWords} tabIndex={0}>
      {isTold ? <Paragraphs explained={explained} /> : <p class="muted">{words.inWordsOnceWhole}</p>}
    </div>
  );
}

export function JsonField({ value, path }: Pick<Field, 'value' | 'path'>) {
  const [words, { set, keyAt }, faults] = [useFormWords(), useForm(), useFaultsWithin()(path)];
  const pointer = pointerOf(path);
  const detail = faults.map((fault) => `${fault.pointer.slice(pointer.length)} ${fault.detail}`.trim()).join('; ');
  return (
    <Faults.Provider value={detail ? [{ pointer, detail }] : undefined}>
      <Fold title={words.asJson} id={keyAt(path)} reveal={detail !== '' || isTypedJson(value)}>
        <TextField
          label="JSON"
          rows={8}
          pointer={pointer}
          value={isTypedJson(value) ? value.typedJson : JSON.stringify(value, null, 2)}
          onChange={(typedJson) => set(path, { typedJson } satisfies TypedJson)}
        />
      </Fold>
    </Faults.Provider>
  );
}

/** A part of a special is told with the whole of it. A clause can also be told alone. */
export function Written({ schema, value, path, label }: Field<OfKind<'written'>>) {
  const { root } = useForm();
  const holder = (field: string) => valueAt(root, [...path.slice(0, -2), field]);
  const ability = { id: holder('id') ?? holder('ability'), name: holder('name') || undefined, clauses: [value] };
  const explained = useExplanation(schema.isClause && !isTypedJson(value) ? { ability } : undefined);
  return (
    <Part isItem label={label} button={<RemoveButton label={label} path={path} />}>
      <JsonField value={value} path={path} />
      <Paragraphs explained={explained} />
    </Part>
  );
}
