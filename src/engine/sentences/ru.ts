/** Names cannot be declined, so each stands in the nominative or after a noun that takes the case for it. */
import type { en } from './en.ts';
import { russian } from './grammar.ts';

const { aside, counted, inches, listOf, point, signed } = russian;

const LASTS = { activation: 'до конца активации', round: 'до конца раунда', game: 'до конца игры' };

const OUTCOMES = {
  critical: 'критическое попадание',
  hit: 'попадание',
  miss: 'промах',
  pass: 'успех',
  fail: 'провал',
  malfunction: 'неисправность',
};

const roughly = (rough: string[]) => (rough.length > 0 ? ` (трудная местность считается вдвое: ${listOf(rough)})` : '');
export const points = (count: number) => counted(count, 'очко действия', 'очка действия', 'очков действия');

export const ru: typeof en = {
  distance: (from, to, distance) =>
    distance === 0 ? `${from} и ${to} стоят вплотную` : `${from} — ${to}: дистанция ${inches(distance)}`,
  range: (distance) => `дистанция ${inches(distance)}`,
  sight: (hasSight) => (hasSight ? 'линия видимости есть' : 'линии видимости нет'),
  hasSight: (who, cover) => `${who} видит цель, ${cover}`,
  noSight: (who, mark, blockers) =>
    `${who} не видит цель ${mark}: ${blockers.length > 0 ? `на пути ${listOf(blockers)}` : 'так заявили игроки'}`,
  startsInside: (pieces) => `Преграда (${listOf(pieces)}) никого не закрывает: центр области лежит внутри неё`,
  sheltered: (who, pieces) => `Модель ${who} не задета: её закрывает преграда (${listOf(pieces)})`,
  friendsOnTarget: (friends) => `вплотную к цели: ${listOf(friends)}`,

  moves: (who, distance, x, y, rough) => `${who} проходит ${inches(distance)} до точки ${point(x, y)}${roughly(rough)}`,
  movesFreely: (who, ability) => `${who} движется без помех: ${ability}`,
  pushed: (who, distance, wasStopped) =>
    `${who} отлетает на ${inches(distance)}${wasStopped ? ' и упирается в препятствие' : ''}`,
  setsOutFor: (who, x, y) => `${who} направляется к точке ${point(x, y)}`,
  stoppedAt: (who, x, y) => `${who} не доходит до конца пути и остаётся в точке ${point(x, y)}`,
  engages: (who, enemies) => `${who} вступает в ближний бой; вплотную: ${listOf(enemies)}`,
  movesTooFar: (who, needed, allowed, rough) =>
    `${who} может пройти ${inches(allowed)}, а нужно ${inches(needed)}${roughly(rough)}`,
  cutsTerrain: (who, pieces) => `${who} задевает непроходимую местность: ${listOf(pieces)}`,
  cutsEnemies: (who, enemies) => `${who} не может пройти сквозь противника: ${listOf(enemies)}`,
  endsOnBases: (who, others) => `${who} встаёт на чужую базу: ${listOf(others)}`,
  leavesTable: (who) => `${who} выходит за край стола`,
  toPoint: (x, y) => `до точки ${point(x, y)}`,
  intoContact: (target) => `вплотную к модели ${target}`,
  hasPath: (who, where, length, rough) => `${who} может дойти ${where}, длина пути ${inches(length)}${roughly(rough)}`,
  hasNoPath: (who, where) => `${who} не может дойти ${where} за одно перемещение`,
  placed: (who, x, y) => `${who} выставляется в точку ${point(x, y)}`,
  notInReserve: (who) => `${who} уже стоит на столе`,
  placesMidRound: () => 'Модели выставляются только между раундами',
  mayBePlaced: (who) => `Модель ${who} в резерве, и её можно выставить на стол действием "place"`,
  mustDeploy: (side) => `У стороны ${side} нет моделей на столе: выставьте хотя бы одну до начала раунда`,
  placedInContact: (who, enemies) => `${who} оказывается вплотную к противнику: ${listOf(enemies)}`,

  isRemoved: (who) => `Модель ${who} уже убрана со стола`,
  inReserve: (who) => `${who} находится в резерве`,
  notAnEnemy: (who, target) => `${target} — не противник для модели ${who}`,
  lacksAp: (who, cost, ap) => `У модели ${who} ${points(ap)}, а нужно ${cost}`,
  spendsAp: (who, cost, left) => `${who} тратит ${points(cost)}, остаётся ${left}`,
  losesAp: (who, amount, left) => `${who} теряет ${points(amount)}, остаётся ${left}`,
  losesHealth: (who, amount, left) => `${who} теряет ${amount}, остаётся ${left}`,
  regainsHealth: (who, amount, health) => `${who} восстанавливает ${amount}, теперь ${health}`,
  removed: (who) => `${who} убирается со стола`,

  gainsModifier: (who, stat, value, lasts) => `${who} получает ${signed(value)} (${stat}) ${LASTS[lasts]}`,
  lastingModifier: (who, lasts) => `эффект на модели ${who} ${LASTS[lasts]}`,
  modifiersEnd: (who, count) => `${who} теряет ${counted(count, 'модификатор', 'модификатора', 'модификаторов')}`,
  modifiersReplaced: (who, count) =>
    `Один и тот же эффект не складывается: он заменяет ${counted(count, 'модификатор', 'модификатора', 'модификаторов')} на модели ${who}`,
  declaresEffects: (who, reason) => `Игроки заявляют эффект на модель ${who}${aside(reason)}`,
  declared: (stated) => `Игроки заявляют: ${listOf(stated)}`,
  declaredModifier: (reason) => `заявлено${reason && `: ${reason}`}`,
  statChange: (stat, value, reason) => `${stat} ${signed(value)}${aside(reason)}`,
  statOf: (stat, owner) => `${stat} (${owner})`,

  roundStarts: (round) => `Раунд ${round} начинается`,
  playResumes: () => 'Игра продолжается с исправленного стола',
  roundEnds: (round) => `Раунд ${round} окончен`,
  roundUnderWay: (round) => `Раунд ${round} ещё не окончен`,
  mustRollInitiative: (side, die) => `${side} бросает d${die} на инициативу`,
  rollsInitiative: (side, face, total) =>
    `${side} выбрасывает ${face} на инициативу${total === face ? '' : `, итого ${total}`}`,
  initiativeTied: (sides) => `${listOf(sides)} перебрасывают из-за равенства`,
  winsInitiative: (side) => `${side} получает инициативу`,
  sideToAct: (side) => `${side} активирует следующую модель`,
  activates: (who) => `${who} активируется`,
  endsActivation: (who) => `${who} завершает активацию`,
  betweenRounds: () => 'Между раундами модели не действуют: начните следующий раунд',
  anotherIsActive: (who) => `Активация модели ${who} ещё не завершена`,
  otherSidesTurn: (side) => `Сейчас ходит сторона ${side}`,
  alreadyActivated: (who) => `Модель ${who} уже активировалась в этом раунде`,
  linkedGoFirst: (linked) => `Следующей активируется модель из связки: ${listOf(linked)}`,
  wins: (side, reason) =>
    `${side} побеждает: ${reason === 'elimination' ? 'у других сторон не осталось моделей' : 'после последнего раунда у этой стороны больше очков'}`,
  draw: (reason) =>
    reason === 'elimination' ? 'Ничья: в живых никого не осталось' : 'Ничья: после последнего раунда счёт равный',
  score: (side, points) => `${side} — ${russian.number(points)}`,
  withScores: (verdict, scores) => `${verdict} (${scores.join('; ')})`,
  gameIsScored: (round) => `Раунд ${round} был последним, и подводится итог игры`,
  gameIsOver: () => 'Игра окончена',

  crossesItself: (piece) => `Контур элемента ${piece} пересекает или задевает сам себя: проверьте порядок точек`,
  overhangsTable: (piece, overhang) => `Элемент ${piece} выходит за край стола на ${inches(overhang)}`,
  standsInImpassable: (who, pieces) => `${who} стоит в непроходимой местности: ${listOf(pieces)}`,
  healthAboveMost: (who, health, most) => `У модели ${who} ${health} при максимуме ${most}`,
  apAboveMost: (who, ap, most) => `У модели ${who} ${points(ap)} при максимуме ${most}`,

  notAnOption: (choice, options) => `Допустимые ответы на ${choice}: ${options.join(', ')}`,
  notWithin: (choice, radius, x, y) =>
    `Ответом на ${choice} должна быть точка не дальше ${inches(radius)} от ${point(x, y)}`,

  anAction: () => 'Действие',
  outcome: (outcome) => OUTCOMES[outcome],
  hitsOf: (hits, rolls) =>
    `${counted(hits, 'попадание', 'попадания', 'попаданий')} за ${counted(rolls, 'бросок', 'броска', 'бросков')}`,
  withOutcome: (headline, outcome) => `${headline}: ${outcome}`,
  alsoAttacks: (who, targets) => `${who} атакует ${targets.length > 1 ? 'цели' : 'цель'} ${listOf(targets)}`,
  harmed: (who, amount, isRemoved) => `${who} теряет ${amount}${isRemoved ? ' и убирается со стола' : ''}`,
  andMore: (count) => `и ещё ${counted(count, 'изменение', 'изменения', 'изменений')}`,
  clauses: (clauses) => clauses.join('; '),
  noHarm: () => 'Повреждений нет',
  illegal: (faults) =>
    faults === 1 ? 'Так нельзя' : `Так нельзя: ${counted(faults, 'нарушение', 'нарушения', 'нарушений')}`,
  legal: (headline, ap) => `Можно, за ${points(ap)}: ${headline}`,
};
