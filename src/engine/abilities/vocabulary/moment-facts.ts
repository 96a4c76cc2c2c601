import type { Game } from '../../game.ts';
import { isSuccess } from '../../play/record.ts';
import type { CAUSES } from '../running/scene.ts';
import { flagFact, ofAttack, wordFact } from './fact-kinds.ts';

const touches = 'models';

export const momentFacts = {
  critical: flagFact(
    {
      about: { en: 'The hit is critical.', ru: 'Попадание критическое.' },
      needsRoll: true,
      ...ofAttack,
    },
    { en: 'is a critical hit', ru: '— критическое попадание' },
    ({ reading }) => reading.attack?.critical === true,
  ),
  charging: flagFact(
    {
      about: { en: "It is a charge's attack.", ru: 'Это атака в нападении.' },
      ...ofAttack,
    },
    { en: 'is part of a charge', ru: 'совершается в нападении' },
    ({ reading }) => reading.attack?.charging === true,
  ),
  granted: flagFact(
    {
      about: { en: 'An ability gave the attack.', ru: 'Атаку дала способность.' },
      ...ofAttack,
    },
    { en: 'was given by an ability', ru: 'дана способностью' },
    ({ reading }) => reading.attack?.grantedBy !== undefined,
  ),
  redirected: flagFact(
    {
      about: {
        en: 'An ability has turned it onto another model. None is turned twice.',
        ru: 'Способность перенаправила это на другую модель. Дважды ничто не перенаправляется.',
      },
      ...ofAttack,
    },
    { en: 'was redirected', ru: 'перенаправлена' },
    ({ reading }) => reading.isRedirected === true,
  ),
  cause: wordFact<Game, (typeof CAUSES)[number]>(
    {
      about: {
        en: 'What cost the health: an attack, an effect, or a price that was paid.',
        ru: 'Что отняло здоровье: атака, эффект или уплаченная цена.',
      },
      topic: 'loss',
      needs: 'cause',
      touches,
    },
    { en: 'comes from', ru: 'вызван' },
    {
      attack: { en: 'an attack', ru: 'атакой' },
      effect: { en: 'an effect', ru: 'эффектом' },
      cost: { en: 'a price paid', ru: 'уплатой цены' },
    },
    (cause, { reading }) => reading.cause === cause,
  ),
  outcome: wordFact<Game, 'success' | 'failure'>(
    {
      about: {
        en: 'How the roll would turn out. A malfunction is a failure.',
        ru: 'Чем обернулся бы бросок. Неисправность — это провал.',
      },
      topic: 'roll',
      needs: 'reroll',
      touches,
    },
    { en: 'is', ru: 'оказывается' },
    { success: { en: 'a success', ru: 'успехом' }, failure: { en: 'a failure', ru: 'провалом' } },
    (word, { reading: { outcome } }) => outcome !== undefined && isSuccess(outcome) === (word === 'success'),
  ),
};
