/** The verbs that leave something on a model for a while: a modifier to a stat, or an ability. */

import canonicalize from 'canonicalize';
import { eitherThisOr } from '../../../input/details.ts';
import { words } from '../../../input/vocabulary.ts';
import type { Game, LastingModifier } from '../../game.ts';
import { addModifier, supersede } from '../../models/modifiers.ts';
import { onceARequest } from '../../play/once-a-request.ts';
import { tooComplex } from '../../play/work.ts';
import { LASTS } from '../../schemas/board.ts';
import { LIMITS } from '../../schemas/limits.ts';
import { clausesPhrase, outrightPhrase } from '../explaining/explain.ts';
import { type Amount, type Clause, DURATIONS, type Duration, type Effect, type Grant } from '../language/definition.ts';
import { optionalPart, part } from '../language/parts.ts';
import { type Doing, wordsFor } from '../language/vocabulary.ts';
import { type Ability, CALLERS_OWN, cite, withClauses } from '../reading/ability.ts';
import { say } from '../sentences.ts';

const { verb } = wordsFor<Game>();

const isAlike = (a: Effect, b: Effect) => a.type === b.type && JSON.stringify(a.to) === JSON.stringify(b.to);

export function modifierOf<G extends Game>(
  { stat, value, lasts }: Omit<LastingModifier, 'value'> & { value: Amount },
  { play, reading }: Doing<G>,
): LastingModifier {
  const amount = Math.trunc(play.abilities.amount(reading, value));
  return { stat, value: Math.max(-LIMITS.stat, Math.min(LIMITS.stat, amount)), lasts };
}

export const modifier = (exampleStat: string) =>
  verb({
    about: {
      en: 'One of its stats is changed for a while, in `state.modifiers`.',
      ru: 'Характеристика получателя на время меняется, через `state.modifiers`.',
    },
    fields: { stat: part('stat'), value: part('amount'), lasts: words(LASTS) },
    example: { stat: exampleStat, value: 1, lasts: 'round' },
    touches: 'models',
    perform(effect, { play, reading, model, list }) {
      if (play.abilities.isShielded(model, effect.stat, reading)) {
        const { shieldedBy = '' } = play.ruleset.language.vocabulary.numbers[effect.stat] ?? {};
        play.abilities.waives(shieldedBy, { subject: model.id });
        return;
      }
      const { source } = reading.ability;
      const own = effect as unknown as Effect;
      // A list's modifiers are one gift, so only the first of them ends the last gift.
      if (source !== undefined && list.find((other) => isAlike(other, own)) === own) supersede(play, model.id, source);
      addModifier(play, model.id, modifierOf(effect, { play, reading, model }), source, reading.lastsWhile);
    },
    says: {
      en: ({ stat, value, lasts }, say, who) => `${who} ${say.changes([[stat, value]])} ${say.lasts(lasts)}`,
      ru: ({ stat, value, lasts }, say, who) => `${who} ${say.changes([[stat, value]])} ${say.lasts(lasts)}`,
    },
  });

interface Gift {
  ability?: string;
  clauses?: readonly Clause[];
  lasts: Duration | 'attack';
}

/** What a model's state keeps of a gift. */
export function grantOf<G extends Game>(
  { ability: named, clauses, lasts }: Gift,
  { reading: { ability, self } }: Doing<G>,
): Grant {
  const duration = lasts === 'attack' ? 'action' : lasts;
  if (named !== undefined) return { ability: named, lasts: duration, giver: self };
  const { id, name, keywords, rule, extra } = ability;
  const title = rule === CALLERS_OWN || ability.isCardField ? { name: name ?? id, ...(keywords && { keywords }) } : {};
  return { ability: id, ...title, clauses, lasts: duration, giver: self, ...(extra !== undefined && { extra }) };
}

const spelledOut = onceARequest((clauses: readonly Clause[]) => canonicalize(clauses));

export const isSameGift = (a: Grant, b: Grant): boolean =>
  a.ability === b.ability && (a.clauses && spelledOut(a.clauses)) === (b.clauses && spelledOut(b.clauses));

/** Says what was given. What ends with the action is a mere note, and so stays out of the summary. */
function tell({ clauses, lasts }: Gift, given: Ability, { play, reading, model }: Doing<Game>): void {
  const { title } = given;
  const until = reading.lastsWhile && lasts === 'game' ? reading.lastsWhile : say.lasting(lasts);
  const type = lasts === 'attack' || lasts === 'action' ? 'note' : 'modifier';
  const step = { ...cite(reading.ability), model: model.id };
  const worded = play.keepsSteps ? clauses : undefined;
  const outright = worded && outrightPhrase(play, given, worded);
  const phrase = outright ? say.isGiven(model, outright, until, title) : say.isGrantedWhile(model, title, until);
  play.log({ type, ...step, phrase });
  if (worded && !outright)
    play.log({ type: 'note', ...step, phrase: say.giftMeans(model, clausesPhrase(play, given, worded)) });
}

function give(gift: Gift, doing: Doing<Game>): void {
  const { play, reading, model } = doing;
  const { abilities } = play.table;
  const grant = grantOf(gift, doing);
  const ability = gift.clauses
    ? { ...withClauses(reading.ability, gift.clauses), giver: reading.self }
    : abilities.granted(grant);
  if (!ability) return;
  abilities.survey.note(ability);
  if (gift.lasts === 'attack') {
    const { impending } = play.abilities;
    impending.boosts = [...(impending.boosts ?? []), { model: model.id, ability }];
  } else {
    const held = model.state.granted ?? [];
    const others = held.filter((other) => !isSameGift(other, grant));
    const replaces = others.length < held.length && play.house.apply('sameEffect') === 'replaces';
    const granted = [...(replaces ? others : held), grant];
    if (granted.length > LIMITS.abilities)
      throw tooComplex({
        en: `a model would be granted more than ${LIMITS.abilities} abilities`,
        ru: `у модели стало бы больше ${LIMITS.abilities} выданных способностей`,
      });
    play.table.update(model.id, { granted });
  }
  tell(gift, ability, doing);
}

export const grant = verb({
  about: {
    en: 'It has an `ability`, or `clauses` in which it is `self` and the bearer is `giver`, for a while.',
    ru: 'Получатель на время получает `ability` или `clauses`, в которых он — `self`, а владелец — `giver`.',
  },
  fields: {
    ability: optionalPart('ability'),
    clauses: optionalPart('clauses'),
    lasts: words([...DURATIONS, 'attack'], '`attack` is for the attack that is about to be made or to hit.'),
  },
  example: { clauses: [{ type: 'standing', forbid: ['move'] }], lasts: 'round' },
  touches: 'models',
  reachesReserves: true,
  needs: ({ lasts }) => (lasts === 'attack' ? 'boost' : undefined),
  fault: ({ ability, clauses }) =>
    (ability === undefined) === (clauses === undefined) ? ['clauses', eitherThisOr('ability')] : undefined,
  perform: give,
  says: {
    en: ({ ability, clauses, lasts }, say, who) =>
      `${who} ${clauses ? 'holds the following' : say.words.grant(say.name(ability))} ${lasts === 'attack' ? 'for this attack' : say.lasts(lasts)}${clauses ? `: ${say.ofHolder('self').clauses(clauses)}` : ''}`,
    ru: ({ ability, clauses, lasts }, say, who) =>
      `${who} ${clauses ? 'становится носителем следующего' : `получает способность ${say.name(ability)}`} ${lasts === 'attack' ? 'на эту атаку' : say.lasts(lasts)}${clauses ? `: ${say.ofHolder('self').clauses(clauses)}` : ''}`,
  },
});
