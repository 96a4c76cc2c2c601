import { type Name, sentences } from '../../../engine/sentences/phrase.ts';

export const say = sentences(
  'dark-age',
  {
    toUse: (power: Name) => `to use ${power}`,
    focusing: () => 'focusing',
    augments: (who: Name, power: Name, target: Name, focused: boolean) =>
      `${who} ${focused ? 'focuses and ' : ''}uses ${power} on ${who === target ? 'itself' : target}`,
    ownUserOnly: (power: Name) => `${power} works only on its own user`,
  },
  {
    toUse: (power) => `на Аугментацию (${power})`,
    focusing: () => 'концентрация',
    augments: (who, power, target, focused) =>
      `${who} ${focused ? 'концентрируется и ' : ''}применяет Аугментацию (${power}) ${who === target ? 'к себе' : `к модели ${target}`}`,
    ownUserOnly: (power) => `${power} действует только на своего владельца`,
  },
);
