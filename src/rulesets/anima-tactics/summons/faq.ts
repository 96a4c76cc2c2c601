import { legality, occurrences } from '../../../engine/faq/gauges.ts';
import { andThen } from '../../../engine/faq/staging.ts';
import { borin, type Questions, scene } from '../rulebook/scenes.ts';
import { summoner, summonWisp } from './rulebook.ts';

const WISP = 'summon-1';

export const summonFaq: Questions = {
  'summon-acts-at-once': {
    rules: ['summons'],
    part: 'house',
    en: [
      'May a summon act in the round in which it is summoned?',
      'Can a summoned creature activate the turn it arrives?',
    ],
    ru: ['Может ли призванное существо действовать в том же раунде?', 'Ходит ли призванный сразу после призыва?'],
    scene: andThen(
      andThen(
        scene(
          { models: [summoner, borin(12, { state: { activated: true } })], turn: { round: 1, side: 'red' } },
          summonWisp,
        ),
        { type: 'end-activation', actor: 'Ilsa' },
      ),
      { type: 'walk', actor: WISP, to: { x: 17, y: 10 } },
    ),
    read: legality,
  },
  'summon-into-contact': {
    rules: ['summons'],
    part: 'house',
    en: ['May a summon be set down touching an enemy?', 'Can I summon straight into melee?'],
    ru: ['Можно ли призвать существо вплотную к противнику?', 'Можно ли призвать сразу в ближний бой?'],
    scene: scene([summoner, borin(4)], summonWisp),
    read: legality,
  },
  'summoner-dies': {
    rules: ['summoned', 'summons'],
    part: 'house',
    en: ['Is a summon removed when its summoner dies?', 'Do summons disappear if I kill the summoner?'],
    ru: ['Исчезает ли призванное существо, когда гибнет призыватель?', 'Пропадают ли призванные после смерти хозяина?'],
    scene: andThen(scene([summoner, borin(12)], summonWisp), {
      type: 'effect',
      target: 'Ilsa',
      effects: [{ type: 'wound', amount: 12 }],
    }),
    read: occurrences({ type: 'removed', model: WISP }),
  },
  'shock-checks': {
    rules: ['summons'],
    en: ['When does a summoner take a Shock check?', 'Does the summoner take damage when a summon dies?'],
    ru: ['Когда призыватель проходит проверку Шока?', 'Получает ли призыватель урон, когда гибнет призванный?'],
    atTheTable: {
      en: 'It does not know those rules. Follow your rulebook, and apply any loss of life with an `effect` action.',
      ru: 'Этих правил он не знает. Следуйте своей книге правил, а потерю жизни заявите как эффект.',
    },
  },
};
