import { lastingModifiers } from '../../engine/effects.ts';
import { LIMITS } from '../../engine/limits.ts';
import { sumOf } from '../../engine/record.ts';
import type { TurnRules } from '../../engine/ruleset.ts';
import { traitsOf } from './abilities/held.ts';
import { atOnce, roundEndMoment } from './abilities/moments.ts';
import { dissolveSquads, followSquad, leaveSquad, linkedModels } from './abilities/squadlink.ts';
import type { DarkAge } from './game.ts';
import { expireResolve } from './rules/panic.ts';
import { D20 } from './rules/test.ts';

export const turns: TurnRules<DarkAge> = {
  initiative: { die: D20, best: 'lowest' },
  startRound(play) {
    for (const model of play.table.board.models.filter(({ state }) => !state.removed)) {
      const ap = Math.max(0, Math.min(LIMITS.stat, model.stats.ap + sumOf(lastingModifiers(model, 'ap'))));
      play.table.update(model.id, { ap, used: undefined, charged: undefined });
      atOnce(play, 'onRoundStart', model);
    }
  },
  beginActivation(play, model) {
    followSquad(play.table, model);
    atOnce(play, 'onActivation', model);
  },
  endActivation(play, model) {
    play.table.update(model.id, { ap: 0 });
    leaveSquad(play.table, model, play.action.type === 'end-activation' && play.action.unlink);
    atOnce(play, 'onActivationEnd', model);
  },
  endRound(play) {
    dissolveSquads(play.table);
    expireResolve(play);
    play.queue(play.table.standing().flatMap(roundEndMoment));
  },
  linked: linkedModels,
  spent(play, model, ap) {
    for (const { ability } of traitsOf(model)) ability.onSpend?.(play, model, ap);
  },
};
