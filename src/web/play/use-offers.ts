/** What the API says can be done on the board. */
import type { Action, LegalActions, Model, Schemas } from '../api/types.ts';
import { useAnswer } from '../api/use-answer.ts';
import { modelOf } from '../board/things.ts';
import { useRulings } from '../ruling/ruleset.tsx';
import { actorOf } from './actions.ts';
import { mayAct, type Play, playsFor } from './play.ts';

export type Offer = Omit<LegalActions['actions'][number], 'action'> & { action: Action };

/** The model that acts unless another is chosen: the active one, or the next that waits to be placed. */
function usualActor(play: Play, overview?: LegalActions): Model | undefined {
  const { board } = play;
  const placeable = overview?.next.step === 'deploy' ? (overview.reserves ?? []).map(({ actor }) => actor) : [];
  return [board.turn?.active, ...placeable]
    .map((id) => modelOf(board, id))
    .find((model) => playsFor(play, model?.side));
}

export function useOffers(play: Play) {
  const { board, intent } = play;
  const api = useRulings(play.ruleset);
  // On a board without turns every model may act, and listing them all would be slow to no end.
  const hasOrder = board.turn !== undefined || board.scenario !== undefined;
  const overview = useAnswer(hasOrder ? () => api.legalActions({ board, points: false }) : undefined, [api, board]);
  const actor = modelOf(board, intent.actor ?? actorOf(intent.action)) ?? usualActor(play, overview.fresh);
  const isAsked = actor !== undefined && !play.need && !play.halt && play.sides?.length !== 0;
  const own = useAnswer(isAsked ? () => api.legalActions({ board, actor: actor.id, points: true }) : undefined, [
    api,
    board,
    actor?.id,
    isAsked,
  ]);

  const next: Schemas['NextStep'] | undefined = overview.fresh?.next;
  const isOurs = (action: Action) =>
    'side' in action ? playsFor(play, action.side) : next?.sides.some((side) => playsFor(play, side));
  const ofActor = mayAct(play) && playsFor(play, actor?.side) ? own.fresh : undefined;
  const listed: Offer[] = overview.fresh?.actions ?? [];
  return {
    actor,
    next,
    /** What a side does, and no one model. */
    ofSides: mayAct(play) ? listed.filter(({ action }) => actorOf(action) === undefined && isOurs(action)) : [],
    /** Of the active model, whichever is chosen. */
    ending: mayAct(play)
      ? listed.filter(
          ({ action }) => action.type === 'end-activation' && actorOf(action) === board.turn?.active && isOurs(action),
        )
      : [],
    /** Whether some model can do something now, where the board has turns. */
    isAnyReady: listed.some(({ action }) => actorOf(action) !== undefined) || Boolean(overview.fresh?.reserves?.length),
    actions: (ofActor?.actions ?? []) as Offer[],
    moves: ofActor?.moves ?? [],
    reach: ofActor?.reach ?? [],
    mayBePlaced: ofActor?.reserves !== undefined,
    refused: own.fresh?.refused ?? [],
    /** Whether the lists above are those of `actor` on this board. */
    isKnown: own.fresh !== undefined,
    failed: [own, overview].find(({ problem, isStale }) => problem && !isStale),
  };
}

export type Offers = ReturnType<typeof useOffers>;
