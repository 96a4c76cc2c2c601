import { attack, charge, type Entries, guard, model, raider, scene, sword } from '../rulebook/scenes.ts';

export const meleeRules = {
  melee: {
    basis: 'core',
    title: { en: 'Melee', ru: 'Рукопашная атака' },
    text: {
      en: 'A weapon with no range strikes only an enemy in base contact. Reach and arc weapons are the exceptions.',
      ru: 'Оружие без дальности бьёт только противника, стоящего вплотную. Исключения — длинное и арочное оружие.',
    },
    example: scene([guard(), raider(1)], attack),
  },
  charge: {
    basis: 'core',
    title: { en: 'Charge', ru: 'Нападение' },
    text: {
      en: 'Moving into contact with an enemy earns a free attack by one melee group, with +1 AS and +1 PW. This holds for any move that ends that way, provided the model has a melee weapon that it can use.',
      ru: 'Закончив перемещение вплотную к противнику, модель бесплатно атакует одной группой рукопашного оружия с +1 AS и +1 PW. Это относится к любому такому перемещению, если у модели есть доступное рукопашное оружие.',
    },
    house: {
      en: 'An enemy that the model was already touching cannot be the target. A charge given no path takes the straight line if that is legal, and otherwise the shortest legal path into contact.',
      ru: 'Нельзя напасть на противника, к которому модель уже стояла вплотную. Нападение без указанного пути идёт по прямой, если она допустима, а иначе — кратчайшим допустимым путём до цели.',
    },
    example: scene([guard(), raider(3)], charge, [11, 10]),
  },
  'gang-up': {
    basis: 'core',
    title: { en: 'Gang-up', ru: 'Поддержка' },
    text: {
      en: 'In melee, every other friendly model that touches the target lends the attack +1 AS and +1 PW.',
      ru: 'В рукопашной каждый другой союзник, стоящий вплотную к цели, даёт атаке +1 AS и +1 PW.',
    },
    example: scene([guard(), raider(), model('squire', 'red', 12, 10)], attack, [11, 9]),
  },
  reach: {
    basis: 'core',
    title: { en: 'Reach', ru: 'Длинное оружие' },
    text: {
      en: 'A reach weapon strikes from up to 2" away, and can end a charge there too, though a charge without contact rolls only one attack. Whoever carries one may charge a given enemy just once in a round. It gains gang-up from any distance but lends it only by touching.',
      ru: 'Длинное оружие бьёт на расстоянии до 2", и на этом же расстоянии можно закончить нападение, но без контакта проводится лишь одна атака. Его владелец нападает на каждого противника не чаще раза в раунд. Поддержку он получает на любой дистанции, а оказывает только вплотную.',
    },
    house: {
      en: 'It needs a line of sight. A charge given no path that can neither go straight nor find a way into contact takes the shortest path to within reach and sight.',
      ru: 'Нужна линия видимости. Если нападение без указанного пути не может ни пройти по прямой, ни дойти вплотную, оно идёт кратчайшим путём туда, откуда цель видна и досягаема.',
    },
    example: scene(
      [guard({ weapons: [{ ...sword, id: 'pike', attacks: 2, pattern: { type: 'reach' } }] }), raider(5.5)],
      charge,
      [12],
    ),
  },
  arc: {
    basis: 'core',
    title: { en: 'Arc', ru: 'Арочная атака' },
    text: {
      en: 'An arc is a reach attack that goes on to every enemy within 2", the named ones first, losing 2 PW with each new one. It ends when its PW against the next enemy would be 0 or less, unless the weapon has special rules. On a charge the whole sweep has the charge bonus.',
      ru: 'Арочная атака — это атака длинным оружием по всем противникам в 2", начиная с названных; на каждой следующей цели она теряет 2 PW. Атака заканчивается, когда PW против очередной цели падает до 0, если у оружия нет спецправил. При нападении бонус действует на все цели.',
    },
    house: {
      en: 'PW stops at 0. Abilities, effects and a test all count as special rules, and each of several attacks is a sweep of its own.',
      ru: 'PW не опускается ниже 0. Спецправилами считаются способности, эффекты и тест; каждая из нескольких атак — отдельный взмах.',
    },
    example: scene(
      [
        guard({ weapons: [{ ...sword, id: 'scythe', pattern: { type: 'arc' } }] }),
        raider(),
        model('thug', 'blue', 10, 12),
        model('scout', 'blue', 7.5, 10),
      ],
      attack,
      [5, 11, 5, 11],
    ),
  },
} satisfies Entries;
