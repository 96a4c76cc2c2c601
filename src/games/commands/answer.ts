import type { Need } from '../../engine/play/record.ts';
import { REQUIRED } from '../../input/details.ts';
import { invalidField, pointerTo, quote } from '../../input/input-error.ts';
import { hasLapsed } from '../clock/lapsed.ts';
import { questionAboutAction } from '../pending.ts';
import type { ActionUnderWay, GameState, Payloads, Waiting } from '../record.ts';
import { Refusal } from '../refusal.ts';
import type { GameAnswer } from '../schemas/requests.ts';
import { authorPhrase, resultPhrase, tell } from '../sentences/tell.ts';
import { advanceAction, bareRuling, type Progress } from './advance-action.ts';
import { type Command, type Context, PLAYERS, type PlayContext, requireOneOf } from './command.ts';
import { awaitConsent, declined, stillToAgree } from './consent.ts';
import { DiceTray } from './dice-tray.ts';
import { withAnswers } from './own-answers.ts';
import { agreeOn } from './result.ts';
import { keepingSecrets } from './secrecy.ts';
import { agreeToGoBack } from './takeback.ts';

const FIELD_FOR: Record<string, keyof GameAnswer> = { choice: 'choices', roll: 'faces', consent: 'accept' };

/** The question that this answers, if it is open and the speaker's to answer. */
function questionOf({ state, by, ruleset }: PlayContext, request: GameAnswer): Waiting {
  const { pending } = state;
  if (pending?.seq !== request.to) {
    const now = pending
      ? { en: `the game waits for an answer to event ${pending.seq}`, ru: `игра ждёт ответа на событие ${pending.seq}` }
      : { en: 'the game waits for nothing', ru: 'игра ничего не ждёт' };
    if (hasLapsed(state, request.to)) {
      throw new Refusal('not-pending', {
        en: `The time to answer event ${request.to} ran out, so the server answered it, and ${now.en}`,
        ru: `Время для ответа на событие ${request.to} вышло, поэтому ответил сервер, и ${now.ru}`,
      });
    }
    throw new Refusal('not-pending', {
      en: `This answers event ${request.to}, but ${now.en}`,
      ru: `Это ответ на событие ${request.to}, но ${now.ru}`,
    });
  }
  const { need, awaiting = [need.side], underWay } = pending;
  const field = FIELD_FOR[need.type];
  if (!field || (underWay && underWay.rulesetVersion !== ruleset.version)) {
    throw new Refusal('pending', {
      en: 'This server cannot finish the action. A judge can cancel it',
      ru: 'Этот сервер не может завершить действие. Судья может его отменить',
    });
  }
  if (by.side !== undefined && !awaiting.includes(by.side)) {
    throw new Refusal('forbidden', {
      en: `The question is for ${awaiting.map(quote).join(' and ')}, not for ${quote(by.side)}`,
      ru: `Вопрос задан ${awaiting.map(quote).join(' и ')}, а не ${quote(by.side)}`,
    });
  }
  if (request[field] === undefined) {
    throw invalidField('invalid-request', `/${field}`, {
      en: `is required, since what is pending is of type "${need.type}"`,
      ru: `нужно указать: игра ждёт ответа типа "${need.type}"`,
    });
  }
  return pending;
}

function answerRoll(context: PlayContext, underWay: ActionUnderWay, need: Need, faces: readonly number[]): Progress {
  const { die = 0, purpose = '', count = 1, side, model } = need;
  const tray = new DiceTray(context);
  tray.record({ die, purpose, side, model }, faces, count);
  return advanceAction(context, underWay, { tray });
}

function answerChoice(
  context: PlayContext,
  underWay: ActionUnderWay,
  { id = '' }: Need,
  { choices }: GameAnswer,
): Progress {
  const { answered, sent } = withAnswers(context, underWay, choices);
  if (!sent.includes(id)) throw invalidField('invalid-request', pointerTo('/choices', id), REQUIRED);
  return advanceAction(context, answered, { sent });
}

/** Every answer has a ruling, even one about a result, which no rule decides. */
function answerProposal(context: PlayContext, { result, waiting }: Payloads['result']): Progress {
  const who = authorPhrase(context.by);
  const unsettled = waiting?.proposed ? tell.agrees(who) : tell.declinesResult(who);
  const summary = [result ? tell.settles(who, resultPhrase(result)) : unsettled];
  return {
    result,
    waiting,
    ruling: bareRuling(context, { status: waiting ? 'pending' : 'resolved', summary, need: waiting?.need }),
  };
}

function answerTakeback(context: Context, agreed: Payloads['takeback'], accept?: boolean): Progress {
  const who = authorPhrase(context.by);
  const { revertTo, waiting } = agreed;
  const unsettled = accept ? tell.agrees(who) : tell.declinesTakeback(who);
  const summary = [revertTo === undefined ? unsettled : tell.takesBack(who, revertTo)];
  const ruling = bareRuling(context, { status: waiting ? 'pending' : 'resolved', summary, need: waiting?.need });
  return { ...agreed, ruling };
}

/**
 * An offer must not make an answer come too late, so a question that it interrupted is still answered at any `seq` since it was
 * asked. A consent could be meant for the offer, and must name the first. To answer is to play on, which declines the offer.
 */
export function withQuestionResumed(state: GameState, { to, accept }: GameAnswer): GameState {
  const { pending } = state;
  const question = questionAboutAction(pending);
  if (!pending || !question) return state;
  const { seq, askedAt = seq } = pending;
  const isForQuestion = accept === undefined ? to >= askedAt && to <= seq : to === pending.askedAt;
  return isForQuestion ? { ...state, pending: { ...question, seq: to } } : state;
}

function progressAfter(context: Context, request: GameAnswer): Progress {
  const { choices, faces, accept } = request;
  requireOneOf({ choices, faces, accept });
  const { need, awaiting, underWay, proposed, takeback = 0, interrupted } = questionOf(context, request);
  const yetToAgree = stillToAgree(context, awaiting);
  if (!underWay) {
    const refused = { waiting: interrupted };
    if (proposed) return answerProposal(context, accept ? agreeOn(proposed, yetToAgree, interrupted) : refused);
    return answerTakeback(
      context,
      accept ? agreeToGoBack(context, takeback, yetToAgree, interrupted) : refused,
      accept,
    );
  }
  if (faces) return answerRoll(context, underWay, need, faces);
  if (choices) return answerChoice(context, underWay, need, request);
  if (!accept) return declined(context, underWay);
  return yetToAgree.length > 0 ? awaitConsent(context, underWay, yetToAgree) : advanceAction(context, underWay);
}

export const giveAnswer = (context: Context, request: GameAnswer): Payloads['answer'] => ({
  request,
  ...progressAfter(context, request),
});

export const answer: Command<GameAnswer, 'answer'> = {
  type: 'answer',
  roles: PLAYERS,
  opensEnvelopes: true,
  looksBackTo: ({ accept }, { pending }) => (accept ? pending?.takeback : undefined),
  decide: (context, request) =>
    keepingSecrets(giveAnswer)({ ...context, state: withQuestionResumed(context.state, request) }, request),
};
