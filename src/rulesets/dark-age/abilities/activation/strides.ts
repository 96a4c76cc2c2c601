/** Moves that other models cannot make. */
import { attack, charge, guard, moveTo, raider, scene, stroke, wall } from '../../rulebook/scenes.ts';
import { type AbilityEntries, of2017 } from '../entry.ts';
import { answering, frail, having } from '../example-scenes.ts';
import { onceAnActivation, whenItKillsAnEnemy } from '../shorthand.ts';

const sureFooted = { type: 'standing', waive: ['rough'], suppress: ['dangerous'] } as const;
const throughRough = (ability: string) =>
  scene([guard(having(ability))], moveTo(14), [], { terrain: [wall(12, { movement: 'rough' })] });

export const strides: AbilityEntries = {
  vault: {
    ...of2017,
    title: { en: 'Vault', ru: 'Прыжок' },
    text: {
      en: 'Once in an activation, a move or a charge with `"ability": "vault"` passes over terrain and models. Such a charge has a further +1 AS and +1 PW.',
      ru: 'Раз за активацию перемещение или нападение с `"ability": "vault"` проходит поверх ландшафта и моделей. Такое нападение получает ещё +1 AS и +1 PW.',
    },
    house: { en: 'Breaking away costs what it always does.', ru: 'Выход из боя стоит столько же, сколько всегда.' },
    definition: {
      clauses: [
        {
          type: 'action',
          as: 'move',
          cost: { ap: 1 },
          ...onceAnActivation,
          clauses: [
            { type: 'standing', waive: ['rough', 'impassable', 'enemies', 'hazards'] },
            { type: 'standing', while: { chargeBonus: true }, change: { as: 1, pw: 1 } },
          ],
        },
      ],
    },
    example: scene([guard(having('Vault')), raider(3.5)], { ...charge, ability: 'vault' }, [13], {
      terrain: [wall(12, { movement: 'impassable' })],
    }),
  },
  'hit-and-run': {
    ...of2017,
    title: { en: 'Hit and Run', ru: 'Ударил и убежал' },
    text: {
      en: 'A kill by its attack gives it a free move, even out of melee, and that move can be a charge.',
      ru: 'Убив атакой, модель получает бесплатное перемещение, даже из ближнего боя, и оно может стать нападением.',
    },
    house: {
      en: "It moves once the action's other attacks are done, and once for each kill.",
      ru: 'Она перемещается, когда сделаны остальные атаки этого действия, по разу за каждое убийство.',
    },
    isForWeapons: true,
    definition: {
      clauses: [
        { type: 'trigger', on: 'kills', if: { cause: 'attack' }, do: [{ type: 'later', do: [{ type: 'advance' }] }] },
      ],
    },
    example: answering(
      { 'guard.hit-and-run-point': { point: { x: 7, y: 10 } } },
      scene([guard(having('Hit and Run')), raider(0, frail)], attack, [5, 15]),
    ),
  },
  blink: {
    ...of2017,
    title: { en: 'Blink', ru: 'Мерцание' },
    text: {
      en: 'Once an attack of this weapon that killed an enemy is over, its bearer can be set down anywhere within 6".',
      ru: 'Когда атака этим оружием, убившая противника, закончена, его владельца можно переставить в любое место в 6".',
    },
    house: {
      en: 'The distance is from its old base to its new one. It is no charge.',
      ru: 'Расстояние меряется от прежней базы до новой. Это не нападение.',
    },
    isForWeapons: true,
    definition: { clauses: [whenItKillsAnEnemy({ type: 'later', do: [{ type: 'place', to: 'self', within: 6 }] })] },
    example: answering(
      { 'guard.blink-point': { point: { x: 4, y: 10 } } },
      stroke({ abilities: ['Blink'] }, [5, 15], frail),
    ),
  },
  momentum: {
    ...of2017,
    title: { en: 'Momentum', ru: 'Разгон' },
    text: {
      en: 'Rough and Dangerous terrain are nothing to it. Each move or charge adds 1 to its MV for the rest of the activation.',
      ru: 'Трудная и опасная местность ей нипочём. Каждое перемещение или нападение прибавляет ей 1 MV до конца активации.',
    },
    definition: {
      clauses: [sureFooted, { type: 'trigger', on: 'moves', if: { active: true }, do: [{ type: 'gain' }] }],
      counter: { lasts: 'activation', clauses: [{ type: 'standing', change: { mv: 'count' } }] },
    },
    example: throughRough('Momentum'),
  },
  'master-of-air': {
    ...of2017,
    title: { en: 'Master of Air', ru: 'Владыка воздуха' },
    text: {
      en: 'Attacks on it have no bonus for a charge or for gang-up, no enemy knocks it prone, and Rough and Dangerous terrain are nothing to it.',
      ru: 'Атаки по ней не получают бонусов за нападение и Поддержку, противники не могут сбить её с ног, а трудная и опасная местность ей нипочём.',
    },
    definition: {
      clauses: [
        { type: 'standing', for: 'attacker', waive: ['charge-bonus', 'gang-up'] },
        { type: 'standing', while: { other: { side: 'enemy' } }, immune: ['prone'] },
        sureFooted,
      ],
    },
    example: throughRough('Master of Air'),
  },
  phantasmal: {
    ...of2017,
    title: { en: 'Phantasmal', ru: 'Призрачный' },
    text: {
      en: 'It leaves melee as if it were not engaged, and may charge another enemy as it does. It can neither use an objective nor count as being at one.',
      ru: 'Модель выходит из боя так, будто не ангажирована, и может при этом напасть на другого противника. Она не может ни взаимодействовать с целью сценария, ни считаться стоящей у неё.',
    },
    definition: {
      clauses: [{ type: 'standing', waive: ['break-away'], forbid: ['use-objective', 'control-objective'] }],
    },
    example: scene([guard(having('Phantasmal')), raider()], moveTo(7)),
  },
  'improved-climb': {
    ...of2017,
    title: { en: 'Improved Climb', ru: 'Умелое лазание' },
    text: {
      en: 'It can climb any part of terrain that has levels. Umpire does not rule on height, and leaves this to the players.',
      ru: 'Модель может взбираться по любой части многоуровневого ландшафта. Umpire не судит высоту и оставляет это игрокам.',
    },
    definition: { leftOut: [{ en: 'climbing, since the table has no height', ru: 'лазание: у стола нет высоты' }] },
    example: scene([guard(having('Improved Climb'))], moveTo(14)),
  },
};
