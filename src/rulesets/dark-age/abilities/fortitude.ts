/** Its counter remembers how an activation began, once the model has gone from 0 HP or to it in that activation. */
import { counterOf, keepCounter } from '../../../engine/counters.ts';
import { remove } from '../../../engine/health.ts';
import type { Placed, Play } from '../game.ts';
import { say } from '../sentences/say.ts';
import type { Ability } from './ability.ts';

const rule = 'fortitude';
const [BEGAN_WITH_HP, BEGAN_AT_ZERO] = [1, 2];

/** Without turns nothing marks an activation but acting. */
function isActive({ table, action }: Play, { id }: Placed): boolean {
  return table.board.turn ? table.board.turn.active === id : 'actor' in action && action.actor === id;
}

function rememberStart(play: Play, before: Placed): void {
  if (!isActive(play, before) || counterOf(before, rule) > 0) return;
  keepCounter(play.table, before.id, rule, before.state.hp > 0 ? BEGAN_WITH_HP : BEGAN_AT_ZERO);
}

/** It stays at 0 HP, and is removed at the end of an activation that it began at 0. */
export const fortitude: Ability = {
  rule,
  atNoHealth: {},
  clingsOn(play, before) {
    if (before.state.hp > 0) rememberStart(play, before);
    play.note(rule, say.staysStanding(before), before);
    return true;
  },
  onHealed(play, before) {
    if (before.state.hp === 0) rememberStart(play, before);
  },
  onRoundStart: (play, { id }) => keepCounter(play.table, id, rule, 0),
  onActivationEnd(play, bearer) {
    const isSpared = bearer.state.hp > 0 || counterOf(bearer, rule) === BEGAN_WITH_HP;
    keepCounter(play.table, bearer.id, rule, 0);
    if (!isSpared) remove(play, bearer.id, rule);
  },
};
