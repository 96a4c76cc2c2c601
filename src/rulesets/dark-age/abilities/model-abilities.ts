/** The abilities of a model itself. */
import { heal } from '../../../engine/health.ts';
import { titleOf } from '../../../engine/phrase.ts';
import { task } from '../../../engine/play/task.ts';
import { nearestFirst } from '../../../engine/table/measuring.ts';
import { gainPanic, panicBar } from '../rules/panic.ts';
import { type AutomaticHit, takeAutomaticHit } from '../rules/save.ts';
import { statOf } from '../rules/stats.ts';
import { rollTest } from '../rules/test.ts';
import { isMelee } from '../rules/weapon.ts';
import { say } from '../sentences/say.ts';
import type { Ability } from './ability.ts';
import { gain } from './counters.ts';
import { fortitude } from './fortitude.ts';
import { immunityOf } from './held.ts';
import { parries } from './parry.ts';
import { linkSquad } from './squadlink.ts';

const ACID_PW = 2;

export const modelAbilityList: readonly Ability[] = [
  {
    rule: 'cause-panic',
    onEngaged(play, bearer, enemy) {
      if (panicBar(enemy) || enemy.state.morale === 'panic') return;
      const modifiers = statOf(play, enemy, 'ps', 'test');
      const outcome = rollTest(play, { rule: 'cause-panic', model: enemy, aim: say.toResist(bearer), modifiers });
      if (outcome === 'fail') gainPanic(play, enemy.id);
    },
  },
  { rule: 'never-panic', immuneTo: ['panic'] },
  { rule: 'non-living', immuneTo: ['panic', 'paralyzing-poison', 'bleed'] },
  { rule: 'parry', deflects: (hit) => parries(hit) },
  {
    rule: 'acid-blood',
    immuneTo: ['acid-blood'],
    afterWounded({ play, target, weapon }) {
      if (!isMelee(weapon)) return;
      const splashed = nearestFirst(target, play.table.touching(target)).filter(
        (model) => !immunityOf(model, 'acid-blood'),
      );
      play.queue(
        splashed.map(({ id }) =>
          task(takeAutomaticHit, { target: id, rule: 'acid-blood', pw: ACID_PW } satisfies AutomaticHit),
        ),
      );
    },
  },
  fortitude,
  {
    rule: 'regeneration',
    atNoHealth: { dying: 1, prone: 1 },
    clingsOn(play, before) {
      if (before.state.hp === 0) return false;
      play.note('regeneration', say.abilityActs(titleOf('regeneration'), before), before);
      gain(play, before, 'dying');
      gain(play, before, 'prone');
      play.table.update(before.id, { ap: 0 });
      return true;
    },
    onRoundEnd(play, { id, state, stats }) {
      if (state.hp < stats.hp) heal(play, id, 1, 'regeneration');
    },
  },
  { rule: 'float', crossesImpassable: true, immuneTo: ['prone'] },
  { rule: 'strider', ignoresRough: true, standsFree: true },
  {
    rule: 'squadlink',
    takes: ['keyword', 'number'],
    onActivation: (play, bearer, held) => linkSquad(play, bearer, held),
  },
];
