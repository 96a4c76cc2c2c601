import { canonicalId } from '../../engine/play/choices.ts';
import type { Choices } from '../../engine/schemas/requests.ts';
import { ANSWERED_TWICE } from '../../input/details.ts';
import { invalidField, pointerTo, quote } from '../../input/input-error.ts';
import type { ActionUnderWay, AnswerAhead } from '../record.ts';
import { Refusal } from '../refusal.ts';
import type { PlayContext } from './command.ts';

/** The model that a choice is named after. Its kind may be a caller's own id, so only the board can tell where that starts. */
function modelIn({ state }: PlayContext, choiceId: string): string | undefined {
  const named = choiceId.replace(/\.\d+$/, '');
  const ids = state.board.models.map(({ id }) => id).filter((id) => named.startsWith(`${id}.`));
  return ids.sort((a, b) => b.length - a.length)[0];
}

/** Refuses a side that speaks for another side's model. An id that names no model is left to the rules. */
export function refuseOthersModel({ state, by }: PlayContext, id: string | undefined): void {
  const model = state.board.models.find((each) => each.id === id);
  const owner = model?.side;
  if (by.side === undefined || owner === undefined || owner === by.side) return;
  throw new Refusal('forbidden', {
    en: `${quote(id)} is a model of ${quote(owner)}, and this token is for ${quote(by.side)}`,
    ru: `${quote(model?.name ?? id)} — модель стороны ${quote(owner)}, а этот токен для ${quote(by.side)}`,
  });
}

export function refuseOtherSide({ by }: PlayContext, side: string | undefined): void {
  if (by.side === undefined || side === undefined || side === by.side) return;
  throw new Refusal('forbidden', {
    en: `The action is for ${quote(side)}, and this token is for ${quote(by.side)}`,
    ru: `Это действие стороны ${quote(side)}, а этот токен для ${quote(by.side)}`,
  });
}

/** Adds the speaker's answers to an action. They replace any that were sent ahead, but none that has been used. */
export function withAnswers(context: PlayContext, underWay: ActionUnderWay, choices: Choices = {}) {
  const added = new Map<string, AnswerAhead>();
  for (const [sentAs, answer] of Object.entries(choices)) {
    const id = canonicalId(sentAs);
    const pointer = pointerTo('/choices', sentAs);
    if (id !== context.state.pending?.need.id) refuseOthersModel(context, modelIn(context, id));
    if (added.has(id)) throw invalidField('duplicate-id', pointer, ANSWERED_TWICE);
    if (Object.hasOwn(underWay.made, id))
      throw invalidField('invalid-request', pointer, {
        en: 'has been answered already',
        ru: 'на этот выбор уже ответили',
      });
    added.set(id, { id, answer, side: context.by.side });
  }
  const ahead = [...underWay.ahead.filter(({ id }) => !added.has(id)), ...added.values()];
  return { answered: { ...underWay, ahead }, sent: [...added.keys()] };
}
