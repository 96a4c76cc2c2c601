import type { Static } from 'typebox';
import { unknownId } from '../../engine/judging/ids.ts';
import { scoredAsItStands } from '../../engine/match/from-board.ts';
import { sidesOf } from '../../engine/table/table.ts';
import { notBeside, REQUIRED } from '../../input/details.ts';
import { invalidField, pointerTo, refuse } from '../../input/input-error.ts';
import { canonical } from '../chain.ts';
import { questionAboutAction } from '../pending.ts';
import type { GameResult, Payloads, Waiting } from '../record.ts';
import { Refusal } from '../refusal.ts';
import type { NewResultSchema } from '../schemas/requests.ts';
import { resultPhrase, tell } from '../sentences/tell.ts';
import { type Command, PLAYERS, type PlayContext, requireOneOf } from './command.ts';
import { consentOf, refuseRepeatedOffer, stillToAgree } from './consent.ts';

type NewResult = Static<typeof NewResultSchema>;

/** The result, or the wait for those who have yet to agree to it. */
export function agreeOn(result: GameResult, yetToAgree: string[], interrupted?: Waiting): Payloads['result'] {
  if (yetToAgree.length === 0) return { result };
  return { waiting: { ...consentOf(yetToAgree, tell.theResult(resultPhrase(result))), proposed: result, interrupted } };
}

function concession(context: PlayContext, { scores, reason = 'concession' }: NewResult): GameResult {
  if (context.by.side === undefined)
    throw new Refusal('forbidden', {
      en: 'Only a side can concede. A judge names a "winner"',
      ru: 'Сдаться может только сторона. Судья указывает "winner"',
    });
  if (scores)
    throw invalidField('invalid-request', '/scores', {
      en: 'needs consent, so it cannot be given beside "concede"',
      ru: 'требует согласия, поэтому его нельзя указывать вместе с "concede"',
    });
  const [winner, ...others] = stillToAgree(context);
  if (winner !== undefined && others.length === 0) return { winner, reason };
  throw invalidField('invalid-request', '/concede', {
    en: 'leaves no single winner in this game; propose a result instead',
    ru: 'в этой игре не останется единственного победителя; предложите результат',
  });
}

function statedResult({ state }: PlayContext, { winner, draw, void: isVoid, scores, reason }: NewResult): GameResult {
  if (reason === undefined) throw invalidField('invalid-request', '/reason', REQUIRED);
  const sides = sidesOf(state.board);
  refuse('unknown-id', [
    ...unknownId(winner, sides, '/winner', 'side'),
    ...Object.keys(scores ?? {}).flatMap((side) => unknownId(side, sides, pointerTo('/scores', side), 'side')),
  ]);
  return { winner, draw: draw || undefined, void: isVoid || undefined, scores, reason };
}

/** The game as it stands, scored as at the end of its last round. */
export function scoredNow({ ruleset, state }: PlayContext, reason: string): GameResult {
  if (state.board.models.length === 0) {
    throw invalidField('invalid-request', '/scoreNow', {
      en: 'needs models on the board; give a "winner" or "draw" instead',
      ru: 'на столе нет моделей; укажите "winner" или "draw"',
    });
  }
  return { ...scoredAsItStands(ruleset, state.board).result, reason };
}

function resultIn(context: PlayContext, body: NewResult): GameResult {
  if (!body.scoreNow) return statedResult(context, body);
  if (body.scores) throw invalidField('invalid-request', '/scores', notBeside('scoreNow'));
  return scoredNow(context, body.reason ?? 'scored');
}

const isSameOutcome = (a: GameResult, b: GameResult) =>
  canonical({ ...a, reason: '' }) === canonical({ ...b, reason: '' });

export const result: Command<NewResult, 'result'> = {
  type: 'result',
  roles: PLAYERS,
  afterwards: { finished: ['judge'], sealed: ['judge'] },
  decide(context, body) {
    const [draw, isVoid, concede, scoreNow] = [body.draw, body.void, body.concede, body.scoreNow].map(
      (is) => is || undefined,
    );
    requireOneOf({ winner: body.winner, draw, void: isVoid, concede, scoreNow });
    if (concede) return { result: concession(context, body) };
    const stated = resultIn(context, body);
    const { awaiting, proposed, interrupted } = context.state.pending ?? {};
    // Where each side reports the score, the same report is consent.
    if (proposed && context.by.side !== undefined && isSameOutcome(proposed, stated)) {
      return agreeOn(proposed, stillToAgree(context, awaiting), interrupted);
    }
    refuseRepeatedOffer(context);
    // A mere proposal must be no way out of an action whose dice have gone badly, so that action is only set aside.
    return { scoreNow, ...agreeOn(stated, stillToAgree(context), questionAboutAction(context.state.pending)) };
  },
};
