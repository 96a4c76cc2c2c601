/** Numbers by name: counters, scores, the uses of weapons. */
import { useAnswer } from '../api/use-answer.ts';
import { useAbilityTitle, useConditions } from '../board/conditions.ts';
import { definitionsOn } from '../board/definitions.ts';
import { Menu, type Option } from '../controls/choices.tsx';
import { TextField } from '../controls/text-field.tsx';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { useKept } from '../state/kept.ts';
import { type Field, useForm } from './context.ts';
import { Part, RemoveButton } from './parts.tsx';
import { choicesFor } from './references.ts';
import { fieldsOf, pointerOf } from './values.ts';
import { useFormWords } from './words.ts';

/** Those of the library, and those that the board defines. */
function useCounters(isWanted: boolean): Option[] {
  const { board } = useForm();
  const [api, titleFor] = [useRulings(useOpenRuleset().id), useAbilityTitle(board)];
  const { value: library = [] } = useAnswer(isWanted ? api.abilities : undefined, [api, isWanted]);
  const editions = new Map(library.map(({ id, otherMeaning, edition }) => [id, otherMeaning && ` (${edition})`]));
  return [...definitionsOn(board).values(), ...library.map(({ definition }) => definition)]
    .filter(({ counter }) => counter)
    .map(({ id }): Option => [id, titleFor(undefined, id) + (editions.get(id) ?? '')])
    .sort(([, a], [, b]) => a.localeCompare(b));
}

function OwnName({ memory, onAdd }: { memory: string; onAdd(name: string): void }) {
  const words = useFormWords();
  const [typed, setTyped] = useKept(`counter:${memory}`, '');
  const add = () => {
    onAdd(typed.trim());
    setTyped(() => undefined);
  };
  return (
    <div class="row entry">
      <TextField label={words.ownName} value={typed} onChange={(text) => setTyped(() => text)} />
      <button type="button" disabled={typed.trim() === ''} onClick={add}>
        {words.addIt}
      </button>
    </div>
  );
}

export function Counts({ value, path, name, label }: Field) {
  const [words, { board, root, set, keyAt }] = [useFormWords(), useForm()];
  const fixed = choicesFor(name, board, root);
  const counters = useCounters(!fixed);
  const known = new Map(fixed ?? counters);
  const held = new Map(Object.entries(fieldsOf(value)).filter(([, count]) => count !== undefined));
  const conditionsOf = useConditions(board);
  const titleOf = (key: string) =>
    known.get(key) ?? conditionsOf({ id: '', state: { counters: { [key]: 1 } } })[0] ?? key;
  const add = (key: string) => set([...path, key], held.get(key) ?? 1);
  return (
    <Part label={label} path={path}>
      {[...held].map(([key, count]) => (
        <div key={key} class="row entry">
          <TextField
            label={titleOf(key)}
            pointer={pointerOf([...path, key])}
            inputMode="decimal"
            value={String(count)}
            onChange={(typed) => set([...path, key], typed)}
          />
          <RemoveButton label={titleOf(key)} path={[...path, key]} />
        </div>
      ))}
      <Menu title={`${words.addTo(label)}…`} items={[...known].filter(([key]) => !held.has(key))} onPick={add} />
      {!fixed && <OwnName memory={keyAt(path)} onAdd={add} />}
    </Part>
  );
}
