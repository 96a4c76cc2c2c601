/** The library of abilities, to search and to pick from. */
import type { Explanation, Schemas } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { titleOf } from '../board/definitions.ts';
import { type Option, SelectField } from '../controls/choices.tsx';
import { Dialog } from '../controls/containers.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { TextField } from '../controls/text-field.tsx';
import { useOpenRuleset, useRuleTitle } from '../ruling/rulebook.tsx';
import { useRulings } from '../ruling/ruleset.tsx';
import { useKept } from '../state/kept.ts';
import { useWords } from '../words/language.ts';
import { useForm } from './context.ts';
import { valueAt } from './values.ts';
import { useFormWords } from './words.ts';

const MOST_LISTED = 20;
const EDITION = 'abilityEdition';

interface Entry {
  /** As a card prints it, without its parameters. */
  name: string;
  title: string;
  text: string;
  takes: Schemas['AbilityParameter'][];
}

interface Search {
  typed: string;
  picked?: string;
  values: string[];
}

const NO_SEARCH: Search = { typed: '', values: [] };

function useEntries(library: Explanation[]): Entry[] {
  const [{ board }, { options }, { language }] = [useForm(), useOpenRuleset(), useWords()];
  const inPlay = valueAt(board.options, [EDITION]) ?? options.find(({ name }) => name === EDITION)?.default;
  const own = (board.definitions ?? []).map(
    (each): Entry => ({ name: each.id, title: titleOf(each, language), text: '', takes: each.takes ?? [] }),
  );
  const builtIn = library.flatMap(({ printed, title, explanation, definition, edition, otherMeaning }): Entry[] =>
    printed === undefined || (otherMeaning && edition !== inPlay)
      ? []
      : [{ name: printed.replace(/ \(.*/, ''), title, text: explanation.join(' '), takes: definition.takes ?? [] }],
  );
  return [...own, ...builtIn.sort((a, b) => a.title.localeCompare(b.title))];
}

/** Those named so come before those that only speak of it. */
function found(entries: Entry[], typed: string): Entry[] {
  const holds = (text: string) => text.toLowerCase().includes(typed.trim().toLowerCase());
  const named = entries.filter(({ name, title }) => holds(`${name} ${title}`));
  return [...new Set([...named, ...entries.filter(({ text }) => holds(text))])];
}

interface ParametersProps {
  entry: Entry;
  values: string[];
  onChange(values: string[]): void;
  onPick(printed: string): void;
}

function Parameters({ entry: { name, title, text, takes }, values: typed, onChange, onPick }: ParametersProps) {
  const [{ library: words, addIt }, ruleTitle] = [useFormWords(), useRuleTitle()];
  const values = takes.map((taken, index) => typed[index] ?? `${taken.default ?? taken.among?.[0] ?? ''}`);
  const isWhole = takes.every(({ type }, index) =>
    (type === 'number' ? /^\s*\d+\s*$/ : /\S/).test(values[index] ?? ''),
  );
  const printed = [name, ...values.map((value) => `(${value.trim()})`)].join(' ');
  return (
    <>
      <h3>{title}</h3>
      <p class="explanation">{text}</p>
      {takes.map(({ type, many, among }, index) => {
        const field = {
          label: [`${words.parameters[type]} (${'xyz'[index]})`, ...(many ? [words.several] : [])].join(', '),
          value: values[index] ?? '',
          onChange: (value: string) => onChange(values.with(index, value)),
        };
        return among ? (
          <SelectField key={index} {...field} options={among.map((word): Option => [word, ruleTitle(word)])} />
        ) : (
          <TextField key={index} {...field} inputMode={type === 'number' ? 'numeric' : undefined} />
        );
      })}
      <button type="button" class="primary" disabled={!isWhole} onClick={() => onPick(printed)}>
        {addIt}
      </button>
    </>
  );
}

interface Props {
  onPick(printed: string): void;
  onWrite?(): void;
  onClose(): void;
}

export function AbilityPicker({ onPick, onWrite, onClose }: Props) {
  const { library: words } = useFormWords();
  const api = useRulings(useOpenRuleset().id);
  const library = useAnswer(api.abilities, [api]);
  const entries = useEntries(library.value ?? []);
  const [{ typed, picked, values }, setSearch] = useKept('ability-search', NO_SEARCH);
  const change = (more: Partial<Search>) => setSearch((before) => ({ ...before, ...more }));
  const finish = (last: () => void) => {
    setSearch(() => undefined);
    last();
  };
  const add = (printed: string) => finish(() => onPick(printed));
  const [entry, matches] = [entries.find(({ name }) => name === picked), found(entries, typed)];

  return (
    <Dialog title={words.title} onClose={() => finish(onClose)}>
      {entry ? (
        <div class="stack library">
          <Parameters entry={entry} values={values} onChange={(next) => change({ values: next })} onPick={add} />
          <button type="button" onClick={() => change({ picked: undefined, values: [] })}>
            {words.back}
          </button>
        </div>
      ) : (
        <div class="stack library">
          <TextField label={words.search} value={typed} onChange={(text) => change({ typed: text })} />
          <div class="matches">
            <ProblemNotice problem={library.problem} onRetry={library.retry} />
            {matches.slice(0, MOST_LISTED).map(({ name, title, text, takes }) => (
              <button
                key={name}
                type="button"
                onClick={() => (takes.length > 0 ? change({ picked: name }) : add(name))}
              >
                <b>{title}</b> <small>{text}</small>
              </button>
            ))}
            {matches.length > MOST_LISTED && <p class="muted">{words.more(matches.length - MOST_LISTED)}</p>}
            {typed.trim() && (
              <button type="button" onClick={() => add(typed.trim())}>
                {words.asPrinted(typed.trim())}
              </button>
            )}
            {onWrite && (
              <button type="button" onClick={() => finish(onWrite)}>
                {words.write}
              </button>
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}
