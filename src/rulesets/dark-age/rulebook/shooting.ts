import { attack, type Entries, guard, model, raider, rifle, scene, shot, wall } from './scenes.ts';

const gunner = guard({ weapons: [rifle] });

export const shooting = {
  ranged: {
    basis: 'core',
    title: { en: 'Shooting', ru: 'Стрелковая атака' },
    text: {
      en: 'A weapon with a range shoots at anything up to that far away, but not while its bearer is engaged.',
      ru: 'Оружие с дальностью стреляет по целям в её пределах, но только если его владелец не ангажирован.',
    },
    house: { en: 'It needs a line of sight.', ru: 'Нужна линия видимости.' },
    example: shot(rifle, 16.5, []),
  },
  'range-penalty': {
    basis: 'core',
    title: { en: 'Range penalty', ru: 'Штраф за дальность' },
    text: {
      en: 'A shot loses 1 AS for every 4" to the target, so 2 at 10". The source words the rule so that exactly 4" already counts, yet its own example counts a band only once it is exceeded. Umpire follows the example unless the option is `full`.',
      ru: 'Выстрел теряет 1 AS за каждые 4" до цели, то есть 2 на 10". По формулировке источника ровно 4" уже дают штраф, но в его же примере штраф появляется лишь после превышения. Umpire следует примеру, если настройка не равна `full`.',
    },
    example: shot(rifle, 8, [12]),
  },
  aim: {
    basis: 'core',
    title: { en: 'Aiming', ru: 'Прицеливание' },
    text: {
      en: 'Paying 1 AP more gives +2 AS to all the shots of that action. Melee attacks cannot be aimed.',
      ru: 'Доплатив одно очко действия, модель получает +2 AS на все выстрелы этого действия. В рукопашной прицеливаться нельзя.',
    },
    example: scene([gunner, raider(3)], { ...attack, aim: true }, [15]),
  },
  'shooting-into-melee': {
    basis: 'core',
    title: { en: 'Shooting into melee', ru: 'Стрельба в рукопашную' },
    text: {
      en: "Every one of the shooter's friends that touches the target takes 2 AS from the shot.",
      ru: 'Каждый союзник стрелка, стоящий вплотную к цели, отнимает у выстрела 2 AS.',
    },
    example: scene([gunner, raider(3), model('squire', 'red', 14, 11)], attack, [11]),
  },
  cover: {
    basis: 'core',
    title: { en: 'Cover', ru: 'Укрытие' },
    text: {
      en: 'Terrain between shooter and target takes 2 AS if it is light cover and 4 if heavy. Pieces do not add up: use the best one that the shooter does not control.',
      ru: 'Ландшафт между стрелком и целью отнимает 2 AS, если это лёгкое укрытие, и 4, если серьёзное. Укрытия не складываются: берётся лучшее из тех, которые стрелок не контролирует.',
    },
    house: {
      en: 'A piece is between them when it touches the line that joins their centers, outside their bases.',
      ru: 'Укрытие находится между ними, если касается линии между их центрами за пределами баз.',
    },
    example: shot(rifle, 3, [11], [wall(13, { cover: 'light' })]),
  },
  'cover-control': {
    basis: 'house',
    title: { en: 'Controlling cover', ru: 'Контроль укрытия' },
    text: {
      en: 'A shooter whose base is within 1" of a piece controls it, and shoots past it without penalty if all of the line of fire inside the piece is within 3" of its base.',
      ru: 'Стрелок, чья база не дальше 1" от укрытия, контролирует его и стреляет через него без штрафа, если вся линия огня внутри укрытия лежит не дальше 3" от его базы.',
    },
    example: shot(rifle, 3, [13], [wall(11.5, { cover: 'heavy' })]),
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
