/** What each counter in `state.counters` does to the model that holds it. A counter is named after its rule. */
import { loseAp } from '../../../engine/action-points.ts';
import { loseHealth } from '../../../engine/health.ts';
import { titleOf } from '../../../engine/phrase.ts';
import { isolated, task } from '../../../engine/play/task.ts';
import type { Placed, Play } from '../game.ts';
import { type AutomaticHit, takeAutomaticHit } from '../rules/save.ts';
import { rollTest } from '../rules/test.ts';
import { say } from '../sentences/say.ts';
import type { Ability, Held } from './ability.ts';
import { shed } from './counters.ts';
import { lastChanceOnHold, reactOnHold } from './hold.ts';

const FIRE_PW = 4;
const BLEED_STOPS_ON = 10;

/** On activation it loses 1 AP for each counter, and they go. */
function sapAp(play: Play, bearer: Placed, { ability: { rule }, x }: Held): void {
  loseAp(play, bearer, x, rule);
  shed(play, bearer, rule);
}

export const conditionList: readonly Ability[] = [
  { rule: 'prone', bars: ['move', 'attack'] },
  { rule: 'entangle', bars: ['attack'] },
  { rule: 'stun', onActivation: sapAp },
  { rule: 'paralyzing-poison', onActivation: sapAp },
  {
    rule: 'fire',
    onSpend(play, { id }, ap) {
      if (play.action.type === 'extinguish') return;
      const hit: AutomaticHit = { target: id, rule: 'fire', pw: FIRE_PW };
      for (let point = 0; point < ap; point++) play.defer(isolated(id, task(takeAutomaticHit, hit)));
    },
  },
  {
    rule: 'bleed',
    onRoundEnd(play, bearer) {
      const modifiers = [{ rule: 'bleed', value: BLEED_STOPS_ON, phrase: titleOf('bleed') } as const];
      const outcome = rollTest(play, { rule: 'bleed', model: bearer, aim: say.toBeRidOf(titleOf('bleed')), modifiers });
      if (outcome === 'pass') shed(play, bearer, 'bleed');
      else loseHealth(play, bearer.id, 1, 'bleed');
    },
  },
  {
    rule: 'dying',
    bars: ['move', 'attack'],
    whenAttacked: { as: 2, pw: 2 },
    onRoundStart: (play, bearer) => loseAp(play, bearer, bearer.state.ap, 'dying'),
    onHealed: (play, bearer) => shed(play, bearer, 'dying'),
  },
  {
    rule: 'hold',
    intercepts: (play, bearer, enemy, route) => lastChanceOnHold(play, bearer, enemy, route),
    onEnemyMove: (play, bearer, enemy, from) => reactOnHold(play, bearer, enemy, from),
    onActivation: (play, bearer) => shed(play, bearer, 'hold'),
    // Without turns nothing marks an activation but acting.
    onSpend: (play, bearer) => shed(play, bearer, 'hold'),
  },
];
