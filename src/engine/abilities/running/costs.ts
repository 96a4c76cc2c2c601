/** What an action or a trigger asks before it acts: its condition, its limit and its cost. */
import { counterOf, keepCounter } from '../../models/counters.ts';
import { loseHealth } from '../../models/health.ts';
import type { Play } from '../../play/play.ts';
import type { Violation } from '../../play/record.ts';
import type { Phrase } from '../../sentences/phrase.ts';
import { conditionPhrase } from '../explaining/explain.ts';
import { type Limit, MOST_EXTRA, type Period, type Usable } from '../language/definition.ts';
import { type Ability, cite } from '../reading/ability.ts';
import { say } from '../sentences.ts';
import { changePool, heldOf, payCounters, poolOf, titleOfCounter } from './counters.ts';
import { countOf, holds } from './evaluate.ts';
import type { Reading } from './scene.ts';

/** Counters that start so are cleared when the period is over. */
export const tallyPrefix = (period: Period): string => `this-${period}:`;

/** Whether a counter only keeps count of uses or of what has happened, and so stands for no token on the table. */
export const isTally = (counter: string): boolean => /^(this-[a-z]+|used):/.test(counter);

/** The counter of uses. A card's own fields keep the name that stored games know. */
export const usesCounter = (ability: Ability, { id }: Usable, { per, key }: Limit): string =>
  `${ability.isCardField ? '' : tallyPrefix(per)}used:${key ?? id ?? ability.id}`;

export interface Price {
  ap: number;
  health: number;
  counters: Map<string, number>;
  pool: Map<string, number>;
}

/** `reading.ability.extra` is what is paid of a variable cost. */
export function priceOf(play: Play, reading: Reading, { cost = {} }: Usable): Price {
  const { abilities } = play.table;
  const byId = (counts = {}) =>
    new Map(Object.entries<number>(counts).map(([name, count]) => [abilities.idOf(name), count]));
  const price = {
    ap: countOf(play, reading, cost.ap ?? 0),
    health: countOf(play, reading, cost.health ?? 0),
    counters: byId(cost.counters),
    pool: byId(cost.pool),
  };
  const [of, extra = 0] = [cost.extra?.of, reading.ability.extra];
  if (of === 'ap' || of === 'health') price[of] += extra;
  else if (of) price.counters.set(abilities.idOf(of), (price.counters.get(abilities.idOf(of)) ?? 0) + extra);
  return price;
}

export function extraPhrase(play: Play, of: string, extra: number): Phrase {
  if (of === 'ap') return say.someAp(extra);
  if (of === 'health') return play.ruleset.models.healthPhrase(extra);
  return say.someCounters(titleOfCounter(play, play.table.abilities.idOf(of)), extra);
}

export const mostExtra = (play: Play, reading: Reading, { cost }: Usable): number =>
  cost?.extra ? Math.min(MOST_EXTRA, countOf(play, reading, cost.extra.most ?? MOST_EXTRA)) : 0;

/** Why it cannot be paid, AP aside. A model never pays its last health. */
export function costViolations(play: Play, reading: Reading, clause: Usable): Violation[] {
  const { ability, self } = reading;
  const { models } = play.ruleset;
  const model = play.table.model(self);
  const faults: Phrase[] = [];
  if (clause.limit) {
    const { times = 1, per } = clause.limit;
    const uses = counterOf(model, usesCounter(ability, clause, clause.limit));
    if (uses >= countOf(play, reading, times)) faults.push(say.limitReached(model, ability.title, per, uses));
  }
  if (clause.cost) {
    const { health, counters, pool } = priceOf(play, reading, clause);
    if (health > 0 && health >= models.health(model)) faults.push(say.lacksHealth(model, models.healthPhrase(health)));
    for (const [id, count] of counters) {
      const held = heldOf(play, model, id);
      if (held < count) faults.push(say.lacksCounters(model, titleOfCounter(play, id), count, held));
    }
    for (const [id, count] of pool) {
      const held = poolOf(play, model.side, id);
      if (held < count)
        faults.push(say.lacksCounters(play.table.side(model.side), titleOfCounter(play, id), count, held));
    }
  }
  const most = mostExtra(play, reading, clause);
  if ((ability.extra ?? 0) > most) faults.push(say.tooMuchExtra(ability.title, most));
  return faults.map((phrase) => ({ ...cite(ability), phrase }));
}

export function conditionViolations(play: Play, reading: Reading, { if: condition }: Usable): Violation[] {
  if (!condition || holds(play, reading, condition)) return [];
  const { ability, self } = reading;
  const phrase = say.unmet(play.table.model(self), ability.title, conditionPhrase(play, ability, condition));
  return [{ ...cite(ability), phrase }];
}

/** Counts the use, and pays all but the AP. */
export function pay(play: Play, reading: Reading, clause: Usable): void {
  const { table } = play;
  const { ability, self } = reading;
  if (clause.limit) {
    const counter = usesCounter(ability, clause, clause.limit);
    keepCounter(table, self, counter, counterOf(table.model(self), counter) + 1);
  }
  if (!clause.cost) return;
  const { health, counters, pool } = priceOf(play, reading, clause);
  for (const [id, count] of counters) payCounters(play, table.model(self), id, count);
  for (const [id, count] of pool) changePool(play, table.model(self).side, id, -count);
  if (health > 0) loseHealth(play, { subject: self, cause: 'cost' }, health, ability.rule);
}
