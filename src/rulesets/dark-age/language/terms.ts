/** Dark Age's own moments, numbers, deeds and waivers. */
import { IN_AN_ATTACK, type Moment } from '../../../engine/abilities/language/vocabulary.ts';
import { always, attackersMoment, momentOf, withNouns } from '../../../engine/abilities/vocabulary/moments.ts';
import {
  attackersTerm,
  defendersTerm,
  ON_A_HIT,
  term,
  WHEN_DECLARED,
} from '../../../engine/abilities/vocabulary/terms.ts';

export const moments = {
  'opens-attack': {
    ...attackersMoment(
      'has taken up a weapon, ahead of its first roll',
      'взялась за оружие, до первого броска',
      'boost',
    ),
    before: 'roll',
  } satisfies Moment,
  'rolls-done': {
    ...attackersMoment(
      'has made all the rolls of a group, and has hit, ahead of any save',
      'сделала все броски группы и попала, до всех спасбросков',
      'boost',
    ),
    before: 'hit',
  } satisfies Moment,
  'fails-save': momentOf('has failed a save against an attack', 'провалила спасбросок против атаки', {
    gives: [...IN_AN_ATTACK, 'cancel'],
    calls: { cancel: { en: 'the attack is discarded', ru: 'атака сбрасывается' } },
  }),
  'passes-test': momentOf("has passed an ability's test", 'прошла тест способности', { gives: IN_AN_ATTACK }),
  lingering: always('the lingering effects of a round begin', 'начинаются длительные эффекты раунда'),
  malfunctions: withNouns(attackersMoment('has rolled a malfunction', 'выбросила неисправность', 'cancel'), {
    cancel: { en: 'the malfunction is undone', ru: 'неисправность отменяется' },
  }),
  backfires: attackersMoment('suffers a malfunction', 'страдает от неисправности'),
  'beats-armor': attackersMoment(
    'has made its target fail a save, or scored a critical hit',
    'пробила броню цели или нанесла критическое попадание',
  ),
  'after-save': attackersMoment('has hit (after the save)', 'попала (после спасброска)'),
  augments: momentOf('has passed the roll for a power', 'успешно применила психогенику', { gives: ['target'] }),
};

export const numbers = {
  as: attackersTerm('AS', 'AS'),
  pw: attackersTerm('PW', 'PW', ON_A_HIT),
  df: defendersTerm('DF', 'DF'),
  ar: defendersTerm('AR', 'AR', ON_A_HIT),
  mv: term('MV', 'MV', { gives: ['action'], isLength: true }),
  ps: term('PS', 'PS', { shieldedBy: 'enemy-ps' }),
  ap: term('AP at the start of a round', 'очки действия в начале раунда'),
  rn: attackersTerm('RN', 'RN', { isLength: true, ...WHEN_DECLARED }),
  availability: term('availability', 'доступность'),
  rf: attackersTerm('RF', 'RF', WHEN_DECLARED),
  area: attackersTerm(
    'area (the radius of a template, laid wholly in range, whose every enemy is rolled at)',
    'область (радиус шаблона, который кладут целиком в пределах дальности и под которым бросают по каждому противнику)',
    { isLength: true, ...WHEN_DECLARED },
  ),
  cover: defendersTerm('cover (0 none, 1 light, 2 heavy)', 'укрытие (0 — нет, 1 — лёгкое, 2 — серьёзное)'),
  meleePenalty: attackersTerm('penalty for shooting into melee', 'штраф за стрельбу в рукопашную'),
  mal: attackersTerm('MAL', 'MAL'),
  spareSaves: defendersTerm(
    'number of extra dice in a save, for each of which the highest is dropped',
    'число лишних кубиков спасброска, за каждый из которых отбрасывается наибольший',
    ON_A_HIT,
  ),
  overload: defendersTerm(
    'lowest face that fails a save and costs 1 more health',
    'наименьшее значение, при котором спасбросок провален и теряется ещё 1 здоровья',
    ON_A_HIT,
  ),
  linkRange: term('range for a squadlink', 'дальность связки', { isLength: true }),
  tn: term('TN', 'TN', { gives: ['action', 'target'] }),
  attacks: attackersTerm('number of attack rolls', 'число бросков атаки', WHEN_DECLARED),
  multiplier: attackersTerm('multiplier', 'множитель', ON_A_HIT),
  critical: attackersTerm('highest critical face', 'наибольшее критическое значение'),
  wound: attackersTerm('damage per wound', 'урон от одной раны', ON_A_HIT),
};

export const STATS = ['as', 'pw', 'df', 'ar', 'mv', 'ps', 'ap'] as const;

export const TESTED = ['ps', 'as', 'df', 'ar', 'mv', 'ap', 'hp'] as const;

export const deeds = {
  wield: term('use this weapon', 'применять это оружие', { gives: IN_AN_ATTACK, byAttacker: true, ...WHEN_DECLARED }),
  link: term('join a squad by its keyword', 'входить в связку по ключевому слову'),
  'gang-up': term("count toward a friend's gang-up", 'давать союзнику Поддержку'),
  split: attackersTerm("share a weapon's rolls among targets", 'делить броски оружия между целями', WHEN_DECLARED),
  'lose-panic': term('be rid of Panic', 'избавиться от Паники'),
  aim: term('aim', 'прицеливаться', { gives: IN_AN_ATTACK, byAttacker: true, ...WHEN_DECLARED }),
};

export const waivers = {
  'to-hit': attackersTerm(
    'the roll to hit (only a malfunction stops the hit)',
    'бросок на попадание (помешать может только неисправность)',
  ),
  malfunction: attackersTerm("its weapon's MAL", 'MAL своего оружия'),
  'save-on-twenty': term('the extra wound of a 20 on its save', 'лишнюю рану за 20 на спасброске'),
  'enemy-ps': term("enemies' changes to its PS", 'изменения своего PS, вызванные противником'),
  'break-away': term('the cost of breaking away', 'цену выхода из боя', { gives: ['action'] }),
  'charge-bonus': attackersTerm('its bonus for charging', 'свой бонус за нападение', ON_A_HIT),
  'gang-up': attackersTerm('its gang-up bonus', 'свой бонус Поддержки', ON_A_HIT),
};

export const playedAs = {
  attack: { gives: ['target'], says: { en: 'an attack', ru: 'атака' } },
  charge: { gives: ['target'], says: { en: 'a charge', ru: 'нападение' } },
  move: { says: { en: 'a move', ru: 'перемещение' } },
  augment: { gives: ['target'], says: { en: 'a power', ru: 'психогеника' } },
  stand: { says: { en: 'the action `stand`', ru: 'действие `stand`' } },
  extinguish: { says: { en: 'the action `extinguish`', ru: 'действие `extinguish`' } },
  disentangle: { says: { en: 'the action `disentangle`', ru: 'действие `disentangle`' } },
} as const;

export interface OwnWords {
  moment: keyof typeof moments;
  number: keyof typeof numbers;
  deed: keyof typeof deeds;
  waiver: keyof typeof waivers;
}
