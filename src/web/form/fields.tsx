/** The controls for any schema. Fields have one fixed order, so that none moves while another is typed in. */
import type { JSX } from 'preact';
import { type Option, SelectField, Toggle } from '../controls/choices.tsx';
import { useKept } from '../state/kept.ts';
import { useWords } from '../words/language.ts';
import { Abilities } from './abilities.tsx';
import { type Field, useFaultsWithin, useForm, useLabels } from './context.ts';
import { Counts } from './counts.tsx';
import { AddButton, Part, RemoveButton } from './parts.tsx';
import { starterFor } from './references.ts';
import { Scalar, textOf } from './scalars.tsx';
import { type Group, isScalar, type OfKind, type Schema, type Variant } from './schema.ts';
import { blank } from './typed.ts';
import { fieldsOf, firstFree, itemsOf, pointerOf, valueAt } from './values.ts';
import { useFormWords } from './words.ts';
import { SpecialInWords, Written } from './written.tsx';

/** These show even when they are not set, and come first, in this order. */
const COMMON = [
  ...['name', 'side', 'kind', 'base', 'cost', 'stats', 'as', 'pw', 'rn', 'rf', 'mal', 'pattern', 'weapons', 'specials'],
  ...[
    'powers',
    'abilities',
    'state',
    'counters',
    'table',
    'turn',
    'zones',
    'objectives',
    'cover',
    'movement',
    'blocksSight',
  ],
];
const COMMON_IN: Partial<Record<string, string[]>> = {
  specials: ['ap', 'attack', 'damage', 'range', 'effects'],
  stats: ['range'],
  objectives: ['range', 'points', 'when'],
};

/** A side's own state is seldom set by hand. */
const RARE_IN: Partial<Record<string, string[]>> = { sides: ['state'] };

/** A group this small shows all its fields. */
const FEW_FIELDS = 6;

const rankOf = (name: string) => (COMMON.includes(name) ? COMMON.indexOf(name) : COMMON.length);

export function Fields(props: Field<Group>) {
  const { schema, value, path, name: owner, label } = props;
  const [words, labelFor, faultsWithin, { keyAt }] = [useFormWords(), useLabels(), useFaultsWithin(), useForm()];
  const [showsAll, setShowsAll] = useKept(`all-fields:${keyAt(path)}`, false);

  const spots = Object.entries(schema.fields)
    // `type` picks among variants, which have a control of their own.
    .filter(([name]) => name !== 'type')
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .map(
      ([name, field]): Field => ({
        schema: field,
        value: valueAt(value, [name]),
        path: [...path, name],
        name,
        label: labelFor(owner, name),
        isRequired: schema.required.includes(name),
      }),
    );
  const isCommon = ({ name, schema: { kind } }: Field) =>
    kind !== 'written' &&
    !RARE_IN[owner]?.includes(name) &&
    (spots.length <= FEW_FIELDS || COMMON.includes(name) || COMMON_IN[owner]?.includes(name));
  // An id is always set, and is of use to nobody who has a name to go by.
  const matters = (each: Field) =>
    faultsWithin(each.path).length > 0 ||
    (each.name !== 'id' && (each.isRequired || each.value !== undefined || isCommon(each)));
  const shown = showsAll ? spots : spots.filter(matters);
  const fieldsWhere = (test: (field: Schema) => boolean) =>
    shown.filter((each) => test(each.schema)).map((each) => <AnyField key={each.name} {...each} />);

  return (
    <>
      <div class="fields">{fieldsWhere((field) => isScalar(field) && field.kind !== 'number')}</div>
      <div class="fields numbers">{fieldsWhere(({ kind }) => kind === 'number')}</div>
      {schema.isSpecial && <SpecialInWords {...props} />}
      {fieldsWhere((field) => !isScalar(field))}
      {(showsAll || shown.length < spots.length) && (
        <button type="button" class="quiet more" onClick={() => setShowsAll((before) => !before || undefined)}>
          {words.ofWhat(showsAll ? words.fewerFields : words.moreFields, label)}
        </button>
      )}
    </>
  );
}

/** A new group, named after its kind and with an id that none of its `siblings` has. */
function useStarter() {
  const [{ board }, labelFor] = [useForm(), useLabels()];
  return (schema: Schema, name: string, siblings: unknown[] = []): unknown => {
    if (schema.kind !== 'group') return blank(schema);
    const taken = (field: string) => siblings.map((sibling) => valueAt(sibling, [field]));
    const naming = schema.required.includes('id') && {
      id: firstFree(name.replace(/s$/, ''), taken('id')),
      name: firstFree(labelFor(name, 'item'), taken('name'), ' '),
    };
    return { ...fieldsOf(blank(schema)), ...starterFor(name, board), ...naming };
  };
}

/** One that needs some of its fields is switched on as a whole. */
function GroupField(props: Field<Group>) {
  const { schema, value, path, name, label, isRequired } = props;
  const [{ set }, starter] = [useForm(), useStarter()];
  if (isRequired || schema.required.length === 0)
    return (
      <Part label={label} path={path}>
        <Fields {...props} />
      </Part>
    );
  return (
    <div class="part">
      <Toggle
        label={<b>{label}</b>}
        pointer={pointerOf(path)}
        value={value !== undefined}
        onChange={(isOn) => set(path, isOn ? starter(schema, name) : undefined)}
      />
      {value !== undefined && <Fields {...props} />}
    </div>
  );
}

function VariantFields(props: Field<Variant>) {
  const { schema, value, path, name, label, isRequired } = props;
  const [{ set }, labelFor] = [useForm(), useLabels()];
  const type = String(valueAt(value, ['type']) ?? '');
  const chosen = schema.variants[type];
  const options = Object.keys(schema.variants).map((each): Option => [each, labelFor('type', each)]);
  function change(picked: string) {
    const next = schema.variants[picked];
    const shared = Object.entries(fieldsOf(value)).filter(([field]) => next?.fields[field]);
    set(path, next && { ...fieldsOf(blank(next)), ...Object.fromEntries(shared), type: picked });
  }
  return (
    <>
      <SelectField
        label={typeof path.at(-1) === 'number' ? labelFor(name, 'type') : label}
        pointer={pointerOf(path)}
        value={type}
        options={isRequired ? options : [['', '—'], ...options]}
        onChange={change}
      />
      {chosen && <Fields {...props} schema={chosen} />}
    </>
  );
}

function Item(props: Field) {
  const { schema, path, label } = props;
  const remove = <RemoveButton label={label} path={path} />;
  if (schema.kind === 'written') return <AnyField {...props} />;
  if (isScalar(schema))
    return (
      <div class="row entry">
        <Scalar {...props} />
        {remove}
      </div>
    );
  return (
    <Part isItem label={label} path={schema.kind === 'group' ? path : undefined} button={remove}>
      {schema.kind === 'group' ? <Fields {...props} schema={schema} /> : <AnyField {...props} />}
    </Part>
  );
}

function List({ schema: { of, most = Infinity }, value, path, name, label }: Field<OfKind<'list'>>) {
  const [words, labelFor, { language }, { set }] = [useFormWords(), useLabels(), useWords(), useForm()];
  const [items, starter] = [itemsOf(value), useStarter()];
  const add = () => set([...path, items.length], starter(of, name, items));
  const titleOf = (item: unknown, index: number) =>
    textOf(valueAt(item, ['name']) || valueAt(item, ['id']), language) || `${labelFor(name, 'item')} ${index + 1}`;
  return (
    <Part
      label={label}
      path={path}
      button={items.length < most && <AddButton label={words.addTo(label)} onClick={add} />}
    >
      {items.map((item, index) => (
        <Item
          key={index}
          schema={of}
          value={item}
          path={[...path, index]}
          name={name}
          label={titleOf(item, index)}
          isRequired
        />
      ))}
    </Part>
  );
}

function WrittenField(props: Field<OfKind<'written'>>) {
  const [words, { set }] = [useFormWords(), useForm()];
  const { schema, value, path, label } = props;
  if (value !== undefined) return <Written {...props} />;
  return (
    <Part
      label={label}
      path={path}
      button={<AddButton label={words.add(label)} onClick={() => set(path, blank(schema))} />}
    />
  );
}

function AnyField(props: Field): JSX.Element {
  const { schema } = props;
  switch (schema.kind) {
    case 'group':
      return <GroupField {...props} schema={schema} />;
    case 'variant':
      return <VariantFields {...props} schema={schema} />;
    case 'list':
      return <List {...props} schema={schema} />;
    case 'abilities':
      return <Abilities {...props} schema={schema} />;
    case 'written':
      return <WrittenField {...props} schema={schema} />;
    case 'counts':
      return <Counts {...props} />;
    default:
      return <Scalar {...props} />;
  }
}
