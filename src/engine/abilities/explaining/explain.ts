/** A definition in plain words, so that a player can hold it against the card. */

import type { Play } from '../../play/play.ts';
import { COST } from '../../play/work.ts';
import { LANGUAGES, type Language, type Phrase, type Translated } from '../../sentences/phrase.ts';
import {
  type ActionClause,
  type Amount,
  type Clause,
  type Condition,
  type Cost,
  type Definition,
  type Limit,
  listed,
  MOST_EXTRA,
  PARAMETERS,
  type Role,
  type Standing,
  type Trigger,
} from '../language/definition.ts';
import type { Vocabulary } from '../language/vocabulary.ts';
import type { Ability } from '../reading/ability.ts';
import type { BoardAbilities } from '../reading/board-abilities.ts';
import { say as phrases } from '../sentences.ts';
import { Wording } from './wording.ts';

const aboutSubject = (say: Wording, { for: whom }: Standing | Trigger): Wording => {
  const role = whom === undefined ? 'self' : typeof whom === 'string' ? whom : 'subject';
  return say.with({ it: role, subject: role });
};

function standing(outer: Wording, clause: Standing): string[] {
  const say = aboutSubject(outer, clause);
  const { words } = say;
  const numbers = (way: 'set' | 'change' | 'atLeast' | 'atMost') =>
    Object.entries(clause[way] ?? {}).map(([name, amount = 0]) => [say.term('numbers', name), amount] as const);
  const names = (list: readonly string[]) => words.and(list.map((name) => say.name(name)));
  const { for: whom, grant, suppress, immune, ignore, forbid, waive } = clause;
  const predicates = [
    ...numbers('set').map(([name, amount]) => words.set(name, say.count(amount))),
    ...numbers('change').map(([name, amount]) => words.change(name, say.signed(amount))),
    ...numbers('atLeast').map(([name, atLeast]) => words.bound(name, say.bounds({ atLeast }))),
    ...numbers('atMost').map(([name, atMost]) => words.bound(name, say.bounds({ atMost }))),
    grant && words.grant(names(grant)),
    suppress && words.suppress(names(suppress)),
    immune && words.immune(say.anyName(immune)),
    ignore && words.ignore(say.anyName(ignore)),
    forbid && words.forbid(words.or(forbid.map((deed) => say.term('deeds', deed)))),
    waive && words.waive(words.and(waive.map((waiver) => say.term('waivers', waiver)))),
  ].filter((predicate) => predicate !== undefined);
  const who =
    whom === undefined ? say.role('self') : typeof whom === 'string' ? words.facing(whom) : say.models('each', whom);
  const sentence = words.standing(say.condition(clause.while), `${who} ${words.and(predicates)}`);
  return clause.stacks ? [sentence, words.stacks] : [sentence];
}

function costOf(say: Wording, { ap, health, counters = {}, pool = {}, extra }: Cost = {}): string {
  const { words } = say;
  const tokens = (counts: Cost['counters'] = {}) =>
    Object.entries(counts).map(([name, count]) => words.tokens(`${count}`, say.name(name)));
  const inKind = (of: string, amount: string) =>
    of === 'ap' ? words.ap(amount) : of === 'health' ? words.health(amount) : words.tokens(amount, say.name(of));
  return words.and([
    ...(ap === undefined ? [] : [words.ap(say.count(ap))]),
    ...(health === undefined ? [] : [words.health(say.count(health))]),
    ...tokens(counters),
    ...tokens(pool).map(words.ofSide),
    ...(extra ? [words.extra(inKind(extra.of, say.count(extra.most ?? MOST_EXTRA)))] : []),
  ]);
}

function limitOf(say: Wording, limit: Limit | undefined): string[] {
  if (!limit) return [];
  const text = say.words.limit(say.count(limit.times ?? 1), limit.per);
  return [limit.key === undefined ? text : say.words.sharedLimit(text, limit.key)];
}

function trigger(outer: Wording, clause: Trigger): string[] {
  const say = aboutSubject(outer, clause);
  const { words } = say;
  const who = clause.for ? say.models('one', clause.for) : say.role('self');
  const moments = words.or(listed(clause.on).map((moment) => say.moment(moment, who)));
  const pick = clause.pick ? say.models('one', clause.pick) : '';
  const isOptional = Boolean(clause.optional || clause.cost);
  const rest = words.choice(isOptional, costOf(say, clause.cost), pick, say.effects(clause.do));
  return [
    words.when(moments, say.condition(clause.if), rest),
    ...limitOf(say, clause.limit),
    ...(clause.from ? [words.from(clause.from)] : []),
  ];
}

function action(say: Wording, clause: ActionClause): string[] {
  const { words } = say;
  const name =
    (clause.name ?? clause.id) === undefined ? say.name() : words.name(say.own(clause.name ?? clause.id ?? ''));
  return [
    words.action(name, clause.as ? say.term('playedAs', clause.as) : '', costOf(say, clause.cost)),
    ...(clause.if ? [words.needs(say.condition(clause.if))] : []),
    ...(clause.target ? [words.targets(say.models('one', clause.target))] : []),
    ...(clause.do?.length ? [say.effects(clause.do)] : []),
    ...(clause.clauses?.length ? [words.during(say.clauses(clause.clauses))] : []),
    ...limitOf(say, clause.limit),
  ];
}

const sentencesOf = (say: Wording, clause: Clause): string[] =>
  clause.type === 'standing'
    ? standing(say, clause)
    : clause.type === 'trigger'
      ? trigger(say, clause)
      : action(say, clause);

/** A Russian relative clause closes with a comma, which the punctuation after it makes needless. */
const tidied = (text: string) => text.replace(/,(?=\s?[,.:;)\]]|$)/g, '');

export const asSentence = (text: string) => `${text.charAt(0).toUpperCase()}${tidied(text).slice(1)}.`;

/** Where names get their titles. */
export interface Explaining {
  vocabulary: Vocabulary;
  abilities: BoardAbilities;
}

export function wordingFor(
  { vocabulary, abilities }: Explaining,
  own: string | Translated,
  language: Language,
): Wording {
  const titleOf = (name: string) =>
    vocabulary.marks.find(({ id }) => id === abilities.idOf(name))?.title ?? abilities.titleOf(name);
  const clauses = (say: Wording, list: readonly Clause[]) => list.flatMap((clause) => sentencesOf(say, clause));
  return new Wording({ vocabulary, titleOf, own, clauses }, language);
}

/** A paragraph for each clause, and for each other thing that the definition settles. */
export function explain(explaining: Explaining, definition: Definition, language: Language): string[] {
  const { id, name, keywords, takes = [], clauses = [], counter, atNoHealth } = definition;
  const say = wordingFor(explaining, name ?? explaining.abilities.titleOf(id) ?? id, language);
  const { words } = say;
  const paragraphs: string[][] = [
    ...clauses.map((clause) => sentencesOf(say, clause)),
    ...(counter ? [[words.counter(say.name(), counter.most, counter.lasts ? say.lasts(counter.lasts) : '')]] : []),
    ...(counter?.clauses ?? []).map((clause) =>
      sentencesOf(say, clause).map((text, at) => (at ? text : words.holder(text))),
    ),
    ...(atNoHealth ? [[words.atNoHealth(words.and(atNoHealth.map((each) => say.name(each))))]] : []),
    ...takes.flatMap(({ default: usual }, at) =>
      usual === undefined ? [] : [[words.parameter(PARAMETERS[at]?.slice(1) ?? '', `${usual}`)]],
    ),
    ...(keywords?.length ? [[words.kinds(words.and(keywords.map(words.name)))]] : []),
  ];
  return paragraphs.map((sentences) => sentences.map(asSentence).join(' '));
}

function inBothLanguages(play: Play, { id, name }: Ability, word: (say: Wording) => string): Phrase {
  const explaining = { vocabulary: play.ruleset.language.vocabulary, abilities: play.table.abilities };
  play.table.work.spend(COST.step);
  const own = name ?? explaining.abilities.titleOf(id) ?? id;
  const [en = '', ru = ''] = LANGUAGES.map((language) => tidied(word(wordingFor(explaining, own, language))));
  return phrases.inWords(en, ru);
}

/** For a violation. */
export const conditionPhrase = (play: Play, ability: Ability, condition: Condition, inHand: Role = 'self'): Phrase =>
  inBothLanguages(play, ability, (say) => say.inHand(inHand).condition(condition));

/** For a term of a roll. The formula's own condition has held, and so is left out. */
export const amountPhrase = (play: Play, ability: Ability, amount: Amount): Phrase =>
  inBothLanguages(play, ability, (say) =>
    say.amount(typeof amount === 'object' ? { ...amount, if: undefined } : amount),
  );
