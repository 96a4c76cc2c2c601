import { LIMITS } from '../../engine/limits.ts';
import { isolated, task } from '../../engine/play/task.ts';
import { sumOf } from '../../engine/record.ts';
import type { TurnRules } from '../../engine/ruleset.ts';
import { afterSpending, ageStates, initiativeBonuses, statesOf } from './abilities/moments.ts';
import type { AnimaTactics, Model, Play } from './game.ts';
import { DIE } from './rules/dice.ts';
import { refillGnosis } from './rules/gnosis.ts';
import { statTerms, statValue } from './rules/stats.ts';
import { say } from './sentences/say.ts';
import { renewLimits } from './specials/specials.ts';
import { endLapsedUpkeep, statesKeptUp, upkeepTasks } from './specials/upkeep.ts';

/** AP that were left over stay, and the recovery is added up to the maximum. */
function recoverAp(play: Play, model: Model): void {
  const modifiers = statTerms(play, model, 'apRecovery', 'action-points');
  const most = Math.min(statValue(model, 'apMax'), LIMITS.stat);
  const ap = Math.min(most, model.state.ap + Math.max(0, sumOf(modifiers)));
  const isPlain = modifiers.length === 1;
  if (isPlain && ap === model.state.ap) return;
  play.table.update(model.id, { ap });
  const phrase = say.recovers(model, ap, most);
  play.log({ type: 'note', rule: 'action-points', phrase, model: model.id, ...(!isPlain && { modifiers }) });
}

/** Recovery comes first, then states take their toll and lose a level, then upkeep is paid. */
function startRound(play: Play): void {
  const { table } = play;
  for (const model of table.board.models.filter(({ state }) => !state.removed)) {
    recoverAp(play, model);
    table.update(model.id, { moved: undefined, escaped: undefined, sought: undefined });
    renewLimits(table, model);
  }
  refillGnosis(play);
  const affected = table.standing().filter((model) => statesOf(model).length > 0);
  const keptUp = statesKeptUp(table);
  play.queue([
    ...affected.map(({ id }) => isolated(id, task(ageStates, { id, keptUp: keptUp.get(id) ?? [] }))),
    ...upkeepTasks(table),
  ]);
}

export const turns: TurnRules<AnimaTactics> = {
  initiative: {
    die: DIE,
    best: 'highest',
    modifiers: (play, side) =>
      initiativeBonuses(
        play,
        play.table.standing().filter((model) => model.side === side.id),
      ),
  },
  startRound,
  afterAction: endLapsedUpkeep,
  spent: afterSpending,
};
