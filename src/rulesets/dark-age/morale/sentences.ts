import { english, russian } from '../../../engine/sentences/grammar.ts';
import { type Name, sentences } from '../../../engine/sentences/phrase.ts';

export const say = sentences(
  'dark-age',
  {
    toRally: () => 'to rally',
    isPanicked: (who: Name) => `${who} has Panic`,
    gainsMorale: (who: Name, morale: 'panic' | 'resolve') =>
      morale === 'panic' ? `${who} gains Panic` : `${who} loses Panic and gains Resolve`,
    losesResolve: (who: Name) => `${who} loses Resolve`,
    cannotPanic: (who: Name) => `${who} cannot gain Panic`,
    alreadyPanicked: (who: Name) => `${who} has Panic already`,
    rallies: (who: Name, friend: Name) => `${who} tries to rally ${friend}`,
    ralliesItself: (who: Name) => `${who} tries to rally`,
    notAFriend: (who: Name, target: Name) => `${target} is not a friend of ${who}`,
    hasNoPanic: (who: Name) => `${who} has no Panic`,
    tooFarToRally: (target: Name, distance: number, limit: number) =>
      `${target} is ${english.inches(distance)} away, and a rally reaches ${english.inches(limit)}`,
  },
  {
    toRally: () => 'на сброс Паники',
    isPanicked: (who) => `${who} в панике`,
    gainsMorale: (who, morale) =>
      morale === 'panic' ? `${who} получает жетон Паники` : `${who} меняет жетон Паники на жетон Уверенности`,
    losesResolve: (who) => `${who} теряет жетон Уверенности`,
    cannotPanic: (who) => `${who} не может получить жетон Паники`,
    alreadyPanicked: (who) => `${who} уже в панике`,
    rallies: (who, friend) => `${who} пытается снять Панику с модели ${friend}`,
    ralliesItself: (who) => `${who} пытается сбросить Панику`,
    notAFriend: (who, target) => `${target} — не союзник для модели ${who}`,
    hasNoPanic: (who) => `У модели ${who} нет жетона Паники`,
    tooFarToRally: (target, distance, limit) =>
      `До модели ${target} — ${russian.inches(distance)}, а снять Панику можно в пределах ${russian.inches(limit)}`,
  },
);
