import { statTerms } from '../../../engine/models/stats.ts';
import { sumOf } from '../../../engine/play/record.ts';
import { task } from '../../../engine/play/task.ts';
import type { TurnRules } from '../../../engine/rules.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import type { AnimaTactics, Model, Play } from '../game.ts';
import { DIE } from '../rolls/dice.ts';
import { refillGnosis } from '../rolls/gnosis.ts';
import { endLapsedUpkeep, upkeepTasks } from '../specials/upkeep.ts';
import { ageUnkept } from '../states/kept-up.ts';
import { say } from './sentences.ts';

/** AP that were left over stay, and the recovery is added up to the maximum. */
function recoverAp(play: Play, model: Model): void {
  const modifiers = statTerms(play, { subject: model.id }, 'apRecovery', 'action-points');
  const most = Math.min(play.abilities.stat(model, 'apMax'), LIMITS.stat);
  const ap = Math.min(most, model.state.ap + Math.max(0, sumOf(modifiers)));
  const isPlain = modifiers.length === 1;
  if (isPlain && ap === model.state.ap) return;
  play.table.update(model.id, { ap });
  const phrase = say.recovers(model, ap, most);
  play.log({ type: 'note', rule: 'action-points', phrase, model: model.id, ...(!isPlain && { modifiers }) });
}

function endPhase(play: Play, moment: 'recovery-end' | 'upkeep-end'): void {
  play.abilities.happenToAll(moment);
}

/** Recovery comes first, then states take their toll and lose a level, then upkeep is paid. */
function startRound(play: Play): void {
  const { table } = play;
  for (const model of table.board.models.filter(({ state }) => !state.removed)) {
    recoverAp(play, model);
    if (model.state.counters) ageUnkept(play, model);
    table.update(model.id, { moved: undefined, escaped: undefined, sought: undefined });
  }
  refillGnosis(play);
  play.abilities.happenToAll('round-start');
  const phase = (moment: 'recovery-end' | 'upkeep-end') =>
    table.abilities.survey.hears(moment) ? [task(endPhase, moment)] : [];
  play.queue([...phase('recovery-end'), ...upkeepTasks(play), ...phase('upkeep-end')]);
}

export const turns: TurnRules<AnimaTactics> = {
  initiative: {
    die: DIE,
    best: 'highest',
    counted: (play, offered) => (play.corrects('initiative-for-each') ? offered : offered.slice(0, 1)),
  },
  startRound,
  afterAction: endLapsedUpkeep,
};
