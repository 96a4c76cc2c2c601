import { LIMITS } from '../schemas/limits.ts';
import type { RuleText } from './entry.ts';

/** The rules that every game shares. Each ruleset adds its own worked examples. */
const commonRules = {
  measuring: {
    basis: 'house',
    title: { en: 'Measuring', ru: 'Измерения' },
    text: {
      en: 'Measure the shortest gap between two bases, or from a base to a point. Round it to a hundredth of an inch, then compare: the figure in the ruling is the figure that was used. A model exactly X" away is within X".',
      ru: 'Измеряется кратчайший зазор между двумя базами или от базы до точки. Результат округляется до сотой доли дюйма и лишь затем сравнивается: в решении стоит то самое число, по которому оно принято. Модель ровно в X" находится в пределах X".',
    },
  },
  engagement: {
    basis: 'published',
    title: { en: 'Engagement', ru: 'Ближний бой (ангажирование)' },
    text: {
      en: "A model is engaged while its base touches an enemy's.",
      ru: 'Модель ангажирована, пока стоит вплотную к противнику.',
    },
    house: {
      en: 'Every model of another side is an enemy. Bases touch when they are at most 0.05" apart or at most 0.05" into each other, and their distance is then 0. Any deeper and they overlap.',
      ru: 'Противник — любая модель другой стороны. Базы стоят вплотную, если зазор между ними или их наложение не больше 0,05"; дистанция тогда равна 0. Более глубокое наложение недопустимо.',
    },
  },
  sight: {
    basis: 'house',
    title: { en: 'Line of sight', ru: 'Линия видимости' },
    text: {
      en: "Each base offers three points: its center, and its left and right edges as the other model sees them. One clear line out of the nine that join them gives sight. Only terrain marked as blocking sight stops a line. A piece that holds a model's center is clear within 3\" of that model's base, and no farther. A line may graze a piece. Touching models see each other. No attack is made without sight, not even one that an ability grants. A template or an area reaches all under it, seen or not; by option it spares a model that solid pieces, which block sight and are impassable, wholly hide from the center of the blast, the shooter of the spray or the model that the area lies around. A piece with that center inside it spares nobody.",
      ru: 'На каждой базе берутся три точки: центр, левый и правый края со стороны другой модели. Видимость есть, если свободна хотя бы одна из девяти линий между ними. Линию перекрывает только ландшафт, закрывающий обзор. Элемент, в котором стоит центр модели, просматривается на 3" от её базы, но не дальше. Линия может идти по самому краю. Модели вплотную видят друг друга всегда. Без видимости атаковать нельзя, даже если атаку даёт способность. Шаблон или область задевает всех накрытых, видны они или нет; по настройке не задета модель, которую сплошные преграды (непроходимые и закрывающие обзор) целиком скрывают от центра бласта, от стрелка со спреем или от модели, вокруг которой лежит область. Преграда, внутри которой оказался этот центр, никого не закрывает.',
    },
  },
  movement: {
    basis: 'house',
    title: { en: 'Movement', ru: 'Перемещение' },
    text: {
      en: 'A move is as long as the track of the base\'s center, and each inch of it in rough terrain counts as two. Friends can be passed through. Enemies and impassable terrain can be brushed by 0.05" at most. The base stays on the table and ends clear of every other. A model that starts in impassable terrain may leave it, but go no deeper.',
      ru: 'Длина перемещения — это путь центра базы; каждый дюйм по трудной местности идёт за два. Сквозь своих проходить можно. Противников и непроходимую местность разрешено задеть не глубже чем на 0,05". База не покидает стол и не останавливается на другой базе. Модель, начавшая в непроходимой местности, может выйти из неё, но не углубляться.',
    },
  },
  targeting: {
    basis: 'house',
    title: { en: 'Targets', ru: 'Выбор цели' },
    text: {
      en: 'Only a model on the table can act or be a target, and only an enemy can be attacked or charged. When one action reaches several models, they are taken from the nearest outward, and in board order where distances are equal.',
      ru: 'Действовать и быть целью может только модель на столе, а атаковать и нападать можно только на противника. Если действие затрагивает несколько моделей, их разбирают от ближней к дальней, а при равной дистанции — по порядку в списке.',
    },
  },
  deployment: {
    basis: 'house',
    title: { en: 'Deployment', ru: 'Расстановка' },
    text: {
      en: 'Between rounds a model may come out of reserve for free. It must fit on the table without overlapping a base, touching an enemy or standing in impassable terrain. Until then it takes no activation and scores nothing, though its side is not yet wiped out. No round starts while a side with living models has none on the table. A scenario with zones asks more. Before round 1 a side places its models wholly inside its zones, and may place them again until it ends its deployment, which needs all of them but those that an ability lets wait. Round 1 waits for every side to end; later rounds wait for nobody. In an order, the sides roll as for initiative, the winner places last, and what was placed in an earlier turn stays. A model that comes later is placed in its zone too. Only on a board with zones do abilities change where and when a model is placed.',
      ru: 'Между раундами модель можно бесплатно выставить из резерва. Она должна поместиться на столе, не накладываясь на другие базы, не касаясь противника и не стоя в непроходимой местности. В резерве модель не активируется и не приносит очков, хотя её сторона ещё не считается уничтоженной. Раунд не начинается, пока у стороны с живыми моделями нет ни одной на столе. Сценарий с зонами требует большего. До первого раунда сторона ставит модели целиком внутри своих зон и может переставлять их, пока не закончит расстановку; для этого нужно выставить все модели, кроме тех, кому способность позволяет ждать. Первый раунд ждёт, пока закончат все стороны; следующие не ждут никого. Если задан порядок, стороны бросают кубики как на инициативу, победитель расставляется последним, а поставленное в прошлые ходы остаётся на месте. Модель, выходящая позже, тоже ставится в свою зону. Способности меняют место и время выставления только на столе с зонами.',
    },
  },
  objectives: {
    basis: 'house',
    title: { en: 'Objectives', ru: 'Цели сценария' },
    text: {
      en: 'An objective belongs to the side that has more models within its range than any other side, measured from base to point. It scores once as each round ends, after the abilities that act then, or only when the game is scored. One that is carried goes with its carrier, and is dropped where that model dies or leaves the table.',
      ru: 'Цель принадлежит стороне, у которой в её радиусе больше моделей, чем у любой другой; измеряют от базы до точки. Она приносит очки один раз в конце каждого раунда, после срабатывающих тогда способностей, либо только при подведении итога игры. Цель, которую несут, движется вместе с моделью и остаётся там, где та погибла или ушла со стола.',
    },
  },
  'action-points': {
    basis: 'core',
    title: { en: 'Action points', ru: 'Очки действия' },
    text: {
      en: 'A model can act or react only if it can pay the full price in AP.',
      ru: 'Модель может действовать или реагировать, только если ей хватает очков действия на полную стоимость.',
    },
    house: {
      en: 'Nothing is paid for an action that turns out illegal.',
      ru: 'За недопустимое действие очки не списываются.',
    },
  },
  declared: {
    basis: 'house',
    title: { en: 'What the players declare', ru: 'Заявления игроков' },
    text: {
      en: 'The players have the last word over the board. They can state the distance, cover and sight that they found, add modifiers to one attack, and apply effects directly. The ruling records all of it.',
      ru: 'Слово игроков важнее схемы стола. Они могут назвать измеренные дистанцию, укрытие и видимость, добавить модификаторы к одной атаке и применить эффекты напрямую. Всё это записывается в решение.',
    },
  },
  effects: {
    basis: 'house',
    title: { en: 'Effects', ru: 'Эффекты' },
    text: {
      en: "A card's effects are applied in their listed order. They can wound, heal up to the printed health, or change a stat until the model's activation next ends, the round ends or the game does. Each roll lists the changes that touch it. A power or special of the same name, whoever uses it, replaces the changes that it made to that model before, unless the option says that they add up. Different ones add up, and so do declared effects.",
      ru: 'Эффекты карты применяются по порядку. Они ранят, лечат (не выше напечатанного значения) или меняют характеристику до конца ближайшей активации модели, раунда или игры. В каждом броске перечислены изменения, которые на него влияют. Психогеника или особая способность с тем же названием, кто бы её ни применил, заменяет свои прежние изменения на этой модели, если настройка не велит их складывать. Разные складываются, как и заявленные эффекты.',
    },
  },
  abilities: {
    basis: 'house',
    title: { en: 'Abilities', ru: 'Способности' },
    text: {
      en: `An ability does what its definition says. At one moment the model's own counters act first, then its abilities, then those of other models from the nearest outward, and whatever one sets off is done before the next. One ability changes a number once, however many models bring it, unless it stacks. An optional ability is used by default only if it has no cost and no limit. Triggers that set each other off stop at a depth of ${LIMITS.triggerDepth}. An action that is no longer legal once triggers have acted is lost.`,
      ru: `Способность делает то, что сказано в её определении. В один и тот же момент сначала срабатывают жетоны самой модели, затем её способности, затем способности других моделей от ближней к дальней; всё, что вызвала одна, разыгрывается до следующей. Одна способность меняет число один раз, сколько бы моделей её ни имело, если не сказано, что она складывается. Необязательная способность по умолчанию применяется, только если у неё нет ни цены, ни ограничения. Цепочка способностей, вызывающих друг друга, обрывается на глубине ${LIMITS.triggerDepth}. Действие, ставшее недопустимым из-за сработавших способностей, пропадает.`,
    },
  },
  initiative: {
    basis: 'published',
    title: { en: 'Initiative', ru: 'Инициатива' },
    text: {
      en: 'A new round starts only once the last has ended. The models are refreshed, each side rolls one die, and the best roll activates first: the lowest d20 or the highest d10.',
      ru: 'Новый раунд начинается только после окончания предыдущего. Модели обновляются, каждая сторона бросает кубик, и первой ходит сторона с лучшим результатом: меньшим на d20 или большим на d10.',
    },
    house: {
      en: 'Those who share the best roll try again. A winner with nothing to activate passes the turn on.',
      ru: 'Стороны с одинаковым лучшим результатом перебрасывают. Если победителю некого активировать, ход переходит дальше.',
    },
  },
  'turn-order': {
    basis: 'published',
    title: { en: 'Turn order', ru: 'Порядок ходов' },
    text: {
      en: 'The sides alternate, one model at a time. A model becomes active with its first action and stays so until it ends its activation or dies; it may end it having done nothing. A side with no model left to activate is skipped, and when all are done the round is over.',
      ru: 'Стороны по очереди активируют по одной модели. Модель становится активной с первым действием и остаётся ею, пока не завершит активацию или не погибнет; завершить можно и ничего не сделав. Сторона, которой некого активировать, пропускает ход, а когда походили все, раунд окончен.',
    },
  },
  victory: {
    basis: 'published',
    title: { en: 'Victory', ru: 'Победа' },
    text: {
      en: 'A side wins at once when it alone has models left. Otherwise, after the last round, the side whose surviving models cost most wins. A finished game allows no action.',
      ru: 'Сторона побеждает сразу, как только модели остались только у неё. Иначе после последнего раунда побеждает та, чьи уцелевшие модели стоят дороже. В оконченной игре действовать нельзя.',
    },
    house: {
      en: 'A model with no cost is worth 1, and one still in reserve nothing. Where a scenario keeps score, the most points win after the last round, and cost only parts those who are level; a side that ends a round alone in the lead, at or over the target, wins then. Starting a round after the last one scores the game, and so does a scenario that lets models leave for good, once at most one side has any others. Equal totals are a draw, as is the death of every model. A board without models, or with manual scoring, is never ended by the rules.',
      ru: 'Модель без стоимости считается за 1, а оставшаяся в резерве очков не приносит. Если сценарий ведёт счёт, после последнего раунда побеждает набравший больше очков, а стоимость решает лишь при равенстве; сторона, закончившая раунд единственным лидером с победным счётом, побеждает сразу. Попытка начать раунд после последнего подводит итог игры; то же происходит, когда сценарий позволяет моделям уйти насовсем, а другие модели остались не более чем у одной стороны. Равный счёт, как и гибель всех моделей, означает ничью. Игру без моделей или с ручным подсчётом очков правила не завершают.',
    },
  },
  'force-limit': {
    basis: 'published',
    title: { en: 'The limit of a force', ru: 'Лимит отряда' },
    text: {
      en: "The costs of a force's models add up to no more than the limit that the players have agreed on.",
      ru: 'Суммарная стоимость моделей отряда не превышает лимита, о котором договорились игроки.',
    },
    house: {
      en: "A model without a cost counts as 1. On a board whose `forceLimit` is above 0, the first round starts only if each side's force is legal at that limit.",
      ru: 'Стоимость модели, у которой она не указана, равна 1. Если на доске `forceLimit` больше 0, первый раунд начнётся, только когда отряд каждой стороны собран по правилам для этого лимита.',
    },
  },
  unique: {
    basis: 'published',
    title: { en: 'Unique characters', ru: 'Уникальные персонажи' },
    text: {
      en: 'A force holds a unique character at most once.',
      ru: 'Уникальный персонаж входит в отряд не более одного раза.',
    },
    house: {
      en: 'Models with one name, in any letter case, are copies of one card. Opposing forces may hold the same character.',
      ru: 'Модели с одинаковым именем, в любом регистре, считаются копиями одной карты. В отрядах противников один и тот же персонаж допустим.',
    },
  },
} satisfies Record<string, RuleText>;

/** Every game also has a rule `damage` of its own, which the engine cites when it removes a model. */
export type CommonRule = keyof typeof commonRules | 'damage';

/** The common rules with one game's worked examples. */
export function withExamples<R>(examples: Record<keyof typeof commonRules, R>) {
  const ids = Object.keys(commonRules) as (keyof typeof commonRules)[];
  const entries = ids.map((id) => [id, { ...commonRules[id], example: examples[id] }]);
  return Object.fromEntries(entries) as Record<keyof typeof commonRules, RuleText & { example: R }>;
}
