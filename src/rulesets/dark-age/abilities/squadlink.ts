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

const linksOf = (model: Placed) => traitsOf(model).filter(({ ability }) => ability.rule === COUNTER);

export const linkedModels = (table: Table, side: string): Placed[] => holders(table, side).filter(awaitsActivation);

/** The friends joined to the leader by a chain of 4" gaps that fits in the squad. The same Squadlink counts as the keyword. */
function squadOf(table: Table, leader: Placed, { keyword, x }: Held): Placed[] {
  const belongs = (model: Placed) =>
    model.side === leader.side &&
    awaitsActivation(model) &&
    (hasKeyword(model, keyword) || linksOf(model).some((held) => held.keyword === keyword));
  const chains = new Map([[leader.id, { model: leader, length: 1 }]]);
  for (const { model, length } of chains.values()) {
    const next =
      length < x ? table.within(model, LINK_RANGE).filter((near) => !chains.has(near.id) && belongs(near)) : [];
    for (const near of next) chains.set(near.id, { model: near, length: length + 1 });
  }
  return [...chains.values()].slice(1).map(({ model }) => model);
}

/** The squad is fixed when its first model activates. */
export function linkSquad(play: Play, leader: Placed, held: Held): void {
  const isFollowing = holders(play.table, leader.side).length > 0;
  const squad = isFollowing ? [] : squadOf(play.table, leader, held);
  const room = held.x - 1;
  for (const { id } of squad) keepCounter(play.table, id, COUNTER, room);
  if (squad.length > 0) play.note('squadlink', say.linksSquad(leader, squad, Math.min(room, squad.length)), leader);
}

/** Whether its side would keep the turn if the model's activation ended now. */
export function mayBeFollowed(table: Table, model: Placed): boolean {
  const { turn } = table.board;
  const others = linkedModels(table, model.side).filter(({ id }) => id !== model.id);
  if (turn?.active === model.id) return others.length > 0;
  if (counterOf(model, COUNTER) > 0) return others.some((other) => counterOf(other, COUNTER) > 1);
  return turn !== undefined && linksOf(model).some((held) => squadOf(table, model, held).length > 0);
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

/** No squad outlasts a round, and the dead leave theirs here. */
export function dissolveSquads(table: Table): void {
  for (const { id } of table.board.models) keepCounter(table, id, COUNTER, 0);
}
