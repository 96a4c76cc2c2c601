/** The words of the ability language for summons. */

import type { Amount } from '../../../engine/abilities/language/definition.ts';
import { optionalPart, part } from '../../../engine/abilities/language/parts.ts';
import { type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { cite } from '../../../engine/abilities/reading/ability.ts';
import { inRole } from '../../../engine/abilities/running/scene.ts';
import { bringIn, chooseCard, newcomer } from '../../../engine/abilities/vocabulary/creation.ts';
import { isAmong, OwnWords } from '../../../engine/abilities/vocabulary/fact-kinds.ts';
import { choosePlace } from '../../../engine/abilities/vocabulary/whereabouts.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { AnimaTactics } from '../game.ts';
import { cardNamedBy, groundFor, summonCardsOf, summonerOf } from './summon.ts';

const { fact, verb } = wordsFor<AnimaTactics>();

export const summonFacts = {
  summonedBy: fact({
    about: { en: 'It is bound to the summoner in this role.', ru: 'Она привязана к призывателю в названной роли.' },
    takes: part('role'),
    example: 'self',
    touches: 'models',
    rulesOutBearer: (role) => role === 'self',
    holds: (role, { reading, model }) => summonerOf(model) !== undefined && summonerOf(model) === inRole(reading, role),
    says: {
      en: (role, say) => `is a summon of ${say.role(role)}`,
      ru: (role, say) => `призвана ${say.role(role, 'instrumental')}`,
    },
  }),
  summoning: fact({
    about: {
      en: 'The action summons a card with one of these `keywords`.',
      ru: 'Действие призывает карту с одним из этих `keywords`.',
    },
    takes: OwnWords,
    example: 'Light',
    topic: 'action',
    needs: 'action',
    touches: 'models',
    holds: (wanted, { play }) =>
      play.action.type === 'summon' && isAmong(play, wanted, cardNamedBy(play.table, play.action)?.keywords),
    says: {
      en: (wanted, say) => `summons a card with the keyword ${say.anyWord(wanted)}`,
      ru: (wanted, say) => `призывает карту с ключевым словом ${say.anyWord(wanted)}`,
    },
  }),
};

interface Calling {
  keywords: string | readonly string[];
  upTo?: Amount;
}

const callable = ({ keywords, upTo }: Calling, { play, reading, model }: Doing<AnimaTactics>) =>
  summonCardsOf(play.table, model).filter(
    (card) =>
      isAmong(play, keywords, card.keywords) &&
      (upTo === undefined || (card.cost ?? 0) <= play.abilities.amount(reading, upTo)),
  );

export const summonVerb = verb({
  about: {
    en: 'The bearer sets down a summon with one of these `keywords`, for free, with all its AP and bound to nobody. In `do` it is `it`.',
    ru: 'Владелец бесплатно выставляет призванное существо с одним из этих `keywords`, со всеми ОД и без привязки. В `do` оно — `it`.',
  },
  fields: {
    keywords: OwnWords,
    upTo: optionalPart('amount', 'The most that its `cost` may be.'),
    do: optionalPart('effects'),
  },
  example: { keywords: 'Light' },
  isImpersonal: true,
  gives: ['it'],
  wouldAct: (effect, doing) => callable(effect, doing).length > 0,
  perform(effect, doing) {
    const { play, reading } = doing;
    const bearer = play.table.placed(reading.self);
    const card = bearer && chooseCard(doing, callable(effect, doing));
    if (!bearer || !card) return;
    const made = newcomer(play, card, 'summon', bearer);
    const ground = groundFor(play, bearer, made);
    const usual = ground.usual();
    if (!usual) return;
    const point = choosePlace(doing, made, ground.circle, usual, ground.faultsAt);
    bringIn(play, { ...made, ...point }, cite<AnimaTactics>(reading.ability));
    play.queue(play.abilities.effects({ ...reading, it: made.id }, effect.do));
  },
  says: {
    en: ({ keywords, upTo, do: effects }, say, who) =>
      `${who} sets down for free an unbound summon with the keyword ${say.anyWord(keywords)}${upTo === undefined ? '' : `, whose points cost is ${say.bounds({ atMost: upTo })}`}${effects ? `, and ${say.with({ it: 'it' }).nested(effects)}` : ''}`,
    ru: ({ keywords, upTo, do: effects }, say, who) =>
      `${who} бесплатно призывает без привязки существо с ключевым словом ${say.anyWord(keywords)}${upTo === undefined ? '' : ` стоимостью ${say.bounds({ atMost: upTo })}`}${effects ? `, и ${say.with({ it: 'it' }).nested(effects)}` : ''}`,
  },
});

export const dismiss = verb({
  about: {
    en: 'It leaves play without dying, so nothing that waits for a death acts.',
    ru: 'Получатель выходит из игры, не погибая, поэтому ничто из ждущего гибели не срабатывает.',
  },
  fields: {},
  example: {},
  touches: 'models',
  perform(_, { play, reading, model }) {
    play.table.update(model.id, { removed: true, clingsOn: undefined });
    play.log({
      type: 'removed',
      ...cite<AnimaTactics>(reading.ability),
      phrase: common.removed(model),
      model: model.id,
    });
  },
  says: {
    en: (_, __, who) => `${who} leaves play without dying`,
    ru: (_, __, who) => `${who} выходит из игры, не погибая`,
  },
});
