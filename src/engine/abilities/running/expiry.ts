/** What ends with an action, an activation or a round: counters, granted abilities, and tallies of uses. */

import type { Model } from '../../game.ts';
import { keepCounter } from '../../models/counters.ts';
import type { Play } from '../../play/play.ts';
import type { Duration, Period } from '../language/definition.ts';
import { cite } from '../reading/ability.ts';
import { say } from '../sentences.ts';
import { usesIn } from './actions.ts';
import { tallyPrefix, usesCounter } from './costs.ts';
import { clearCounters } from './counters.ts';

export function expire(play: Play, { id, state }: Model, lasts: Duration): void {
  const { table } = play;
  for (const name of Object.keys(state.counters ?? {})) {
    if (table.abilities.counter(name)?.definition.counter?.lasts === lasts) clearCounters(play, table.model(id), name);
  }
  const ended = state.granted?.filter((grant) => grant.lasts === lasts) ?? [];
  if (ended.length === 0) return;
  const kept = state.granted?.filter((grant) => grant.lasts !== lasts);
  table.update(id, { granted: kept?.length ? kept : undefined });
  for (const ability of ended.flatMap((grant) => table.abilities.granted(grant) ?? [])) {
    play.log({ type: 'note', ...cite(ability), phrase: say.grantEnds(table.model(id), ability.title), model: id });
  }
}

/** Makes what is limited to a period usable again. */
export function resetLimits(play: Play, model: Model, period: Period): void {
  const { counters } = model.state;
  if (!counters) return;
  const ofCard = usesIn(play.ruleset.language.cardFields(model)).flatMap(({ ability, clause }) =>
    clause.limit?.per === period ? usesCounter(ability, clause, clause.limit) : [],
  );
  const tallies = Object.keys(counters).filter((name) => name.startsWith(tallyPrefix(period)));
  for (const name of [...ofCard, ...tallies]) keepCounter(play.table, model.id, name, 0);
}
