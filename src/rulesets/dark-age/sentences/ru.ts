/** Names cannot be declined, so each stands in the nominative or after a noun that takes the case for it. */
import { russian } from '../../../engine/sentences/grammar.ts';
import { ru as common, points } from '../../../engine/sentences/ru.ts';
import type { en } from './en.ts';

const { aside, counted, inches, listOf, number, point } = russian;

function atMost(targetNumber: number): string {
  if (targetNumber > 19) return `не больше 19 (целевое число ${targetNumber})`;
  return targetNumber < 1 ? `ровно 1 (целевое число ${targetNumber})` : `не больше ${number(targetNumber)}`;
}

const dice = (count: number) => counted(count, 'кубик', 'кубика', 'кубиков');

export const ru: typeof en = {
  term: (stat) => stat.toUpperCase(),
  health: (amount) => counted(amount, 'очко здоровья', 'очка здоровья', 'очков здоровья'),
  model: (who) => who,
  weapons: (weapons) => listOf(weapons),

  mustRoll: (who, aim, targetNumber, mal) =>
    `${who} бросает d20 ${aim}: нужно ${atMost(targetNumber)}${mal > 0 && mal <= 20 ? `; ${mal} и больше — неисправность` : ''}`,
  rolls: (who, faces, aim, targetNumber, outcome) =>
    `${who} выбрасывает ${faces.join(', ')} ${aim}, нужно ${atMost(targetNumber)}: ${common.outcome(outcome)}`,
  naturalFace: (face) => `${face} — всегда ${face === 1 ? 'успех' : 'провал'}`,
  toHit: (mark, weapon) => `на попадание (${weapon}; цель — ${mark})`,
  toSave: (count) => (count > 1 ? `на спасбросок (${dice(count)})` : 'на спасбросок'),
  toRally: () => 'на сброс Паники',
  toResist: (cause) => `на тест против эффекта (${cause})`,
  toUse: (power) => `на Аугментацию (${power})`,
  toBeRidOf: (counter) => `на сброс жетона «${counter}»`,
  forAbility: (ability) => `на способность «${ability}»`,

  pointDefense: () => 'DF точки',
  coverIsIdle: (cover, attack) =>
    `${cover} не действует ${attack === 'melee' ? 'в рукопашной' : 'против спрея и струи'}`,
  aiming: () => 'прицеливание',
  charging: () => 'нападение',
  focusing: () => 'концентрация',
  isPanicked: (who) => `${who} в панике`,
  sweptBefore: (count) => `${count + 1}-я цель арочной атаки`,
  powerFloor: () => 'PW не опускается ниже 0',
  powerOfHit: () => 'PW попадания',
  testOf: (weapon) => `модификатор теста (${weapon})`,
  sizeDifference: (larger) =>
    `атакующий ${larger > 0 ? 'крупнее' : 'мельче'} на ${counted(Math.abs(larger), 'размер', 'размера', 'размеров')}`,
  failedSave: () => 'проваленный спасбросок',
  furtherFailedDice: (count) =>
    `ещё ${counted(count, 'проваленный кубик', 'проваленных кубика', 'проваленных кубиков')}`,
  savedOnTwenty: () => '20 на спасброске',

  attacks: (who, mark, weapons, aimed) =>
    `${who} ${aimed ? 'прицеливается и ' : ''}атакует цель ${mark}${aside(listOf(weapons))}`,
  whichWeapon: (who) => `Каким оружием атакует ${who}?`,
  attacksWithGroup: (who, weapons) => `${who} атакует всей группой оружия: ${listOf(weapons)}`,
  skipsWeapon: (weapon, why) => `Оружие ${weapon} пропускается. ${why}`,
  usesMode: (who, mode) => `${who} выбирает режим ${mode}`,
  notRolled: (why) => `Атака пропадает. ${why}`,
  allowsNoSave: (who) => `При критическом попадании ${who} не делает спасбросок`,
  everyDieMustPass: (count) => `В спасброске ${dice(count)}, и успешным должен быть каждый`,
  hitByOwnWeapon: (who, weapon) => `Неисправность: ${who} получает попадание собственным оружием (${weapon})`,
  automaticHit: (who, pw) => `${who} получает автоматическое попадание с PW ${pw}`,
  sweepStops: (next) => `Арочная атака не доходит до модели ${next}: сила оружия упала до нуля`,
  hasNoWeapon: (who, melee) => `У модели ${who} нет подходящего ${melee ? 'рукопашного ' : ''}оружия`,
  needsMode: (weapon, modes) => `Для оружия ${weapon} нужно выбрать режим: ${modes.join(', ')}`,
  needsAModel: (weapon) => `${weapon} — не стрелковый бласт, целиться в точку нельзя`,
  rateOfFireSpent: (weapon, rf) =>
    `Оружие ${weapon} исчерпало скорострельность: ${counted(rf, 'действие', 'действия', 'действий')} за раунд`,
  notInContact: (mark, distance, weapon) => `До цели ${mark} — ${inches(distance)}, а ${weapon} бьёт только вплотную`,
  outOfRange: (mark, distance, means, limit) =>
    `До цели ${mark} — ${inches(distance)}, а ${means} достаёт на ${inches(limit)}`,
  shootsEngaged: (who, enemies) => `Модель ${who} ангажирована (${listOf(enemies)}) и не может стрелять`,
  aimsInMelee: () => 'В рукопашной атаке прицеливаться нельзя',

  movesTo: (who, x, y) => `${who} перемещается в точку ${point(x, y)}`,
  breaksAway: (who, ap) =>
    `Модель ${who} ангажирована, поэтому в стоимость входит доплата за выход из боя: ${points(ap)}`,
  charges: (who, target, weapons) => `${who} нападает на цель ${target}${aside(listOf(weapons))}`,
  chargesFromAfar: (who) => `${who} не доходит вплотную и потому атакует только раз`,
  whomToCharge: (who) => `На кого нападает ${who}?`,
  chargesWithRanged: (weapon) => `${weapon} — стрелковое оружие, а при нападении бьют только рукопашным`,
  stopsShort: (who, target, gap, reach) =>
    `${who} остановится в ${inches(gap)} от цели ${target}, а нужно ${reach > 0 ? `не дальше ${inches(reach)}` : 'вплотную'}`,
  alreadyTouches: (who, target) => `${who} уже стоит вплотную к цели ${target} и не может на неё напасть`,
  alreadyCharged: (who, target) => `Модель ${who} с длинным оружием уже нападала на цель ${target} в этом раунде`,

  covers: (models) => `накрывает: ${listOf(models)}`,
  coversNobody: () => 'никого не накрывает',
  blastLands: (radius, x, y, covers) => `Бласт радиусом ${inches(radius)} ложится в точку ${point(x, y)} и ${covers}`,
  whereIsBlast: (side, base) => `В какую точку на базе модели ${base} сторона ${side} ставит центр шаблона?`,
  blastMisfires: (who) => `Бласт взрывается на модели ${who}`,
  mustRollScatter: (who, limit) =>
    `${who} бросает d20: шаблон сместится на половину результата, но не дальше ${inches(limit)}`,
  rollsScatter: (who, face, distance, isCapped) =>
    `${who} выбрасывает ${face} на смещение: шаблон уходит на ${inches(distance)} (половина ${isCapped ? 'дистанции выстрела — это предел' : 'результата'})`,
  mustRollDirection: (who) => `${who} бросает d360 на направление`,
  rollsDirection: (who, degrees) => `${who} выбрасывает направление ${degrees}°, считая от оси +x к оси +y`,
  templateSize: (length, near, far) =>
    `Шаблон длиной ${inches(length)} расширяется от ${inches(near)} до ${inches(far)}`,
  sprayLies: (shape, degrees, covers) =>
    `${shape === 'spray' ? 'Спрей' : 'Струя'} ложится в направлении ${number(degrees)}° и ${covers}`,
  scattersUpTo: (limit) =>
    `Шаблон смещается на половину d20 в дюймах, но не дальше ${inches(limit)}; направление задаёт угол кубика или d360`,
  scattersAsDiePoints: (distance) => `Шаблон смещается на ${inches(distance)} туда, куда указывает угол кубика`,
  scattersBy: (distance, degrees) => `Шаблон смещается на ${inches(distance)} в направлении ${degrees}°`,

  gainsMorale: (who, morale) =>
    morale === 'panic' ? `${who} получает жетон Паники` : `${who} меняет жетон Паники на жетон Уверенности`,
  losesResolve: (who) => `${who} теряет жетон Уверенности`,
  cannotPanic: (who) => `${who} не может получить жетон Паники`,
  alreadyPanicked: (who) => `${who} уже в панике`,
  rallies: (who, friend) => `${who} пытается снять Панику с модели ${friend}`,
  ralliesItself: (who) => `${who} пытается сбросить Панику`,
  notAFriend: (who, target) => `${target} — не союзник для модели ${who}`,
  hasNoPanic: (who) => `У модели ${who} нет жетона Паники`,
  tooFarToRally: (target, distance, limit) =>
    `До модели ${target} — ${inches(distance)}, а снять Панику можно в пределах ${inches(limit)}`,
  augments: (who, power, target, focused) =>
    `${who} ${focused ? 'концентрируется и ' : ''}применяет Аугментацию (${power}) ${who === target ? 'к себе' : `к модели ${target}`}`,
  ownUserOnly: (power) => `${power} действует только на своего владельца`,

  abilityActs: (ability, who) => `Способность «${ability}» действует на модель ${who}`,
  gainsCounter: (who, counter, count) => `${who} получает жетон «${counter}»${count > 1 ? `, всего ${count}` : ''}`,
  losesCounter: (who, counter, left) => `${who} теряет жетон «${counter}»${left > 0 ? `, остаётся ${left}` : ''}`,
  lacksCounter: (who, counter) => `У модели ${who} нет жетона «${counter}»`,
  isImmune: (who, counter) => `${who} никогда не получает жетон «${counter}»`,
  isBarred: (who, counter) => `${who} не может этого сделать из-за жетона «${counter}»`,
  criticalBy: (face, ability) => `Попадание с результатом не выше ${face} — критическое: ${ability}`,
  hitAgain: (who, weapon) => `${who} получает автоматическое попадание: ${weapon}`,
  criticalUpTo: (face) => `Попадание с результатом не больше ${face} — критическое`,
  shootsInContact: (who, target) => `${who} может стрелять по цели ${target}, стоя вплотную`,
  whomToPierce: (who) => `Кого ${who} атакует Пробиванием?`,
  decline: () => 'никого',
  piercesThrough: (who, next) => `${who} пробивает цель насквозь и атакует модель ${next}`,
  cannotParry: (who) => `${who} не может парировать это попадание`,
  hitDiscarded: (who) => `${who} парирует, и попадание отменяется`,
  staysStanding: (who) => `${who} остаётся на столе без очков здоровья`,
  stands: (who) => `${who} встаёт`,
  standsFree: (who) => `${who} встаёт бесплатно`,
  extinguishes: (who) => `${who} пытается сбить пламя`,
  disentangles: (who) => `${who} выпутывается`,
  holds: (who) => `${who} выжидает`,
  holdsEngaged: (who, enemies) => `Модель ${who} ангажирована (${listOf(enemies)}) и не может выжидать`,
  holdsEarly: (who, cost, ap) => `У модели ${who} ещё ${points(ap)}, а выжидать можно только на последние ${cost}`,
  reactOnHold: (who, enemy) => `${enemy} входит в зону досягаемости. ${who} атакует?`,
  keepsHolding: () => 'выжидать дальше',
  linksSquad: (who, squad, most) =>
    `${who} ведёт связку (${listOf(squad)}); следом можно активировать ещё ${counted(most, 'модель', 'модели', 'моделей')} из неё`,
};
