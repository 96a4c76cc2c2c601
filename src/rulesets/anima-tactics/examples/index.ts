import type { Example } from '../../../engine/ruleset.ts';
import type { AnimaTactics, Request } from '../game.ts';
import type { ModelSetup } from '../schemas/model.ts';
import { ashenCourt } from './ashen-court.ts';
import { lanternWatch } from './lantern-watch.ts';

const duelist: ModelSetup = {
  id: 'duelist',
  side: 'red',
  name: 'Duelist',
  x: 10,
  y: 10,
  stats: {
    attack: 6,
    damage: 4,
    defense: 9,
    armor: 1,
    life: 13,
    resistance: 7,
    walk: 8,
    run: 12,
    apMax: 4,
    apRecovery: 3,
  },
};

const warden: ModelSetup = {
  id: 'warden',
  side: 'blue',
  name: 'Warden',
  x: 11.2,
  y: 10,
  stats: {
    attack: 5,
    damage: 5,
    defense: 8,
    armor: 3,
    life: 16,
    resistance: 8,
    walk: 6,
    run: 10,
    apMax: 4,
    apRecovery: 3,
  },
};

const crossroads = (side: string): Request['board'] => ({
  table: { width: 36, depth: 36 },
  terrain: [
    { id: 'shrine', shape: { type: 'circle', x: 8, y: 18, radius: 2 }, blocksSight: true, movement: 'impassable' },
    { id: 'wall', shape: { type: 'rect', x: 21, y: 17, width: 5, depth: 0.5 }, cover: 'light' },
    {
      id: 'reeds',
      shape: { type: 'rect', x: 30, y: 15, width: 5, depth: 7, rotation: 20 },
      movement: 'rough',
      cover: 'light',
    },
  ],
  sides: [
    { id: 'watch', name: 'Lantern Watch' },
    { id: 'court', name: 'Ashen Court' },
  ],
  models: [...lanternWatch, ...ashenCourt],
  turn: { round: 1, side },
});

export const examples: Example<AnimaTactics>[] = [
  {
    id: 'attack',
    title: { en: 'A sword stroke', ru: 'Удар мечом' },
    request: {
      board: { models: [duelist, warden] },
      action: { type: 'attack', actor: 'duelist', target: 'warden' },
      dice: { seed: 'example' },
      assumeDefaults: true,
    },
  },
  {
    id: 'counterattack',
    title: {
      en: 'A charge met by a counterattack, with real dice',
      ru: 'Контратака в ответ на Нападение, с настоящими кубиками',
    },
    request: {
      board: { models: [duelist, { ...warden, x: 19 }] },
      action: { type: 'charge', actor: 'duelist', target: 'warden' },
      dice: { faces: [4, 7, 9] },
      choices: {
        'warden.reaction': { option: 'counterattack' },
        'warden.strike': { option: 'strike' },
        'duelist.reaction': { option: 'none' },
      },
    },
  },
  {
    id: 'lantern-watch',
    title: { en: 'The Lantern Watch opens with two arrows', ru: 'Фонарная стража начинает с двух стрел' },
    request: {
      board: crossroads('watch'),
      action: { type: 'attack', actor: 'wren', target: 'gorse', special: 'volley' },
      dice: { seed: 'example' },
      assumeDefaults: true,
    },
  },
  {
    id: 'ashen-court',
    title: { en: 'The Ashen Court opens with an area attack', ru: 'Пепельный двор начинает с атаки по площади' },
    request: {
      board: crossroads('court'),
      action: { type: 'attack', actor: 'veyra', target: 'tobin', special: 'embers' },
      dice: { faces: [8, 5] },
      choices: { 'maren.reaction': { option: 'dodge' } },
      assumeDefaults: true,
    },
  },
];
