import type { Need } from '../../engine/play/record.ts';
import { invalidField, pointerTo, quote } from '../../input/input-error.ts';
import type { ActionUnderWay, Payloads, Waiting } from '../record.ts';
import { Refusal } from '../refusal.ts';
import type { GameAnswer } from '../schemas/requests.ts';
import { authorPhrase, resultPhrase, tell } from '../sentences/tell.ts';
import { advanceAction, bareRuling, type Progress } from './advance-action.ts';
import { type Command, PLAYERS, requireOneOf, type Scene } from './command.ts';
import { awaitConsent, declined, stillToAgree } from './consent.ts';
import { DiceTray } from './dice-tray.ts';
import { withAnswers } from './own-answers.ts';
import { agreeOn } from './result.ts';
import { keepingSecrets } from './secrecy.ts';

const FIELD_FOR: Record<string, keyof GameAnswer> = { choice: 'choices', roll: 'faces', consent: 'accept' };

/** The question that this answers, if it is open and the speaker's to answer. */
function questionOf({ state: { pending }, by, ruleset }: Scene, request: GameAnswer): Waiting {
  if (pending?.seq !== request.to) {
    const now = pending ? `the game waits for an answer to event ${pending.seq}` : 'the game waits for nothing';
    throw new Refusal('not-pending', `This answers event ${request.to}, but ${now}`);
  }
  const { need, awaiting = [need.side], underWay } = pending;
  const field = FIELD_FOR[need.type];
  if (!field || (underWay && underWay.rulesetVersion !== ruleset.version)) {
    throw new Refusal('pending', 'This server cannot finish the action. A judge can cancel it');
  }
  if (by.side !== undefined && !awaiting.includes(by.side)) {
    throw new Refusal(
      'forbidden',
      `The question is for ${awaiting.map(quote).join(' and ')}, not for ${quote(by.side)}`,
    );
  }
  if (request[field] === undefined) {
    throw invalidField('invalid-request', `/${field}`, `is required, since what is pending is of type "${need.type}"`);
  }
  return pending;
}

function answerRoll(scene: Scene, underWay: ActionUnderWay, need: Need, faces: readonly number[]): Progress {
  const { die = 0, purpose = '', count = 1, side, model } = need;
  const tray = new DiceTray(scene);
  tray.record({ die, purpose, side, model }, faces, count);
  return advanceAction(scene, underWay, { tray });
}

function answerChoice(scene: Scene, underWay: ActionUnderWay, { id = '' }: Need, { choices }: GameAnswer): Progress {
  const { answered, sent } = withAnswers(scene, underWay, choices);
  if (!sent.includes(id)) throw invalidField('invalid-request', pointerTo('/choices', id), 'is required');
  return advanceAction(scene, answered, { sent });
}

/** Every answer has a ruling, even one about a result, which no rule decides. */
function answerProposal(scene: Scene, { result, waiting }: Payloads['result']): Progress {
  const who = authorPhrase(scene.by);
  const unsettled = waiting?.proposed ? tell.agrees(who) : tell.declinesResult(who);
  const summary = [result ? tell.settles(who, resultPhrase(result)) : unsettled];
  return {
    result,
    waiting,
    ruling: bareRuling(scene, { status: waiting ? 'pending' : 'resolved', summary, need: waiting?.need }),
  };
}

function progressAfter(scene: Scene, request: GameAnswer): Progress {
  const { choices, faces, accept } = request;
  requireOneOf({ choices, faces, accept });
  const { need, awaiting, underWay, proposed, interrupted } = questionOf(scene, request);
  const doubters = stillToAgree(scene, awaiting);
  if (proposed)
    return answerProposal(scene, accept ? agreeOn(proposed, doubters, interrupted) : { waiting: interrupted });
  if (faces) return answerRoll(scene, underWay, need, faces);
  if (choices) return answerChoice(scene, underWay, need, request);
  if (!accept) return declined(scene, underWay);
  return doubters.length > 0 ? awaitConsent(scene, underWay, doubters) : advanceAction(scene, underWay);
}

export const giveAnswer = (scene: Scene, request: GameAnswer): Payloads['answer'] => ({
  request,
  ...progressAfter(scene, request),
});

export const answer: Command<GameAnswer, 'answer'> = {
  type: 'answer',
  roles: PLAYERS,
  decide: keepingSecrets(giveAnswer),
};
