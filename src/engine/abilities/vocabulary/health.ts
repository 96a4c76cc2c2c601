/** The verbs of health and action points. */

import { requiredUnless } from '../../../input/details.ts';
import { flag, optional } from '../../../input/vocabulary.ts';
import type { Game, Model } from '../../game.ts';
import { loseAp, spendAp } from '../../models/action-points.ts';
import { heal, loseHealth, remove } from '../../models/health.ts';
import type { Play } from '../../play/play.ts';
import { LIMITS } from '../../schemas/limits.ts';
import { lossIn, type Wording } from '../explaining/wording.ts';
import type { Amount } from '../language/definition.ts';
import { optionalPart, part } from '../language/parts.ts';
import { type Doing, wordsFor } from '../language/vocabulary.ts';
import { cite, usedBy } from '../reading/ability.ts';
import { amountOf, countOf } from '../running/evaluate.ts';
import type { Scene } from '../running/scene.ts';
import { say } from '../sentences.ts';

const { verb } = wordsFor<Game>();

const touches = 'models';

/** The scene of harm that an ability does by itself. The bearer is to blame, unless it harms itself. */
export function harmBy<G extends Game>({ reading: { self, ability }, model }: Doing<G>): Scene<G> {
  const isOwnDoing = !ability.isCounter && (ability.giver ?? self) === self;
  if (self === model.id) return { subject: model.id, cause: 'effect', isOwnDoing };
  const boosts = ability.isCardField && !ability.keywords ? undefined : usedBy(self, ability);
  return { subject: model.id, other: self, cause: 'effect', boosts };
}

export const harmRule = ({ reading: { ability } }: Doing<Game>): string => ability.harmRule ?? ability.rule;

function mostAp(play: Play, model: Model): number {
  const { apCap } = play.ruleset.models;
  return Math.min(LIMITS.stat, apCap === undefined ? LIMITS.stat : play.abilities.stat(model, apCap));
}

const amountsSet = ({ health: left, ap }: { health?: Amount; ap?: Amount }, say: Wording) =>
  say.words.and([
    ...(left === undefined ? [] : [say.words.health(say.said(left))]),
    ...(ap === undefined ? [] : [say.words.ap(say.said(ap))]),
  ]);

export const health = {
  wound: verb({
    about: { en: 'It loses health, with no roll.', ru: 'Получатель теряет здоровье без броска.' },
    fields: {
      amount: part('amount'),
      asCost: optional(flag('Nothing lessens it, as with `cost.health`; but it may be the last.')),
    },
    example: { amount: 1 },
    touches,
    perform({ amount, asCost }, doing) {
      const { play, reading, model } = doing;
      const scene: Scene = asCost ? { subject: model.id, cause: 'cost' } : harmBy(doing);
      loseHealth(play, scene, countOf(play, reading, amount), harmRule(doing));
    },
    says: {
      en: ({ amount, asCost }, say, who) => `${who} ${asCost ? 'pays' : 'loses'} ${say.words.health(say.said(amount))}`,
      ru: ({ amount, asCost }, say, who) =>
        `${who} ${asCost ? 'отдаёт' : 'теряет'} ${say.words.health(say.said(amount))}`,
    },
  }),
  heal: verb({
    about: {
      en: 'It regains health, up to the printed value.',
      ru: 'Получатель восстанавливает здоровье, не выше напечатанного.',
    },
    fields: { amount: part('amount') },
    example: { amount: 1 },
    touches,
    wouldAct: (_, { play, model }) =>
      play.ruleset.models.health(model) < play.ruleset.models.printedHealth(model) &&
      play.abilities.bars('heal', { subject: model.id }).length === 0,
    perform({ amount }, doing) {
      const { play, reading, model } = doing;
      heal(play, model.id, countOf(play, reading, amount), harmRule(doing), usedBy(model.id, reading.ability));
    },
    says: {
      en: ({ amount }, say, who) => `${who} regains ${say.words.health(say.said(amount))}`,
      ru: ({ amount }, say, who) => `${who} восстанавливает ${say.words.health(say.said(amount))}`,
    },
  }),
  set: verb({
    about: {
      en: 'Its health or its AP become so much, which is neither harm nor healing. Health stays from 1 to the printed value.',
      ru: 'Здоровье или ОД получателя становятся такими; это не урон и не лечение. Здоровье остаётся в пределах от 1 до напечатанного.',
    },
    fields: { health: optionalPart('amount'), ap: optionalPart('amount') },
    example: { health: 1 },
    touches,
    fault: ({ health: left, ap }) =>
      left === undefined && ap === undefined ? ['health', requiredUnless('ap')] : undefined,
    perform(effect, { play, reading, model }) {
      const { models } = play.ruleset;
      const step = { type: 'note', ...cite(reading.ability), model: model.id } as const;
      if (effect.health !== undefined) {
        const left = Math.min(models.printedHealth(model), Math.max(1, countOf(play, reading, effect.health)));
        play.table.update(model.id, { ...models.atHealth(left), clingsOn: undefined });
        play.log({ ...step, phrase: say.isLeftWith(model, models.healthPhrase(left)) });
      }
      if (effect.ap !== undefined) {
        const ap = Math.min(mostAp(play, model), countOf(play, reading, effect.ap));
        play.table.update(model.id, { ap });
        play.log({ ...step, phrase: say.isLeftWith(model, say.someAp(ap)) });
      }
    },
    says: {
      en: (effect, say, who) => `${who} is left with ${amountsSet(effect, say)}`,
      ru: (effect, say, who) => `${who} теперь имеет ${amountsSet(effect, say)}`,
    },
  }),
  remove: verb({
    about: {
      en: 'It is removed as a casualty, whatever its health. `would-die` does not come first.',
      ru: 'Получатель погибает при любом здоровье. Момента `would-die` перед этим нет.',
    },
    fields: {},
    example: {},
    touches,
    perform: (_, doing) => remove(doing.play, harmBy(doing), harmRule(doing)),
    says: { en: (_, __, who) => `${who} is removed`, ru: (_, __, who) => `${who} погибает` },
  }),
  ap: verb({
    about: {
      en: 'It gains AP, or loses them if the amount is negative.',
      ru: 'Получатель получает ОД или теряет их, если количество отрицательное.',
    },
    fields: {
      amount: part('amount'),
      spent: optional(
        flag(
          'What it loses pays for an action of its own: `spends` comes, and what lasts an action, or is limited to one, starts afresh.',
        ),
      ),
    },
    example: { amount: -1 },
    touches,
    wouldAct({ amount }, { play, reading, model }) {
      const change = Math.trunc(amountOf(play, reading, amount));
      return change > 0 ? model.state.ap < mostAp(play, model) : change < 0 && model.state.ap > 0;
    },
    perform({ amount, spent }, { play, reading, model }) {
      const change = Math.trunc(amountOf(play, reading, amount));
      if (change < 0 && spent) {
        play.abilities.closeAction();
        spendAp(play, { subject: model.id, action: 'use' }, Math.min(-change, model.state.ap));
      } else if (change < 0) loseAp(play, model, -change, reading.ability.rule);
      const gained = Math.min(change, mostAp(play, model) - model.state.ap);
      if (gained <= 0) return;
      const ap = model.state.ap + gained;
      play.table.update(model.id, { ap });
      play.log({
        type: 'note',
        ...cite(reading.ability),
        phrase: say.gainsAp(model, gained, ap),
        model: model.id,
        amount: gained,
      });
    },
    says: {
      en: ({ amount, spent }, say, who) =>
        `${who} ${lossIn(amount) ? (spent ? 'spends' : 'loses') : 'gains'} ${say.words.ap(say.said(lossIn(amount) ?? amount))}`,
      ru: ({ amount, spent }, say, who) =>
        `${who} ${lossIn(amount) ? (spent ? 'тратит' : 'теряет') : 'получает'} ${say.words.ap(say.said(lossIn(amount) ?? amount))}`,
    },
  }),
};
