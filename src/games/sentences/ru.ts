import { russian } from '../../engine/sentences/grammar.ts';
import type { en } from './en.ts';

const { listOf, counted, aside, number } = russian;

const STATUSES: Record<string, string> = { active: 'идёт', finished: 'окончена', sealed: 'опечатана' };
const WITHDRAWN: Record<string, string> = {
  action: 'действие',
  result: 'предложение',
  takeback: 'просьбу',
  call: 'вызов судьи',
};
const REASONS = new Map([
  ['rounds', 'последний раунд окончен'],
  ['elimination', 'уничтожение'],
  ['concession', 'соперник сдался'],
  ['target', 'набран нужный счёт'],
  ['left-table', 'модели ушли со стола'],
  ['time', 'время вышло'],
  ['scored', 'подсчёт по положению на столе'],
]);

const events = (count: number) => counted(count, 'событие', 'события', 'событий');

export const ru: typeof en = {
  side: (side, label) => `${side}${aside(label)}`,
  judge: (label) => `Судья${aside(label)}`,
  server: () => 'Сервер',
  youPlay: (side, label) => `Ваша сторона — ${side}${aside(label)}`,
  youJudge: (label) => `Вы судья${aside(label)}`,
  youWatch: (label) => `Вы зритель${aside(label)}`,

  mustAgree: (sides, matter) =>
    `Нужно согласие ${sides.length > 1 ? 'сторон' : 'стороны'} ${listOf(sides)} или судьи на ${matter}`,
  theDeclaration: () => 'то, что заявлено в этом действии',
  theStatements: (stated) => `то, что заявлено в этом действии: ${listOf(stated)}`,
  moreStatements: (count) => `ещё ${count}`,
  theTakeback: (seq) => `возврат к событию ${seq}`,
  theStart: () => 'начало раунда, пока модели остаются в резерве',
  startDeclined: () => 'Согласия на начало раунда нет, поэтому модели ещё можно выставить',
  theResult: (result) => `результат: ${result}`,
  actionDeclined: () => 'Согласия на заявленное нет, поэтому действие отменено без затрат',
  stalled: () =>
    'Umpire не смог завершить это действие. Броски остаются в силе; судья должен отменить его и поправить стол',

  wins: (side) => `побеждает ${side}`,
  draw: () => 'ничья',
  void: () => 'партия аннулирована',
  result: (outcome, scores, reason) => `${outcome}${scores && `, ${scores}`}${aside(REASONS.get(reason) ?? reason)}`,

  creates: (who) => `${who} создаёт партию`,
  rolls: (who, die, label, faces) => `${who} бросает ${faces.length}d${die} на «${label}»: ${faces.join(', ')}`,
  recordsDice: (who, die, label, faces) =>
    `${who} записывает бросок настоящих ${faces.length}d${die} на «${label}»: ${faces.join(', ')}`,
  addsNonce: (who) => `${who} добавляет к кубикам свою случайную строку`,
  notes: (who, text) => `${who} пишет: «${text}»`,
  callsJudge: (who, text) => `${who} зовёт судью: «${text}»`,
  rules: (who, text) => `${who} выносит решение: «${text}»`,
  corrects: (who, reason) => `${who} поправляет стол: «${reason}»`,
  reverts: (who, seq, reason) => `${who} возвращает стол к событию ${seq}: «${reason}»`,
  cancels: (who, reason) => `${who} отменяет то, что ждало ответа: «${reason}»`,
  cancelsOutdated: (version) => `Незавершённое действие отменено: оно началось по версии правил ${version}`,
  proposes: (who, result) => `${who} предлагает результат: ${result}`,
  agrees: (who) => `${who} соглашается`,
  declinesResult: (who) => `${who} отклоняет результат`,
  settles: (who, result) => `${who} утверждает результат: ${result}`,
  accepts: (who, result) => `${who} принимает результат: ${result}`,
  concedes: (who, outcome) => `${who} сдаётся: ${outcome}`,
  asksTakeback: (who, seq, reason) => `${who} просит вернуться к событию ${seq}${aside(reason)}`,
  takesBack: (who, seq) => `${who} соглашается, и партия возвращается к событию ${seq}`,
  declinesTakeback: (who) => `${who} отклоняет просьбу о возврате хода`,
  withdraws: (who, what, seq) => `${who} отзывает ${WITHDRAWN[what]} из события ${seq}`,
  submitsForce: (side) => `Отряд стороны ${side} подан`,
  showsForces: () => 'Все отряды поданы и раскрыты',
  reverted: (seq) => `Отменено событием ${seq}`,
  seals: (who) => `${who} опечатывает партию и раскрывает её зерно`,

  game: (id, status, seq) => `Партия ${id} ${STATUSES[status]}, в ней ${events(seq)}`,
  resultIs: (result) => `Результат: ${result}`,
  turnOf: (round, side) => `Раунд ${round}: ходит ${side}`,
  beforeRound: (round) => `Раунд ${round} ещё не начался`,
  waitsFor: (sides) => `Ждём: ${listOf(sides)}`,
  waitsForForces: (sides) => `Ждём отряды: ${listOf(sides)}`,
  openCalls: (count) => `Вызовов судьи без ответа: ${count}`,
  scoresAre: (scores) => `Счёт: ${scores}`,
  answerTo: (seq) => `Отправьте ответ с "to": ${seq}`,
  nothingListed: () => 'Ничего нет',
  nextPage: (cursor) => `Чтобы увидеть остальное, добавьте cursor=${cursor}`,
  dieStats: (die, count, mean, expected) =>
    `d${die}: ${counted(count, 'бросок', 'броска', 'бросков')}, среднее ${number(mean)} при ожидаемом ${number(expected)}`,

  valid: () => 'Выгрузка верна',
  invalid: () => 'Выгрузка НЕ верна',
  firstBad: (seq) => `Первое неверное событие: ${seq}`,
  formatHolds: () => 'Это выгрузка формата 1',
  formatBroken: (pointer) => `Это не выгрузка формата 1${aside(pointer)}`,
  unreadable: () => 'Файл слишком повреждён для этой проверки',
  signatureHolds: () => 'Именно этот файл подписан доверенным ключом',
  signatureBroken: () => 'Подпись не подходит к файлу',
  signerUnknown: () => 'Файл подписан ключом, которого нет среди доверенных',
  chainHolds: (count) => `Цепочка хешей цела, в ней ${events(count)}`,
  chainBroken: (seq) => `Событие ${seq} не соответствует своему хешу или месту в цепочке`,
  notSealed: () => 'Зерно остаётся тайной, пока партия не опечатана',
  seedHolds: () => 'Зерно то самое, чей хеш записан в событии 1',
  seedBroken: () => 'Зерно не то, чей хеш записан в событии 1',
  diceHold: (dice) => `Каждый кубик сервера следует из зерна (всего ${dice})`,
  dieBroken: (seq) => `Кубик в событии ${seq} не тот, что даёт зерно`,
  boardHolds: () => 'События восстанавливают стол и результат',
  boardBroken: () => 'События не дают ту партию, что показана в файле',
  patchBroken: (seq) => `Событие ${seq} неприменимо к партии, какой она была до него`,
  rulingsHold: (count) => `Все действия, ответы, поправки и результаты при повторе дают то же самое (всего ${count})`,
  rulingBroken: (seq) => `Для события ${seq} правила дают другое решение`,
  rulingDiffers: (seq, where, recorded, replayed) =>
    `Для события ${seq} правила дают другое решение: в ${where} записано ${recorded}, а выходит ${replayed}`,
  replayRefused: (seq, cause) => `Правила не допускают событие ${seq}${aside(cause)}`,
  unknownRules: (seq) =>
    `В событии ${seq} названы правила, которых нет в этом выпуске. Возможно, они есть в более новом`,
  versionFalls: (seq) => `В событии ${seq} названа более старая версия правил, чем та, до которой дошла партия`,
  clockDiffers: (seq) => `Часы в событии ${seq} не сходятся с записанным временем`,
  timeoutMissed: (seq) => `Время вышло ещё до события ${seq}, но это не записано`,
  timeoutEarly: (seq) => `К событию ${seq} время ещё не вышло`,
  tooLongUntrusted: () => 'Такой длинный файл переигрывается только с доверенной подписью',
};
