/** The moments that every game has, in the order in which they come. */
import { IN_AN_ATTACK, type Moment } from '../language/vocabulary.ts';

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

const HARM = [...IN_AN_ATTACK, 'cause'] as const;
const ACTION = ['action', 'target'] as const;

export const moments = {
  'game-start': always('the first round is about to start', 'первый раунд вот-вот начнётся'),
  deploys: momentOf('is placed on the table from reserve', 'выставляется на стол из резерва'),
  'round-start': always('a round starts, after AP are restored', 'начинается раунд и очки действия восстановлены'),
  'activation-start': momentOf('begins its activation', 'начинает активацию', { gives: ['activation'] }),
  spends: momentOf('has paid AP', 'потратила очки действия', { gives: ['action', 'amount'] }),
  declares: momentOf('has declared an action', 'объявила действие', { gives: [...ACTION, 'cancel'] }),
  moves: momentOf('has moved', 'переместилась', { gives: ['action', 'path'] }),
  engages: momentOf('comes into contact with an enemy', 'оказывается вплотную к противнику', {
    gives: ['other'],
    needsOther: true,
  }),
  'is-targeted': defendersMoment('is about to be attacked', 'становится целью атаки', 'cancel', 'redirect', 'boost'),
  attacks: attackersMoment('is about to roll an attack', 'собирается бросить атаку', 'cancel', 'boost'),
  rolls: momentOf('has rolled', 'бросила кубики', { gives: [...IN_AN_ATTACK, 'roll', 'reroll'] }),
  misses: attackersMoment('misses', 'промахивается'),
  'is-missed': defendersMoment('is missed by an attack', 'избегает попадания'),
  'would-be-hit': defendersMoment('would be hit', 'должна получить попадание', 'cancel', 'redirect', 'boost'),
  hits: attackersMoment('hits', 'попадает'),
  'is-hit': defendersMoment('is hit', 'получает попадание'),
  'would-lose-health': momentOf('would lose health', 'должна потерять здоровье', {
    gives: [...HARM, 'amount', 'cancel', 'reduce', 'redirect'],
  }),
  'loses-health': momentOf('has lost health', 'потеряла здоровье', {
    gives: [...HARM, 'amount'],
    reachesTheFallen: true,
  }),
  'would-die': momentOf('would be removed for having no health', 'должна погибнуть, оставшись без здоровья', {
    gives: [...HARM, 'amount', 'cancel'],
  }),
  dies: momentOf('has been removed', 'погибла', { gives: HARM, reachesTheFallen: true }),
  kills: attackersMoment('has removed another model', 'уничтожила другую модель', 'cause'),
  wounds: attackersMoment('has cost a model health by an attack', 'ранила модель атакой', 'amount'),
  'is-wounded': {
    ...defendersMoment('has lost health to a hit', 'ранена попаданием', 'amount'),
    reachesTheFallen: true,
  },
  'is-healed': momentOf('has regained health', 'восстановила здоровье', { gives: ['amount'] }),
  'action-end': momentOf('has done an action', 'завершила действие', { gives: ACTION }),
  'activation-end': momentOf('ends its activation', 'завершает активацию'),
  'round-end': always('a round ends', 'заканчивается раунд'),
} satisfies Record<string, Moment>;
