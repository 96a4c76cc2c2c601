/** Names cannot be declined, so each stands in the nominative or after a noun that takes the case for it. */
import { russian } from '../../../engine/sentences/grammar.ts';
import type { en } from './en.ts';
import { termIn } from './terms.ts';

const { counted, inches, listOf, point, signed } = russian;

const REACTIONS = { none: 'Не реагировать', dodge: 'Уклонение', counterattack: 'Контратака' };
const DEEDS = {
  action: 'действовать',
  reaction: 'уклоняться и контратаковать',
  special: 'применять особые способности',
};

const onFace = (face: number) => (face <= 1 ? 'при любом значении' : face === 10 ? 'на 10' : `на ${face} и более`);
const rolled = (faces: number[]) =>
  faces.length > 1 ? `${Math.max(...faces)} (лучшее из ${listOf(faces)})` : faces.join();
const points = (count: number) => counted(count, 'очко', 'очка', 'очков');

export const ru: typeof en = {
  term: termIn('ru'),
  life: (amount) => `${points(amount)} жизни`,
  dice: (count) => (count === 1 ? 'd10' : `лучший из ${count} d10`),

  attacks: (who, target) => `${who} атакует цель ${target}`,
  outOfReach: (who, target, distance, range) =>
    `До цели ${target} ${inches(distance)}, а ${who} достаёт ${range > 0 ? `на ${inches(range)}` : 'только вплотную'}`,
  shootsEngaged: (who, enemies) =>
    `${who} ведёт ближний бой и не может атаковать дистанционно; вплотную: ${listOf(enemies)}`,
  mustHit: (who, target, face, dice, bonus, defense) =>
    `${who} попадает по цели ${target} ${onFace(face)}: ${dice} ${signed(bonus)} против Защиты ${defense}`,
  mustBeatDodge: (who, target, critical, dice, bonus, defense) =>
    `${who} бросает ${dice} ${signed(bonus)} против Защиты ${defense} и Уклонения цели ${target}; ${onFace(critical)} попадает всегда`,
  rollsAttack: (who, target, faces, total, defense, outcome) =>
    `${who} выбрасывает ${rolled(faces)} на атаку по цели ${target}, итого ${total} против ${defense}: ${outcome}`,
  facesArea: (who, total, defense, outcome) => `${who} встречает ту же атаку, ${total} против ${defense}: ${outcome}`,
  critical: (face) => `Выпавшее значение ${face} попадает при любой Защите и отнимает не меньше 1 очка жизни`,
  margin: () => 'итог атаки минус итог защиты',
  leastMargin: () => 'при критическом попадании разница не меньше 0',
  leastArmor: () => 'Доспех не бывает меньше 0',
  leastLoss: (least) => `потеря не меньше ${least}`,

  askReaction: (who, attacker) => `Атакует ${attacker}. Как реагирует ${who}?`,
  askDodge: (who, total) => `Уклоняется ли ${who} от атаки по площади с итогом ${total}?`,
  reaction: (kind) => REACTIONS[kind],
  reacts: (who, kind) => `${who} объявляет ${kind === 'dodge' ? 'Уклонение' : 'Контратаку'}`,
  mustDodge: (who, dice, defense, total) =>
    `${who} уклоняется: прибавляет ${dice} к Защите ${defense} против атаки с итогом ${total}`,
  cannotCounter: (who, manner) =>
    `${who} не может ответить Контратакой на ${manner === 'shot' ? 'дистанционную атаку' : 'атаку по площади, нацеленную в другого'}`,
  freeCounterChain: (who) => `${who} не может ответить на Контратаку бесплатной Контратакой`,
  losesCounterattack: (who) => `${who} не бьёт в ответ: без учёта Доспеха атака нанесла вред`,
  askStrike: (who, target) => `Бьёт ли ${who} в ответ по цели ${target}?`,
  strikeBack: (penalty) => `Атаковать со штрафом ${signed(penalty)}`,
  decline: () => 'Не атаковать',
  strikesBack: (who, target, does) => `${who} ${does ? 'бьёт' : 'не бьёт'} в ответ по цели ${target}`,

  goes: (who, kind, x, y) => `${who} ${kind === 'walk' ? 'идёт' : 'бежит'} в точку ${point(x, y)}`,
  runBends: (who) => `${who} может бежать только по прямой`,
  hasMoved: (who, moves) => `Модель ${who} уже двигалась в этом раунде: ${listOf(moves)}`,
  charges: (who, target) => `${who} нападает на цель ${target}`,
  alreadyTouches: (who, target) => `${who} уже стоит вплотную к цели ${target} и не может на неё напасть`,
  endsShort: (who, target) => `${who} заканчивает Нападение не вплотную к цели ${target}`,

  usualFace: (test) => `обычный порог (${test})`,
  mustPass: (who, test, face, dice) =>
    `${who} бросает ${dice} (${test}): ${face > 10 ? `нужно ${face}, успех невозможен` : `успех ${onFace(face)}`}`,
  tests: (who, test, faces, needed, passes) =>
    `${who} выбрасывает ${rolled(faces)} (${test}), нужно ${needed}: ${passes ? 'успех' : 'провал'}`,
  triesToEscape: (who) => `${who} пытается уйти из боя`,
  mustEscape: (who, enemies) => `${who} не может двигаться, пока не уйдёт из боя; вплотную: ${listOf(enemies)}`,
  notEngaged: (who) => `${who} не ведёт ближний бой: уходить не из чего`,
  isFree: (who) => `${who} может свободно двигаться в этом раунде`,
  seeks: (who) => `${who} ведёт Поиск`,
  hasSought: (who) => `Модель ${who} уже вела Поиск в этом раунде`,
  findsNobody: (who, zone) => `${who} никого не обнаруживает в пределах ${inches(zone)}`,
  beyondZone: (target, distance) =>
    `Никакой бросок не поможет: ${target} находится в ${inches(distance)}, вне зоны контроля`,
  isHidden: (who) => `Модель ${who} скрыта, и противник не может выбрать её целью`,
  hides: (who) => `${who} скрывается`,
  isRevealed: (who) => `${who} больше не скрывается`,

  special: (special) => special,
  withSpecial: (action, special) => `${action} («${special}»)`,
  usesSpecial: (who, special, targets) =>
    `${who} применяет способность «${special}»${targets.length > 0 ? ` на цель ${listOf(targets)}` : ''}`,
  wrongKind: (special, kind) => `Способность «${special}» относится к виду ${kind} и здесь не подходит`,
  meleeOnly: (special) => `Способность «${special}» действует только в ближнем бою`,
  limitReached: (who, special, limit) =>
    `Модель ${who} уже применяла способность «${special}» ${limit === 'round' ? 'в этом раунде' : 'в этой игре'}`,
  mustBeHidden: (who, special) => `${who} может применить способность «${special}», только пока скрывается`,
  areaCovers: (center, radius, covered) =>
    `В пределах ${inches(radius)} от модели ${center} ${covered.length > 0 ? `под действие попадают: ${listOf(covered)}` : 'никого не задевает'}`,
  needsUpkeep: (special, ap) =>
    `Способность «${special}» действует, пока в начале каждого раунда за неё платят ${points(ap)} действия`,
  lastsWhilePaid: (ability, ap) => `«${ability}» действует, пока в начале каждого раунда платится ${points(ap)}`,
  whetherToKeepUp: (who, ability) => `Поддерживает ли ${who} «${ability}»?`,
  paysUpkeep: (who, ability) => `${who} поддерживает «${ability}»`,
  letsEnd: (who, ability) => `${who} не поддерживает «${ability}», и эффекты прекращаются`,
  needsContact: (ability) => `«${ability}» — ближняя атака, нужно стоять вплотную`,
  criticalBy: (face, ability) =>
    `Благодаря «${ability}» ${face} попадает при любой Защите и отнимает не меньше одного очка жизни`,
  askUpkeep: (who, special) => `Поддерживает ли ${who} способность «${special}»?`,
  keepUp: () => 'Заплатить за поддержание',
  letEnd: () => 'Прекратить',
  keepsUp: (who, special) => `${who} поддерживает способность «${special}»`,
  specialEnds: (who, special) => `${who} не поддерживает способность «${special}», и её эффекты прекращаются`,

  hasState: (who, state, level) => `${who}: состояние «${state}», уровень ${level}`,
  stateEnds: (who, state) => `${who} выходит из состояния «${state}»`,
  wardsOff: (who, state) => `${who} имеет иммунитет к состоянию «${state}»`,
  isForbidden: (who, deed, cause) => `${who} не может ${DEEDS[deed]}: ${cause}`,
  mustRollDoom: (who, face) => `${who} бросает d10 на Рок и на ${face} и более убирается со стола`,
  rollsDoom: (who, face, fatal) => `${who} выбрасывает ${face} на Рок; гибель на ${fatal} и более`,
  recovers: (who, ap, most) => `${who} восстанавливает очки действия: теперь ${ap} из ${most}`,
  hasGnosis: (side, count) => `${side} имеет ${points(count)} Гнозиса`,
  askGnosis: (who, roll, count) => `Тратит ли ${who} Гнозис на бросок (${roll}), имея в запасе ${points(count)}?`,
  keepGnosis: () => 'Не тратить',
  addDie: () => 'Потратить очко и добавить кубик',
  spendsGnosis: (who, left) => `${who} тратит очко Гнозиса, остаётся ${left}`,
};
