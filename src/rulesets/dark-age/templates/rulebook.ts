import { attack, type Entries, flamer, guard, model, mortar, raider, scene, shot } from '../rulebook/scenes.ts';

export const templateRules = {
  blast: {
    basis: 'core',
    title: { en: 'Blast', ru: 'Бласт' },
    text: {
      en: "A blast is shot at an enemy or at a point, with a normal roll to hit. Hitting a model lets the attacker put the center anywhere on its base. A miss scatters, as does any shot at a point. A malfunction lets the opponent put the center anywhere on the shooter's base. Everyone under the circle, friend or foe, is hit once.",
      ru: 'Бластом стреляют по противнику или по точке, с обычным броском на попадание. Попав в модель, атакующий ставит центр в любое место её базы. При промахе и при любом выстреле по точке шаблон смещается. При неисправности противник ставит центр в любое место базы стрелка. Все под шаблоном, свои и чужие, получают по одному попаданию.',
    },
    house: {
      en: 'A point has DF 0. A base that the template merely touches is under it. The hits of a malfunction have no bonuses.',
      ru: 'DF точки равна 0. База, которой шаблон только касается, считается накрытой. У попаданий от неисправности нет бонусов.',
    },
    example: scene([guard({ weapons: [mortar] }), raider(10), model('thug', 'blue', 21, 12)], attack, [5, 9, 10]),
  },
  scatter: {
    basis: 'core',
    title: { en: 'Scatter', ru: 'Смещение шаблона' },
    text: {
      en: 'Halve a d20 for the inches that the blast drifts, up to half the length of the shot. At the table the point of the die gives the direction; Umpire takes it as a d360, in degrees.',
      ru: 'Шаблон смещается на половину результата d20 в дюймах, но не дальше половины дистанции выстрела. За столом направление показывает угол кубика; Umpire принимает его как d360, в градусах.',
    },
    house: {
      en: "It drifts from the target's center or the chosen point, by the exact half, and can land off the table.",
      ru: 'Смещение отсчитывается от центра цели или выбранной точки, без округления; шаблон может уйти за край стола.',
    },
    example: shot(mortar, 10, [15, 7, 90]),
  },
  spray: {
    basis: 'core',
    title: { en: 'Spray and stream', ru: 'Спрей и струя' },
    text: {
      en: "Lay the template from the shooter's base toward the target's center. Roll against the target, then against each other model under it, with that model's DF. Range and cover do not matter, but friends in contact with each model do. Only the first roll can be aimed or malfunction.",
      ru: 'Шаблон кладут от базы стрелка в сторону центра цели. Бросок делается против цели, затем против каждой другой накрытой модели, с её собственной DF. Дальность и укрытия не учитываются, а союзники вплотную к каждой модели — учитываются. Прицеливание и неисправность относятся только к первому броску.',
    },
    example: scene([guard({ weapons: [flamer] }), raider(5), model('thug', 'blue', 13, 10.5)], attack, [13, 9, 11]),
  },
  'template-size': {
    basis: 'house',
    title: { en: 'Size of a spray', ru: 'Размер шаблона' },
    text: {
      en: 'The template is as long as the weapon\'s range and widens evenly from 0.5". Unless the card says otherwise, a spray is 8" long and ends 3" wide, and a stream is 10" long and ends 1" wide.',
      ru: 'Длина шаблона равна дальности оружия, и он равномерно расширяется от 0,5". Если на карточке не сказано иное, спрей имеет длину 8" и ширину 3" на конце, а струя — 10" и 1".',
    },
    example: shot({ ...flamer, pattern: { type: 'stream' } }, 9, [13]),
  },
  'spray-malfunction': {
    basis: 'core',
    title: { en: 'Spray malfunction', ru: 'Неисправность спрея' },
    text: {
      en: 'A spray or stream that malfunctions swings to a random direction. Roll to hit whoever is under it there, with no aim and no further malfunction. Last, the shooter is hit automatically.',
      ru: 'При неисправности спрей или струя разворачивается в случайную сторону. По всем накрытым бросают на попадание, без прицеливания и новых неисправностей. В конце стрелок получает автоматическое попадание.',
    },
    example: scene(
      [guard({ weapons: [flamer] }), raider(5), model('squire', 'red', 10, 14)],
      attack,
      [18, 90, 10, 11, 4],
    ),
  },
} satisfies Entries;
