/** The words by which an ability stands in for a model's one move of the round, or gives that back. */
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { flagFact } from '../../../engine/abilities/vocabulary/fact-kinds.ts';
import { isPlaced } from '../../../engine/table/table.ts';
import { words } from '../../../input/vocabulary.ts';
import type { AnimaTactics } from '../game.ts';
import { countMove, startViolations } from './moves.ts';
import { say } from './sentences.ts';

export const mayMove = flagFact<AnimaTactics>(
  {
    about: {
      en: 'It could walk: it has its move of the round left, and neither an enemy nor an ability holds it.',
      ru: 'Она могла бы идти: перемещение этого раунда не потрачено, и её не держит ни противник, ни способность.',
    },
  },
  { en: 'is free to make its move of the round', ru: 'может совершить перемещение этого раунда' },
  ({ play, model }) => isPlaced(model) && startViolations(play, model, 'walk').length === 0,
);

export const roundMove = wordsFor<AnimaTactics>().verb({
  about: {
    en: 'Its move of the round is `spent`, as by a walk, or is `restored`.',
    ru: 'Перемещение получателя в этом раунде тратится, как при ходьбе (`spent`), или возвращается (`restored`).',
  },
  fields: { is: words(['spent', 'restored']) },
  example: { is: 'restored' },
  touches: 'models',
  wouldAct: ({ is }, { model }) => is === 'spent' || Boolean(model.state.moved?.length),
  perform({ is }, { play, model }) {
    if (is === 'spent') countMove(play, model, 'walk');
    else if (model.state.moved?.length) {
      play.table.update(model.id, { moved: undefined });
      play.note('one-move', say.mayMoveAgain(model), model);
    }
  },
  says: {
    en: ({ is }, _, who) => `${who} ${is === 'spent' ? 'uses up' : 'gets back'} its move of the round`,
    ru: ({ is }, _, who) => `${who} ${is === 'spent' ? 'тратит' : 'получает обратно'} перемещение этого раунда`,
  },
});
