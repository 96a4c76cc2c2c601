import { attack, type Entries, guard, raider, rifle, scene, shot, stroke, sword } from './scenes.ts';

export const rolling = {
  test: {
    basis: 'published',
    title: { en: 'Rolling a d20', ru: 'Бросок d20' },
    text: {
      en: 'Low is good: a die no higher than the target number succeeds. Whatever that number, a 1 succeeds, and a 20 fails an attack or a save.',
      ru: 'Чем меньше, тем лучше: бросок успешен, если результат не выше целевого числа. При любом целевом числе 1 — успех, а 20 — провал атаки или спасброска.',
    },
    house: { en: 'A 20 fails every other test as well.', ru: '20 проваливает и любой другой тест.' },
    example: stroke({ as: 18 }, [20]),
  },
  'to-hit': {
    basis: 'published',
    title: { en: 'Rolling to hit', ru: 'Бросок на попадание' },
    text: {
      en: "Add the weapon's AS, the target's DF and all modifiers; that is the target number. Each attack is finished before the next is rolled: the roll, the effects of the hit, any test, the save, the effects of the wound.",
      ru: 'Целевое число — сумма AS оружия, DF цели и всех модификаторов. Каждая атака разыгрывается до конца, прежде чем начнётся следующая: бросок, эффекты попадания, тест, спасбросок, эффекты ранения.',
    },
    example: stroke({}, [10, 4]),
  },
  'critical-hit': {
    basis: 'house',
    title: { en: 'Critical hit', ru: 'Критическое попадание' },
    text: {
      en: "Rolling a 1 to hit takes 1 HP outright: there is no save, and the weapon's wound effects follow. Templates never score one.",
      ru: 'Единица на попадание сразу отнимает очко здоровья: спасброска нет, эффекты ранения срабатывают. У шаблонных атак критических попаданий не бывает.',
    },
    example: stroke({}, [1]),
  },
  malfunction: {
    basis: 'published',
    title: { en: 'Malfunction', ru: 'Неисправность' },
    text: {
      en: "When the die to hit reaches the weapon's MAL, the weapon hits its own bearer.",
      ru: 'Если кубик на попадание достигает значения MAL, оружие попадает в своего владельца.',
    },
    house: {
      en: 'That comes first even when the die was low enough to hit. The bearer saves against the printed PW and multiplier, without bonuses, and suffers the effects. If it survives, its remaining attacks are still made.',
      ru: 'Это верно, даже если результата хватало для попадания. Владелец делает спасбросок против напечатанных PW и множителя, без бонусов, и получает эффекты оружия. Если он выжил, оставшиеся атаки проводятся.',
    },
    example: shot(rifle, 3, [19, 12]),
  },
  'armor-save': {
    basis: 'published',
    title: { en: 'Armor save', ru: 'Спасбросок за броню' },
    text: {
      en: "A model that is hit rolls against its AR less the attack's PW. The edition before took an extra HP for a 20, which the option brings back.",
      ru: 'Получив попадание, модель бросает d20 против своей AR за вычетом PW атаки. В предыдущей редакции 20 стоила лишнего очка здоровья; это возвращает настройка.',
    },
    house: { en: 'Modifiers never take PW below 0.', ru: 'Модификаторы не опускают PW ниже 0.' },
    example: stroke({}, [5, 10]),
  },
  multiplier: {
    basis: 'published',
    title: { en: 'Power multiplier', ru: 'Множитель силы' },
    text: {
      en: 'Against PW 5x2 the target rolls two dice for a single save, which fails if either die does.',
      ru: 'Против PW 5x2 цель бросает два кубика в одном спасброске, и он провален, если провален хотя бы один.',
    },
    house: {
      en: 'The failed save costs 1 HP however many dice failed, unless the option charges for each.',
      ru: 'Провал стоит одного очка здоровья при любом числе проваленных кубиков, если настройка не требует платить за каждый.',
    },
    example: stroke({ pw: 5, multiplier: 2 }, [5, 3, 12]),
  },
  damage: {
    basis: 'core',
    title: { en: 'Damage and death', ru: 'Повреждения и гибель' },
    text: {
      en: 'Each failed save takes 1 HP, and a model with none left comes off the table.',
      ru: 'Каждый проваленный спасбросок отнимает очко здоровья; модель, у которой их не осталось, снимают со стола.',
    },
    house: {
      en: 'Once the target or the attacker is gone, the rolls between them that remain are dropped.',
      ru: 'Если цель или атакующий сняты со стола, оставшиеся между ними атаки пропадают.',
    },
    example: stroke({ attacks: 2 }, [5, 15], { state: { hp: 1 } }),
  },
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
} satisfies Entries;
