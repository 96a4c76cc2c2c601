/** What is typed into a calculator: as its address holds it, and as it is carried to another. */
import type { Schemas } from '../api/types.ts';
import type { Params } from '../state/address.ts';
import { keep, kept } from '../state/kept.ts';

export type Question = Schemas['Question'];

/** Stands for a form that was emptied, since an address without values opens on the example. */
const BLANK = 'blank';

/** A bare name is a flag that is set, and otherwise a field left out. Names may be in any letter case. */
function read(question: Question, query: string | Params): Params {
  const entries = [...new URLSearchParams(query)].map(([typed, value]) => {
    const known = question.parameters.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
    return [known?.name ?? typed, value || (known?.kind === 'flag' ? 'yes' : '')];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}

export const exampleOf = (question: Question): Params => read(question, question.example.split('?')[1] ?? '');

export const valuesIn = (question: Question, given: Params): Params =>
  Object.keys(given).length > 0 ? read(question, given) : exampleOf(question);

export function parametersFor({ id }: Question, values: Params): Params {
  const filled = Object.entries(values).filter(([, value]) => value !== '');
  return { question: id, ...(filled.length > 0 ? Object.fromEntries(filled) : { [BLANK]: '' }) };
}

/** By calculator, with the one used last at the end. */
type Typed = Record<string, Params>;

const typedIn = (ruleset: string): Typed => kept(`typed:${ruleset}`) ?? {};

export function remember(ruleset: string, { id }: Question, values: Params): void {
  const { [id]: _before, ...others } = typedIn(ruleset);
  keep(`typed:${ruleset}`, { ...others, [id]: values });
}

/** The calculator of this game that was used last, as it was left. */
export function lastCalculator(ruleset: string): Params {
  const [question = '', values] = Object.entries(typedIn(ruleset)).at(-1) ?? [];
  return { question, ...values };
}

/** What `to` opens with: what it last held, and over that the numbers of the last calculator that mean the same in both. */
export function carriedTo(to: Question, ruleset: string, questions: Question[]): Params {
  const { question: lastId, ...last } = lastCalculator(ruleset);
  const own = typedIn(ruleset)[to.id] ?? exampleOf(to);
  const from = questions.find(({ id }) => id === lastId);
  if (!from) return own;
  const shared = to.parameters.filter(
    ({ name, text }) => name !== 'faces' && from.parameters.some((other) => other.name === name && other.text === text),
  );
  // What only the last one's example had is nobody's number, and may make no sense here.
  const isWanted = (name: string) => name in own || last[name] !== exampleOf(from)[name];
  const carried = shared.flatMap(({ name }) => (last[name] && isWanted(name) ? [[name, last[name]]] : []));
  const values = { ...own, ...Object.fromEntries(carried) };
  // Dice were rolled for the numbers that they were typed beside.
  return carried.some(([name = '', value]) => own[name] !== value) ? { ...values, faces: '' } : values;
}

/** The most that the API takes as words to look for. */
export const LONGEST_QUESTION = 200;
