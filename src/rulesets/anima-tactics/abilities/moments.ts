/** The moments at which the core rules consult a model's innate abilities and states. */
import { AbilityReader } from '../../../engine/abilities.ts';
import { counterOf, keepCounter, setCounter } from '../../../engine/counters.ts';
import { titleOf } from '../../../engine/phrase.ts';
import type { Gait } from '../../../engine/table/route.ts';
import type { Model, Modifier, Placed, Play, RuleId, Violation } from '../game.ts';
import type { Stat, StateName } from '../schemas/terms.ts';
import { say } from '../sentences/say.ts';
import { innate } from './innate.ts';
import { states } from './states.ts';
import type { Deed, State, Trait } from './trait.ts';

export const innateReader = new AbilityReader(innate);

export const wardAgainst = (model: Model, state: StateName): Trait | undefined =>
  innateReader.read(model.abilities).find(({ ability, keyword }) => ability.wardsOff?.(state, keyword))?.ability;

export const statesOf = (model: Model): State[] =>
  model.state.counters ? states.filter(({ rule }) => counterOf(model, rule) > 0 && !wardAgainst(model, rule)) : [];

const traitsOf = (model: Model): Trait[] => [
  ...innateReader.read(model.abilities).map(({ ability }) => ability),
  ...statesOf(model),
];

const term = (rule: RuleId, value?: number): Modifier[] => (value ? [{ rule, value, phrase: titleOf(rule) }] : []);

export const traitBonuses = (model: Model, stat: Stat): Modifier[] =>
  traitsOf(model).flatMap(({ rule, bonuses }) => term(rule, bonuses?.[stat]));

export function initiativeBonuses(play: Play, models: readonly Model[]): Modifier[] {
  const held = models.flatMap((model) => [...new Set(traitsOf(model))]);
  const counted = play.corrects('initiative-for-each') ? held : [...new Set(held)];
  return counted.flatMap(({ rule, initiative }) => term(rule, initiative));
}

export const forbidden = (model: Model, deed: Deed): Violation[] =>
  traitsOf(model)
    .filter(({ forbids }) => forbids?.includes(deed))
    .map(({ rule }) => ({ rule, phrase: say.isForbidden(model, deed, titleOf(rule)) }));

export const freedomsOf = (model: Model): Partial<Gait<RuleId>> =>
  Object.fromEntries(traitsOf(model).flatMap(({ rule, freedoms = [] }) => freedoms.map((freedom) => [freedom, rule])));

export function criticalOf(model: Model): { from: number; rule: RuleId } | undefined {
  const ranges = traitsOf(model).flatMap(({ rule, criticalFrom: from }) => (from ? [{ from, rule }] : []));
  return ranges.sort((a, b) => a.from - b.from)[0];
}

export function afterSpending(play: Play, model: Placed, ap: number): void {
  for (const trait of traitsOf(model)) trait.onSpend?.(play, model, ap);
}

export function setLevel(play: Play, model: Model, state: StateName, amount: number, rule: RuleId = state): void {
  const phrase = amount > 0 ? say.hasState(model, titleOf(state), amount) : say.stateEnds(model, titleOf(state));
  setCounter(play, { model: model.id, counter: state, amount, rule, phrase });
}

export function gainState(play: Play, model: Model, state: StateName, level: number): void {
  const ward = wardAgainst(model, state);
  if (ward) play.note(ward.rule, say.wardsOff(model, titleOf(state)), model);
  else {
    const held = counterOf(model, state);
    const combined = play.house.weigh('repeatedState', (way) =>
      way === 'adds' ? held + level : Math.max(held, level),
    );
    setLevel(play, model, state, combined);
  }
}

/**
 * At a round's start each state has its effect, and one of its levels goes. A state of `keptUp` loses it without a
 * step, since its upkeep is about to restore it or end it.
 */
export function ageStates(play: Play, { id, keptUp }: { id: string; keptUp: readonly StateName[] }): void {
  for (const state of statesOf(play.table.model(id))) {
    const model = play.table.placed(id);
    if (!model) return;
    const level = counterOf(model, state.rule) - 1;
    if (keptUp.includes(state.rule)) keepCounter(play.table, id, state.rule, level);
    else setLevel(play, model, state.rule, level, 'states');
    state.onRound?.(play, model);
  }
}
