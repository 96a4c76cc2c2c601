import { addedIn, flagOption } from '../../../engine/rulebook/house-options.ts';
import { borin, cardAttack, corvin, type Entries, ilsa, scene, withSpecial } from '../rulebook/scenes.ts';

export const FLASH = withSpecial({
  name: 'Flash',
  kind: 'effect',
  ap: 2,
  resist: 12,
  effects: [{ type: 'state', state: 'blind', level: 1 }],
});
const warding = withSpecial({
  name: 'Ward',
  kind: 'effect',
  ap: 2,
  upkeep: 1,
  effects: [{ type: 'state', state: 'shield', level: 1 }],
});
export const use = { type: 'use', actor: 'Ilsa', special: 'card' } as const;

export const specialRules = {
  specials: {
    basis: 'published',
    title: { en: 'Specials', ru: 'Особые способности' },
    text: {
      en: 'Most abilities on a card are a basic action or reaction with changes: bonuses, another range, several attacks in a row, several dice of which the best counts, or effects. The rest are effects alone. A card may allow one once a round or once a game, or only to a hidden model.',
      ru: 'Большинство способностей на карте — это базовое действие или реакция с изменениями: бонусами, иной дальностью, серией атак, броском нескольких кубиков с выбором лучшего или эффектами. Остальные состоят из одних эффектов. Карта может разрешать способность раз в раунд, раз за игру или только скрытому персонажу.',
    },
    house: {
      en: "A special's AP replace the basic cost. Each attack of a run has its own reaction, only the first has the charge bonus, and the run stops once either model is removed or thrown. An effect with no range reaches across the control zone. No effect needs sight of its target, unless by option. A melee special needs contact unless it has a range, a charge's range replaces Run, and a dodge's Armor is the dodger's own. Effects tied neither to a hit nor to damage go to the user once the action is done, unless the special is an effect alone. In an attack, though, a throw goes to each model hit, and so do those effects if there is a roll to resist and nothing else for it to stop.",
      ru: 'Цена способности заменяет базовую. На каждую атаку серии реагируют отдельно, бонус Нападения получает только первая, а серия обрывается, как только один из двоих убран или отброшен. Эффект без указанной дальности действует в пределах зоны контроля. Видеть цель эффекта не нужно, если настройка не требует иного. Ближней способности без своей дальности нужен контакт, дальность Нападения заменяет Бег, а Доспех в Уклонении относится к самому уклоняющемуся. Эффекты, не привязанные ни к попаданию, ни к повреждениям, после действия получает применивший, если только способность не состоит из одних эффектов. Но при атаке отбрасывание достаётся тем, в кого попали, как и эти эффекты, если есть бросок на Сопротивление и больше ему нечего отменять.',
    },
    example: scene(
      [ilsa(withSpecial({ name: 'Heavy Blow', kind: 'attack', ap: 3, damage: 4 })), borin()],
      cardAttack,
      [6],
    ),
  },
  area: {
    basis: 'published',
    title: { en: 'Area', ru: 'Действие по площади' },
    text: {
      en: 'A special with an area also reaches the models within that distance of its target, or of its user. A ranged special spreads only if it hits the target.',
      ru: 'Способность с площадью действия задевает и тех, кто стоит в указанных пределах от её цели или от применившего. Дистанционная способность расходится по площади, только если попала в цель.',
    },
    house: {
      en: 'Unless the card says otherwise, a melee area lies around the user and takes in friends too. It spreads on a miss as well, even from a special with a range. The others all face the one attack total, nearest first; each may dodge after seeing it, but not counterattack. An area attack spares its user and hidden models. An area of effects reaches hidden models too, and its user only if the user is named as the target or the card says friends. Where by option solid terrain stops areas, it also spares the named target of an area of effects around the user.',
      ru: 'Если на карте не сказано иное, площадь ближней атаки отсчитывается от атакующего и задевает также союзников. Она действует и при промахе, даже если у способности есть дальность. Против остальных, от ближнего к дальнему, действует тот же итог атаки; каждый может уклониться, уже зная его, но не контратаковать. Самого атакующего и скрытых персонажей такая атака не задевает. Эффекты по площади действуют и на скрытых, а на применившего — только если он сам назван целью или на карте указаны союзники. Если по настройке преграды останавливают действие по площади, от эффектов вокруг применившего они закрывают и названную цель.',
    },
    example: scene(
      [ilsa(withSpecial({ name: 'Ember Rain', kind: 'ranged', ap: 3, range: 12, area: 2 })), borin(8), corvin(10)],
      cardAttack,
      [7, 6],
      { 'Corvin.reaction': { option: 'dodge' } },
    ),
  },
  resist: {
    basis: 'published',
    title: { en: 'Resisting', ru: 'Сопротивление' },
    text: {
      en: 'Some specials let their victim roll to avoid the effects.',
      ru: 'Некоторые способности дают жертве бросок, чтобы избежать их эффектов.',
    },
    house: {
      en: "It succeeds if a d10 plus Resistance reaches the card's number. One roll, made after any damage, covers all the effects of one hit. The user never rolls against its own special.",
      ru: 'Бросок успешен, если d10 плюс Сопротивление не меньше числа на карте. Один бросок, уже после повреждений, решает судьбу всех эффектов одного попадания. Собственной способности персонаж не сопротивляется.',
    },
    example: scene([ilsa(FLASH), borin(5)], { ...use, target: 'Borin' }, [5]),
  },
  throw: {
    basis: 'published',
    title: { en: 'Throw', ru: 'Отбрасывание' },
    text: {
      en: 'The target flies away from the attacker, an inch for every point of life that it lost.',
      ru: 'Цель отлетает от атакующего на дюйм за каждое потерянное очко жизни.',
    },
    house: {
      en: "It stops, with no further harm, at a base, impassable terrain or the table's edge. Being thrown needs no escape, and is not its move for the round.",
      ru: 'Она останавливается без новых повреждений у чужой базы, непроходимого элемента или края стола. Уход из боя для этого не нужен, и движением за раунд это не считается.',
    },
    example: scene(
      [ilsa(withSpecial({ name: 'Ram', kind: 'attack', ap: 3, onDamage: [{ type: 'throw' }] })), borin()],
      cardAttack,
      [6],
    ),
  },
  upkeep: {
    basis: 'published',
    title: { en: 'Upkeep', ru: 'Поддержание' },
    text: {
      en: 'A special with an upkeep goes on for as long as its user pays those AP at the start of every round.',
      ru: 'Способность с поддержанием действует, пока применивший платит указанные очки действия в начале каждого раунда.',
    },
    house: {
      en: 'The user decides after AP are recovered and states have lost a level. Paying restores the states and modifiers that the special gave. Where a special of the same name from another model has replaced those modifiers, only that one is kept up. Using it again on a model that bears it gives no more modifiers, even where by option the same effect adds up. If the user will not pay, or cannot, they end at once, as does any hiding that it gave. They also end as soon as the action that seals or removes the user is done. A state stays at the level that it has from elsewhere, and hiding or counters from elsewhere stay too.',
      ru: 'Решение принимается после восстановления очков действия и снижения уровней состояний. Плата возобновляет состояния и модификаторы, полученные от способности. Если эти модификаторы заменила одноимённая способность другого персонажа, поддерживается только она. Повторное применение к тому же персонажу новых модификаторов не даёт, даже если по настройке одинаковые эффекты складываются. Если применивший не хочет или не может платить, они сразу прекращаются, как и полученная от неё скрытность. Прекращаются они и по завершении действия, в котором применивший попал под Печать или убран со стола. Уровень состояния, полученный из другого источника, сохраняется, как и скрытность или жетоны из другого источника.',
    },
    example: scene([ilsa(warding)], use),
  },
} satisfies Entries;

export const specialOptions = {
  effectsNeedSight: addedIn(
    2,
    flagOption(
      'specials',
      { en: 'Effects need sight', ru: 'Эффектам нужна видимость' },
      {
        off: { en: 'An effect needs only range.', ru: 'Эффекту достаточно дальности.' },
        on: { en: 'The user of an effect must see its target.', ru: 'Применяющий эффект должен видеть цель.' },
      },
    ),
  ),
};
