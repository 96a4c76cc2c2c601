/** What players call the terrain and the objectives of the shipped scenarios. */
import type { Language, Translated } from '../../sentences/phrase.ts';
import type { ShippedScenario } from './shipped.ts';

/** By id, without the number that tells red's piece from blue's. */
const NAMES: Partial<Record<string, Translated>> = {
  ruin: { en: 'Ruin', ru: 'Развалины' },
  tower: { en: 'Tower', ru: 'Башня' },
  wall: { en: 'Wall', ru: 'Стена' },
  fence: { en: 'Fence', ru: 'Забор' },
  scrub: { en: 'Scrub', ru: 'Кусты' },
  house: { en: 'House', ru: 'Дом' },
  barn: { en: 'Barn', ru: 'Амбар' },
  orchard: { en: 'Orchard', ru: 'Сад' },
  blockhouse: { en: 'Blockhouse', ru: 'Блокгауз' },
  'west-crag': { en: 'West crag', ru: 'Западная скала' },
  'east-crag': { en: 'East crag', ru: 'Восточная скала' },
  'west-barricade': { en: 'West barricade', ru: 'Западная баррикада' },
  'east-barricade': { en: 'East barricade', ru: 'Восточная баррикада' },
  wire: { en: 'Wire', ru: 'Проволока' },
  'west-scrub': { en: 'West scrub', ru: 'Западные кусты' },
  'east-scrub': { en: 'East scrub', ru: 'Восточные кусты' },
  marsh: { en: 'Marsh', ru: 'Болото' },

  'west-well': { en: 'West well', ru: 'Западный колодец' },
  crossroads: { en: 'Crossroads', ru: 'Перекрёсток' },
  'east-well': { en: 'East well', ru: 'Восточный колодец' },
  flag: { en: 'Flag', ru: 'Знамя' },
  'west-beacon': { en: 'West beacon', ru: 'Западный огонь' },
  'east-beacon': { en: 'East beacon', ru: 'Восточный огонь' },
};

export function namedIn(language: Language, board: ShippedScenario['board']): ShippedScenario['board'] {
  const named = <Thing extends { id: string }>(thing: Thing): Thing => ({
    ...thing,
    name: NAMES[thing.id.replace(/-\d$/, '')]?.[language],
  });
  const { terrain, scenario } = board;
  return {
    ...board,
    terrain: terrain?.map(named),
    scenario: { ...scenario, objectives: scenario?.objectives?.map(named) },
  };
}
