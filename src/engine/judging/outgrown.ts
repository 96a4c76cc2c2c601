/** A returned board must fit in the next request, and abilities can add whole cards and clauses to one. */
import type { Board, Model } from '../game.ts';
import { COST, tooComplex, type Work } from '../play/work.ts';
import { LIMITS } from '../schemas/limits.ts';

const bytesOf = (board: Board) => new TextEncoder().encode(JSON.stringify(board)).length;

const holdsOtherText = (model: Model, former: Model | undefined) =>
  model !== former &&
  (model.stats !== former?.stats ||
    model.abilities !== former.abilities ||
    model.weapons !== former.weapons ||
    model.cards !== former.cards ||
    (model.state.granted !== undefined && model.state.granted !== former.state.granted));

/** Most actions change only places and numbers, so their boards are not measured. */
export function refuseIfOutgrown(before: Board, after: Board, work: Work): void {
  if (!after.models.some((model, index) => holdsOtherText(model, before.models[index]))) return;
  const bytes = bytesOf(after);
  work.addToWhole(bytes * COST.written);
  if (bytes <= LIMITS.boardBytes || bytes <= bytesOf(before)) return;
  throw tooComplex({
    en: `the board would grow past ${LIMITS.boardBytes} bytes, and could not be posted again`,
    ru: `стол вырос бы больше ${LIMITS.boardBytes} байт, и его нельзя было бы отправить снова`,
  });
}
