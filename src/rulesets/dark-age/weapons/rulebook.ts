import { attack, type Entries, guard, raider, rifle, scene, sword } from '../rulebook/scenes.ts';

export const weaponRules = {
  'weapon-groups': {
    basis: 'house',
    title: { en: 'Weapon groups', ru: 'Группы оружия' },
    text: {
      en: 'Naming a weapon attacks with its whole group, in the order of the card, each weapon rolling its number of attacks. The named weapon must be usable; any other that is not just sits out.',
      ru: 'Названное оружие атакует всей своей группой, в том порядке, как записано на карточке, и каждое делает своё число атак. Названное оружие должно быть доступно; недоступное из остальных просто пропускается.',
    },
    example: scene(
      [
        guard({
          weapons: [
            { ...sword, group: '1' },
            { id: 'dagger', as: 4, pw: 2, group: '1' },
          ],
        }),
        raider(),
      ],
      attack,
      [11, 9],
    ),
  },
  'rate-of-fire': {
    basis: 'house',
    title: { en: 'Rate of fire', ru: 'Скорострельность' },
    text: {
      en: 'RF is the number of actions in a round that a weapon can take part in, however many attacks it rolls in each.',
      ru: 'RF — это число действий за раунд, в которых оружие может участвовать, сколько бы атак оно ни делало в каждом.',
    },
    example: scene([guard({ weapons: [{ ...rifle, rf: 1 }], state: { used: { rifle: 1 } } }), raider(6)], attack),
  },
  'select-fire': {
    basis: 'core',
    title: { en: 'Select fire', ru: 'Выбор огня' },
    text: {
      en: 'Each time that a weapon with several modes is used, the player must say which, and may pick another next time.',
      ru: 'При каждом применении оружия с несколькими режимами игрок называет один из них; в следующий раз можно назвать другой.',
    },
    house: {
      en: 'All modes draw on one rate of fire. If such a weapon could be used, its whole group needs the mode.',
      ru: 'Скорострельность у всех режимов общая. Если такое оружие может атаковать, без режима не атакует вся его группа.',
    },
    example: scene(
      [
        guard({
          weapons: [
            {
              ...rifle,
              modes: [
                { id: 'burst', attacks: 2 },
                { id: 'slug', pw: 9 },
              ],
            },
          ],
        }),
        raider(3),
      ],
      { ...attack, mode: 'slug' },
      [12, 6],
    ),
  },
} satisfies Entries;
