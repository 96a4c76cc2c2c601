/** What a model or a side is under, in words. */
import { useMemo } from 'preact/hooks';
import type { Board, Model, Schemas } from '../api/types.ts';
import { useOpenRuleset, useRuleTitle } from '../ruling/rulebook.tsx';
import { statName, useWords } from '../words/language.ts';
import { signed } from '../words/numbers.ts';
import { definitionsOn, titleOf } from './definitions.ts';
import { modelOf } from './things.ts';

/** The rules keep count of uses and of what has happened under such names. */
const TALLY = /^(this-[a-z-]+|used|kept|unkept):/;
const UPKEEP = 'upkeep:';

/** The name of a model's ability, whether it is on its card, defined by the board or built in. */
export function useAbilityTitle(board: Board): (bearer: Model | undefined, id: string) => string {
  const [ruleTitle, { language }] = [useRuleTitle(), useWords()];
  const defined = useMemo(() => definitionsOn(board), [board]);
  return (bearer, id) => {
    const special = bearer && 'specials' in bearer ? bearer.specials?.find((each) => each.id === id) : undefined;
    const own = special ?? defined.get(id);
    return own ? titleOf(own, language) : ruleTitle(id);
  };
}

export function useConditions(board: Board): (holder: Model | Schemas['Side']) => string[] {
  const [words, titleFor, { quietCounters }] = [useWords(), useAbilityTitle(board), useOpenRuleset()];
  const defined = useMemo(() => definitionsOn(board), [board]);

  function ofCounter([id, count]: [string, number]): string[] {
    const isQuiet = defined.get(id)?.counter?.quiet ?? (quietCounters.includes(id) || TALLY.test(id));
    if (count <= 0 || isQuiet) return [];
    const keeper = board.models.find((model) => id.startsWith(`${UPKEEP}${model.id}:`));
    if (keeper) return [words.board.keptUp(titleFor(keeper, id.slice(`${UPKEEP}${keeper.id}:`.length)))];
    return id.startsWith(UPKEEP) ? [] : [`${titleFor(undefined, id)}${count > 1 ? ` ×${count}` : ''}`];
  }

  return (holder) => {
    const counters = Object.entries(holder.state?.counters ?? {}).flatMap(ofCounter);
    const model = 'stats' in holder ? modelOf(board, holder.id) : undefined;
    const { state = {} } = model ?? {};
    const carried = board.scenario?.objectives?.filter(({ carrier }) => model && carrier === model.id) ?? [];
    return [
      ...('morale' in state && state.morale ? [titleFor(undefined, state.morale)] : []),
      ...('hidden' in state && state.hidden ? [words.board.hidden] : []),
      ...counters,
      ...(state.modifiers ?? []).map(({ stat, value }) => `${statName(words, stat)} ${signed(value)}`),
      ...carried.map(({ id, name = id }) => words.board.carries(name)),
    ];
  };
}
