/** Each model of a linked squad that may still follow holds a counter: how many more of them may activate in this turn. */
import { counterOf, keepCounter } from '../../../engine/counters.ts';
import { awaitsActivation } from '../../../engine/turns/activation.ts';
import type { Placed, Play, Table } from '../game.ts';
import { say } from '../sentences/say.ts';
import type { Held } from './ability.ts';
import { hasKeyword } from './attack-abilities.ts';
import { traitsOf } from './held.ts';

const COUNTER = 'squadlink';
const LINK_RANGE = 4;

const holders = (table: Table, side: string) =>
  table.standing().filter((model) => model.side === side && counterOf(model, COUNTER) > 0);

export const linkedModels = (table: Table, side: string): Placed[] => holders(table, side).filter(awaitsActivation);

/** The friends that are joined to the leader by a chain of 4" gaps. Printing the same Squadlink counts as the keyword. */
function squadOf(table: Table, leader: Placed, keyword: string): Placed[] {
  const sharesLink = (model: Placed) =>
    traitsOf(model).some((held) => held.ability.rule === COUNTER && held.keyword === keyword);
  const belongs = (model: Placed) =>
    model.side === leader.side && awaitsActivation(model) && (hasKeyword(model, keyword) || sharesLink(model));
  const squad = new Map([[leader.id, leader]]);
  for (const member of squad.values()) {
    for (const model of table.within(member, LINK_RANGE).filter(belongs)) squad.set(model.id, model);
  }
  return [...squad.values()].slice(1);
}

/** The squad is fixed when its first model activates. */
export function linkSquad(play: Play, leader: Placed, { keyword, x }: Held): void {
  const isFollowing = holders(play.table, leader.side).length > 0;
  const squad = isFollowing || x < 2 ? [] : squadOf(play.table, leader, keyword);
  for (const { id } of squad) keepCounter(play.table, id, COUNTER, x - 1);
  if (squad.length > 0) play.note('squadlink', say.linksSquad(leader, squad, Math.min(x - 1, squad.length)), leader);
}

/** When a model of the squad activates, there is room for one fewer. It keeps its counter until its activation ends. */
export function followSquad(table: Table, member: Placed): void {
  const isOfSquad = counterOf(member, COUNTER) > 0;
  for (const model of holders(table, member.side)) {
    if (model.id === member.id) continue;
    const left = isOfSquad && awaitsActivation(model) ? counterOf(model, COUNTER) - 1 : 0;
    keepCounter(table, model.id, COUNTER, left);
  }
}

/** At the end of its activation a model leaves the squad, and with `unlink` dissolves it. */
export function leaveSquad(table: Table, member: Placed, unlink = false): void {
  for (const { id } of unlink ? holders(table, member.side) : [member]) keepCounter(table, id, COUNTER, 0);
}
