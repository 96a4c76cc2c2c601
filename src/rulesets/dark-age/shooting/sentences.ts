import { english, russian } from '../../../engine/sentences/grammar.ts';
import { type Name, sentences } from '../../../engine/sentences/phrase.ts';

export const say = sentences(
  'dark-age',
  {
    aiming: () => 'aiming',
    shootsEngaged: (who: Name, enemies: Name[]) => `${who} cannot shoot while engaged with ${english.listOf(enemies)}`,
  },
  {
    aiming: () => 'прицеливание',
    shootsEngaged: (who, enemies) => `Модель ${who} ангажирована (${russian.listOf(enemies)}) и не может стрелять`,
  },
);
