import { attack, borin, go, ilsa, scene, strip } from '../rulebook/scenes.ts';
import { STATES } from '../schemas/terms.ts';
import type { AbilityEntries } from './entry.ts';

const having = (ability: string) => ({ abilities: [ability] });

export const innate = {
  'critical-mastery': {
    basis: 'house',
    title: { en: 'Critical Mastery', ru: 'Мастер критического удара' },
    text: {
      en: "This model's attack die is a critical hit on a 9 as well as a 10.",
      ru: 'Кубик атаки этого персонажа даёт критическое попадание не только на 10, но и на 9.',
    },
    definition: { clauses: [{ type: 'standing', atMost: { critical: 9 } }] },
    example: scene([ilsa(having('Critical Mastery')), borin()], attack, [9, 8], {
      'Borin.reaction': { option: 'dodge' },
    }),
  },
  flight: {
    basis: 'house',
    title: { en: 'Flight', ru: 'Полёт' },
    text: {
      en: 'This model moves over terrain and other models as over open ground. It must land clear of bases and impassable terrain, and must still escape from a melee.',
      ru: 'Персонаж движется над ландшафтом и другими моделями как по открытой местности. Опуститься на чужую базу или непроходимый элемент нельзя, а из ближнего боя по-прежнему нужно уходить.',
    },
    definition: { clauses: [{ type: 'standing', waive: ['rough', 'impassable', 'enemies'] }] },
    example: scene(
      { models: [ilsa(having('Flight'))], terrain: strip('chasm', { movement: 'impassable' }) },
      go('walk', 6),
    ),
  },
  'open-movement': {
    basis: 'house',
    title: { en: 'Open Movement', ru: 'Свободное движение' },
    text: {
      en: 'Rough terrain costs this model no extra distance.',
      ru: 'Трудная местность не замедляет этого персонажа.',
    },
    definition: { clauses: [{ type: 'standing', waive: ['rough'] }] },
    example: scene(
      { models: [ilsa(having('Open Movement'))], terrain: strip('marsh', { movement: 'rough' }) },
      go('walk', 6),
    ),
  },
  'damage-resistance': {
    basis: 'house',
    title: { en: 'Damage Resistance', ru: 'Стойкость к повреждениям' },
    text: {
      en: 'This model takes blows as they come: it cannot dodge or counterattack.',
      ru: 'Персонаж принимает удары на себя: он не может ни уклоняться, ни контратаковать.',
    },
    definition: { clauses: [{ type: 'standing', forbid: ['defend'] }] },
    example: scene([ilsa(), borin(0, having('Damage Resistance'))], attack, [], {
      'Borin.reaction': { option: 'dodge' },
    }),
  },
  immunity: {
    basis: 'house',
    title: { en: 'Immunity', ru: 'Иммунитет' },
    text: {
      en: 'The state named in brackets, as in Immunity (Poison), never takes hold of this model.',
      ru: 'Состояние, названное в скобках, например Immunity (Poison), на этого персонажа не действует.',
    },
    definition: {
      takes: [{ type: 'counter', among: STATES }],
      clauses: [{ type: 'standing', immune: ['$x'], ignore: ['$x'] }],
    },
    example: scene([ilsa(having('Immunity (Poison)'))], {
      type: 'effect',
      target: 'Ilsa',
      effects: [{ type: 'state', state: 'poison', level: 2 }],
    }),
  },
} satisfies AbilityEntries;
