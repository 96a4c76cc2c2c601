/** Each model of a linked squad that may still follow holds a counter: how many more of them may activate in this turn. */

import type { Amount, Condition } from '../../../engine/abilities/language/definition.ts';
import { optionalPart } from '../../../engine/abilities/language/parts.ts';
import { type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { nameKey } from '../../../engine/abilities/reading/printed.ts';
import { keywordsOf } from '../../../engine/abilities/running/keywords.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import { flagFact } from '../../../engine/abilities/vocabulary/fact-kinds.ts';
import { counterOf, keepCounter } from '../../../engine/models/counters.ts';
import { id } from '../../../engine/schemas/board.ts';
import { distanceTo, nearestFirst } from '../../../engine/table/measuring.ts';
import { awaitsActivation } from '../../../engine/turns/turn-order.ts';
import { notBeside } from '../../../input/details.ts';
import { optional } from '../../../input/vocabulary.ts';
import type { DarkAge, Model, Placed, Play, Table } from '../game.ts';
import { asksForSquad, forgetSquad, isInNamedSquad, nameSquad } from './named-squad.ts';
import { say } from './sentences.ts';

const COUNTER = 'squadlink';
const LINK_RANGE = 4;

const holders = (table: Table, side: string) =>
  table.standing((model) => model.side === side && counterOf(model, COUNTER) > 0);

interface Link {
  keyword: string;
  size: number;
}

/** The squads that a model would lead if it activated. One without a keyword stands for all. */
const linksOf = (play: Play, model: Model): Partial<Link>[] =>
  play.abilities.awaiting('activation-start', { subject: model.id }).flatMap(({ clause, reading }) =>
    clause.do
      .filter(({ type, where }) => type === 'link-squad' && !where)
      .map(({ keyword, size }) =>
        keyword === undefined
          ? {}
          : {
              keyword: `${keyword}`,
              size: play.abilities.count({ ...reading, attack: undefined }, size as Amount),
            },
      ),
  );

const isWhole = (link: Partial<Link>): link is Link => link.keyword !== undefined;

/** To have no keyword is to have them all. */
const areAlike = (a?: string, b?: string) => a === undefined || b === undefined || nameKey(a) === nameKey(b);

export const followers = (table: Table, side: string): Placed[] => holders(table, side).filter(awaitsActivation);

const mayLink = (play: Play, { id: subject }: Placed) => play.abilities.bars('link', { subject }).length === 0;

const friendsAwaiting = ({ table }: Play, leader: Placed) =>
  table.standing().filter((model) => model.side === leader.side && model.id !== leader.id && awaitsActivation(model));

/** The longer of the two models' ranges counts. */
function areJoined(play: Play, ...pair: [Placed, Placed]): boolean {
  const ranges = pair.map(({ id: subject }) => play.abilities.value('linkRange', { subject }, LINK_RANGE));
  return distanceTo(...pair) <= Math.max(...ranges);
}

/** The friends joined to the leader by a chain of gaps that fits in the squad. The same Squadlink counts as the keyword. */
function squadOf(play: Play, leader: Placed, { keyword, size }: Link): Placed[] {
  const isIt = (word?: string) => areAlike(word, keyword);
  const belongs = (model: Placed) =>
    (keywordsOf(play, model).some(isIt) || linksOf(play, model).some((link) => isIt(link.keyword))) &&
    mayLink(play, model);
  const friends = mayLink(play, leader) ? friendsAwaiting(play, leader) : [];
  const chains = new Map([[leader.id, { model: leader, length: 1 }]]);
  for (const { model, length } of chains.values()) {
    const isNext = (near: Placed) => !chains.has(near.id) && areJoined(play, model, near) && belongs(near);
    for (const near of length < size ? friends.filter(isNext) : [])
      chains.set(near.id, { model: near, length: length + 1 });
  }
  return [...chains.values()].slice(1).map(({ model }) => model);
}

function gather(play: Play, leader: Placed, squad: readonly Placed[], room: number): void {
  for (const model of squad) keepCounter(play.table, model.id, COUNTER, room);
  if (squad.length > 0)
    play.note('squadlink', say.linksSquad(leader, [...squad], Math.min(room, squad.length)), leader);
}

function gatherByName(play: Play, leader: Placed, squad: readonly Placed[]): void {
  gather(play, leader, squad, squad.length);
  if (squad.length > 0) nameSquad(play.table, [leader, ...squad]);
}

/** The leader names one after another, each joined to one that is named already. */
function named(play: Play, leader: Placed, candidates: readonly Placed[], size: number): Placed[] {
  const squad = [leader];
  while (squad.length < size) {
    const joinable = candidates.filter(
      (model) => !squad.includes(model) && squad.some((member) => areJoined(play, member, model)),
    );
    const [first, ...others] = nearestFirst(leader, joinable).map((model) => ({
      id: model.id,
      phrase: abilities.model(model),
      model,
    }));
    if (!first) break;
    const stop = { id: 'decline', phrase: abilities.nobody(), model: undefined };
    const { model } = play.choose<typeof first | typeof stop>({
      kind: 'squadlink-pick',
      rule: 'squadlink',
      model: leader,
      exact: true,
      phrase: say.whomToLink(leader),
      options: [first, ...others, stop],
    });
    if (!model) break;
    squad.push(model);
  }
  return squad.slice(1);
}

/** The squad is fixed when its first model activates. Where an ability asks who is in it, that must be said at once. */
function lead(play: Play, leader: Placed, link: Link): void {
  const squad = squadOf(play, leader, link);
  if (squad.length > 0 && [leader, ...squad].some((model) => asksForSquad(play, model)))
    gatherByName(play, leader, named(play, leader, squad, link.size));
  else gather(play, leader, squad, link.size - 1);
}

/** For a model that has every keyword: the largest Squadlink of each, among its own and its friends', that would link any. */
function openLinks(play: Play, leader: Placed): Link[] {
  const links = [leader, ...friendsAwaiting(play, leader)].flatMap((model) => linksOf(play, model).filter(isWhole));
  const largest = new Map(links.toSorted((a, b) => a.size - b.size).map((link) => [nameKey(link.keyword), link]));
  return [...largest.values()].filter((link) => squadOf(play, leader, link).length > 0);
}

function leadAny(play: Play, leader: Placed): void {
  const [first, ...others] = openLinks(play, leader).map((link) => ({
    id: link.keyword,
    phrase: abilities.inWords(link.keyword, link.keyword),
    link,
  }));
  if (!first) return;
  const question = { kind: 'squadlink', rule: 'squadlink', model: leader, phrase: say.whichSquad(leader) } as const;
  lead(play, leader, play.choose({ ...question, exact: true, options: [first, ...others] }).link);
}

interface Linking {
  keyword?: string;
  size?: Amount;
  where?: Condition;
}

function link({ keyword, size = 0, where }: Linking, { play, reading, model }: Doing<DarkAge>): void {
  if (holders(play.table, model.side).length > 0) return;
  const fits = ({ id: it }: Placed) => play.abilities.holds({ ...reading, it }, where);
  if (where) gatherByName(play, model, friendsAwaiting(play, model).filter(fits));
  else if (keyword === undefined) leadAny(play, model);
  else if (linksOf(play, model).every(isWhole))
    lead(play, model, { keyword, size: play.abilities.count(reading, size) });
}

export const linkSquad = wordsFor<DarkAge>().verb({
  about: {
    en: "At the start of its activation, the bearer leads a squad of up to `size` friends with the `keyword`, itself included; or of all that fit `where`, at any distance. With no field it has every Squadlink's keyword.",
    ru: 'В начале своей активации владелец ведёт связку не больше чем из `size` союзников с `keyword`, считая себя, либо из всех, кто подходит под `where`, на любом расстоянии. Без полей он обладает ключевым словом любой связки.',
  },
  fields: { keyword: optional(id()), size: optionalPart('amount'), where: optionalPart('filter') },
  example: { keyword: 'Pack', size: 3 },
  isImpersonal: true,
  needs: 'activation',
  fault({ keyword, size, where }) {
    if ((keyword === undefined) !== (size === undefined))
      return [
        'size',
        { en: 'must be given if, and only if, "keyword" is', ru: 'указывается вместе с "keyword", и только с ним' },
      ];
    return keyword !== undefined && where ? ['where', notBeside('keyword')] : undefined;
  },
  perform: link,
  says: {
    en({ keyword, size = 0, where }, say, who) {
      if (where)
        return `${who} leads a squad, at any distance, in which, if it is a friend and has yet to activate, is ${say.models('each', where)}; all of them must activate in a row`;
      return keyword === undefined
        ? `${who} may lead the squad of any friend's Squadlink; it may also follow in any`
        : `${who} leads a squad of up to ${say.count(size)} friendly models with the keyword ${say.anyWord(keyword)} (itself included), each within ${LINK_RANGE}" of another, which activate in a row`;
    },
    ru({ keyword, size = 0, where }, say, who) {
      if (where)
        return `${who} ведёт связку, в которую на любом расстоянии входит ${say.models('each', where)} если это ещё не ходивший союзник; все они обязаны активироваться подряд`;
      return keyword === undefined
        ? `${who} может повести связку любого союзника, а может и войти в любую`
        : `${who} ведёт связку не больше чем из ${say.count(size)} союзных моделей с ключевым словом ${say.anyWord(keyword)} (считая её саму), где каждая стоит в ${LINK_RANGE}" от какой-то другой; они активируются подряд`;
    },
  },
});

export const sameSquadlink = flagFact<DarkAge>(
  {
    about: {
      en: "Its Squadlink has the same keyword as the bearer's.",
      ru: 'У её Связки то же ключевое слово, что и у владельца.',
    },
    touches: 'models',
  },
  { en: 'has the same Squadlink', ru: 'имеет ту же Связку' },
  ({ play, reading, model }) =>
    linksOf(play, play.table.model(reading.self)).some((own) =>
      linksOf(play, model).some(({ keyword }) => areAlike(own.keyword, keyword)),
    ),
);

/** Whether `unlink` would cut a squad short if the model's activation ended now. */
export function mayBeFollowed(play: Play, model: Placed): boolean {
  const { table } = play;
  const { turn } = table.board;
  const others = followers(table, model.side).filter((other) => other.id !== model.id);
  if (others.some(isInNamedSquad)) return false;
  if (turn?.active === model.id) return others.length > 0;
  if (counterOf(model, COUNTER) > 0) return others.some((other) => counterOf(other, COUNTER) > 1);
  if (!turn) return false;
  const links = linksOf(play, model);
  return links.every(isWhole)
    ? links.some((each) => squadOf(play, model, each).length > 0)
    : openLinks(play, model).length > 0;
}

/** When a model of the squad activates, there is room for one fewer. It keeps its counter until its activation ends. */
export function followSquad(table: Table, member: Placed): void {
  const isOfSquad = counterOf(member, COUNTER) > 0;
  if (!isOfSquad) forgetSquad(table);
  for (const model of holders(table, member.side)) {
    if (model.id === member.id) continue;
    const left = isOfSquad && awaitsActivation(model) ? counterOf(model, COUNTER) - 1 : 0;
    keepCounter(table, model.id, COUNTER, left);
  }
}

/** At the end of its activation a model leaves the squad, and with `unlink` dissolves it, unless it was named. */
export function leaveSquad(play: Play, member: Placed, unlink = false): void {
  const { table } = play;
  const isBound = unlink && followers(table, member.side).some(isInNamedSquad);
  if (isBound) play.announce('squadlink', say.squadGoesOn(member), member);
  for (const model of unlink && !isBound ? holders(table, member.side) : [member])
    keepCounter(table, model.id, COUNTER, 0);
}

/** No squad outlasts a round, and the dead leave theirs here. */
export function dissolveSquads(table: Table): void {
  for (const model of table.board.models) keepCounter(table, model.id, COUNTER, 0);
  forgetSquad(table);
}
