/** The moments that every game has, in the order in which they come. */
import { IN_AN_ATTACK, type Moment, type Stage } from '../language/vocabulary.ts';

export const always = (en: string, ru: string): Moment => ({ gives: [], says: { en: () => en, ru: () => ru } });

/** A moment of one model. The words follow its name. */
export const momentOf = (en: string, ru: string, rest: Partial<Moment> = {}): Moment => ({
  gives: [],
  says: { en: (who) => `${who} ${en}`, ru: (who) => `${who} ${ru}` },
  ...rest,
});

/** A moment of an attack's maker. Its clauses act even if it has fallen since, as a blast outlives its shooter. */
export const attackersMoment = (en: string, ru: string, ...more: Moment['gives']): Moment =>
  momentOf(en, ru, { gives: [...IN_AN_ATTACK, ...more], byAttacker: true, reachesTheFallen: true });

const defendersMoment = (en: string, ru: string, ...more: Moment['gives']): Moment =>
  momentOf(en, ru, { gives: [...IN_AN_ATTACK, ...more] });

export const withNouns = (moment: Moment, calls: Moment['calls']): Moment => ({ ...moment, calls });

export const LOST = { en: 'the health lost', ru: 'потеря здоровья' };
const TO_BE_LOST = {
  amount: { en: 'the health to be lost', ru: 'предстоящая потеря здоровья' },
  cancel: { en: 'no health is lost', ru: 'здоровье не теряется' },
};
const NO_ATTACK = { en: 'the attack is not made', ru: 'атака не совершается' };

const before = (stage: Stage, moment: Moment): Moment => ({ ...moment, before: stage });

const HARM = [...IN_AN_ATTACK, 'cause'] as const;
const ACTION = ['action', 'target'] as const;

export const moments = {
  'game-start': always('the first round is about to start', 'первый раунд вот-вот начнётся'),
  deploys: momentOf('is placed on the table from reserve', 'выставляется на стол из резерва'),
  'round-start': always('a round starts (after AP are restored)', 'начинается раунд (после восстановления ОД)'),
  'activation-start': momentOf('begins its activation', 'начинает активацию', { gives: ['activation'] }),
  spends: momentOf('has paid AP', 'потратила очки действия', {
    gives: ['action', 'amount'],
    calls: { amount: { en: 'the AP paid', ru: 'число потраченных ОД' } },
  }),
  declares: momentOf('has declared an action', 'объявила действие', {
    gives: [...ACTION, 'cancel'],
    calls: { cancel: { en: 'the action is cancelled', ru: 'действие отменяется' } },
  }),
  uses: momentOf(
    "has used an ability's action, or paid for its reaction",
    'применила действие способности или оплатила её реакцию',
    { gives: ['action'] },
  ),
  moves: momentOf('has moved', 'переместилась', { gives: ['action', 'path'] }),
  enters: momentOf('enters terrain that has abilities', 'входит в ландшафт со способностями'),
  engages: momentOf('comes into contact with an enemy', 'оказывается вплотную к противнику', {
    gives: ['other'],
    needsOther: true,
  }),
  'is-targeted': before(
    'roll',
    withNouns(defendersMoment('is about to be attacked', 'становится целью атаки', 'cancel', 'redirect', 'boost'), {
      cancel: NO_ATTACK,
    }),
  ),
  attacks: before(
    'roll',
    withNouns(attackersMoment('is about to roll an attack', 'собирается сделать бросок атаки', 'cancel', 'boost'), {
      cancel: NO_ATTACK,
    }),
  ),
  rolls: momentOf('has made a roll', 'сделала бросок', { gives: [...IN_AN_ATTACK, 'roll', 'reroll'] }),
  misses: attackersMoment('misses', 'промахивается'),
  'is-missed': defendersMoment('is missed by an attack', 'избегает попадания'),
  'would-be-hit': before(
    'hit',
    withNouns(defendersMoment('would be hit', 'вот-вот получит попадание', 'cancel', 'redirect', 'boost'), {
      cancel: { en: 'the hit is cancelled', ru: 'попадание отменяется' },
    }),
  ),
  hits: attackersMoment('hits', 'попадает'),
  'is-hit': defendersMoment('is hit', 'получает попадание'),
  'would-harm-itself': momentOf(
    'would lose health as a price or by its own ability',
    'вот-вот потеряет здоровье как плату или от собственной способности',
    { calls: { amount: TO_BE_LOST.amount }, gives: ['amount', 'redirect'] },
  ),
  'would-lose-health': momentOf('would lose health', 'вот-вот потеряет здоровье', {
    calls: TO_BE_LOST,
    gives: [...HARM, 'amount', 'cancel', 'reduce', 'redirect'],
  }),
  'would-fall': momentOf('would lose its last health', 'вот-вот потеряет последнее здоровье', {
    calls: TO_BE_LOST,
    gives: [...HARM, 'amount', 'cancel', 'reduce'],
  }),
  'loses-health': momentOf('has lost health', 'потеряла здоровье', {
    calls: { amount: LOST },
    gives: [...HARM, 'amount'],
    reachesTheFallen: true,
  }),
  'would-die': momentOf('would be removed for having no health', 'вот-вот погибнет от потери здоровья', {
    calls: {
      amount: LOST,
      cancel: { en: 'the model stays in play with no health', ru: 'модель остаётся в игре без здоровья' },
    },
    gives: [...HARM, 'amount', 'cancel'],
  }),
  'would-be-removed': momentOf('would be removed for any cause', 'вот-вот погибнет по любой причине', {
    calls: { cancel: { en: 'the model stays in play', ru: 'модель остаётся в игре' } },
    gives: [...HARM, 'cancel'],
  }),
  dies: momentOf('has been removed', 'погибла', { gives: HARM, reachesTheFallen: true }),
  kills: attackersMoment('has removed another model', 'уничтожила другую модель', 'cause'),
  wounds: withNouns(attackersMoment('has made a model lose health by an attack', 'ранила модель атакой', 'amount'), {
    amount: LOST,
  }),
  'is-wounded': {
    ...defendersMoment('has lost health to a hit', 'ранена попаданием', 'amount'),
    calls: { amount: LOST },
    reachesTheFallen: true,
  },
  'is-healed': momentOf('has regained health', 'восстановила здоровье', {
    gives: ['amount'],
    calls: { amount: { en: 'the health regained', ru: 'прибавка здоровья' } },
  }),
  'gains-counter': momentOf('has gained a counter', 'получила жетон'),
  'action-end': momentOf('has done an action', 'завершила действие', { gives: ACTION }),
  'activation-end': momentOf('ends its activation', 'завершает активацию'),
  'round-end': always('a round ends', 'заканчивается раунд'),
  'game-end': always(
    'the game is about to be decided on its score (with no roll and no choice)',
    'подводится итог игры по очкам (без бросков и выбора)',
  ),
} satisfies Record<string, Moment>;
