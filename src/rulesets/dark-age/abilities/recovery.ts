/** The actions that rid a model of a condition. */
import { counterOf } from '../../../engine/counters.ts';
import { titleOf } from '../../../engine/phrase.ts';
import type { Placed, Plan, Play, RuleId } from '../game.ts';
import { rollTest } from '../rules/test.ts';
import { say } from '../sentences/say.ts';
import { has, shed } from './counters.ts';
import { traitsOf } from './held.ts';

const EXTINGUISHES_ON = 10;

function recovery(actor: Placed, rule: RuleId, rest: Omit<Plan, 'violations'>): Plan {
  return { ...rest, violations: has(actor, rule) ? [] : [{ rule, phrase: say.lacksCounter(actor, titleOf(rule)) }] };
}

export function planStand(play: Play, actor: Placed): Plan {
  const freedBy = traitsOf(actor).find(({ ability }) => ability.standsFree)?.ability.rule;
  const plan = recovery(actor, 'prone', {
    ap: freedBy ? 0 : 1,
    headline: say.stands(actor),
    perform() {
      if (freedBy) play.note(freedBy, say.standsFree(actor), actor);
      shed(play, actor, 'prone');
    },
  });
  return has(actor, 'dying')
    ? { ...plan, violations: [{ rule: 'dying', phrase: say.isBarred(actor, titleOf('dying')) }] }
    : plan;
}

export function planExtinguish(play: Play, actor: Placed): Plan {
  return recovery(actor, 'fire', {
    ap: 1,
    headline: say.extinguishes(actor),
    perform() {
      const modifiers = [{ rule: 'fire', value: EXTINGUISHES_ON, phrase: titleOf('fire') } as const];
      const outcome = rollTest(play, { rule: 'fire', model: actor, aim: say.toBeRidOf(titleOf('fire')), modifiers });
      play.attempt(actor, outcome);
      if (outcome === 'pass') shed(play, actor, 'fire');
    },
  });
}

export function planDisentangle(play: Play, actor: Placed): Plan {
  return recovery(actor, 'entangle', {
    ap: 1,
    headline: say.disentangles(actor),
    perform: () => shed(play, actor, 'entangle', counterOf(actor, 'entangle') - 1),
  });
}
