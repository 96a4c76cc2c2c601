/** A list of abilities, each told in words or flagged as one that Umpire does not apply. */
import { isTransient } from '../api/client.ts';
import { useFault } from '../controls/faults.tsx';
import { useOverlay } from '../state/address.ts';
import { AbilityPicker } from './ability-picker.tsx';
import { type Field, useForm } from './context.ts';
import { AddButton, Part, RemoveButton } from './parts.tsx';
import type { OfKind } from './schema.ts';
import { isTypedJson, parsed, type TypedJson } from './typed.ts';
import { itemsOf, pointerOf, valueAt } from './values.ts';
import { useFormWords } from './words.ts';
import { JsonField, Paragraphs, useExplanation } from './written.tsx';

const NEW_DEFINITION: TypedJson = { typedJson: JSON.stringify({ id: '', name: '', clauses: [] }, null, 2) };

function Named({ printed, path }: { printed: string; path: Field['path'] }) {
  const [words, { message }] = [useFormWords(), useFault(pointerOf(path))];
  const explained = useExplanation({ ability: printed }, 0);
  const { fresh, problem } = explained;
  const lacksParameter = !fresh?.arguments && fresh?.definition.takes?.some((taken) => taken.default === undefined);
  const flag = lacksParameter
    ? words.lacksParameter(fresh?.printed ?? '')
    : problem && !isTransient(problem) && words.notApplied(problem.errors?.[0]?.detail ?? problem.detail);
  const label = fresh ? [fresh.title, ...(fresh.arguments ?? []).map((each) => `(${each})`)].join(' ') : printed;
  return (
    <Part isItem label={label} button={<RemoveButton label={label} path={path} />}>
      {message}
      {flag ? <p class="fault">{flag}</p> : <Paragraphs explained={explained} />}
    </Part>
  );
}

function Defined({ schema, value, path, label: usual }: Field) {
  const ability = parsed(schema, value);
  const explained = useExplanation(isTypedJson(ability) ? undefined : { ability });
  const label = explained.value?.title ?? String(valueAt(ability, ['id']) || usual);
  return (
    <Part isItem label={label} button={<RemoveButton label={label} path={path} />}>
      {!isTypedJson(value) && <Paragraphs explained={explained} />}
      <JsonField value={value} path={path} />
    </Part>
  );
}

export function Abilities(props: Field<OfKind<'abilities'>>) {
  const { schema, value, path, label } = props;
  const [words, { set, keyAt }, picker] = [useFormWords(), useForm(), useOverlay('ability')];
  const items = itemsOf(value);
  const add = (item: unknown) => {
    set([...path, items.length], item);
    picker.close();
  };
  const write = () => add(NEW_DEFINITION);
  const begin = schema.takesNames ? () => picker.open(keyAt(path)) : write;
  return (
    <Part label={label} path={path} button={<AddButton label={words.addTo(label)} onClick={begin} />}>
      {items.map((item, index) =>
        typeof item === 'string' ? (
          <Named key={`${index} ${item}`} printed={item} path={[...path, index]} />
        ) : (
          <Defined key={index} {...props} value={item} path={[...path, index]} />
        ),
      )}
      {picker.value === keyAt(path) && (
        <AbilityPicker onPick={add} onWrite={schema.takesDefinitions ? write : undefined} onClose={picker.close} />
      )}
    </Part>
  );
}
