/** What taps and drags on the board propose. Nothing here changes the board. */

import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action, Need, Point } from '../api/types.ts';
import type { Drag, Handlers } from '../board/gestures.ts';
import type { Marker } from '../board/marker.tsx';
import { keptWithin, rounded, snap } from '../board/snap.ts';
import { discOf, distanceBetween, hasPlace, radiusOf, standingOn, type Thing } from '../board/things.ts';
import { isSame } from '../form/values.ts';
import { isLike, pointOf, targetOf, withPoint } from './actions.ts';
import { areasInReach, moveOf, moveToward } from './moving.ts';
import { mayAct, mayAnswer, type Play } from './play.ts';
import type { Offers } from './use-offers.ts';

/** The marker for a question that is answered on the board: a point within a circle, or a direction. */
function useAnswerMarker(need?: Need) {
  const [pointed, setPointed] = useState<{ need: Need; at: Point }>();
  const { within, from } = need ?? {};
  const start = within ?? from;
  if (!need || !start) return undefined;
  // The middle of the circle need not be a legal answer: a new model cannot stand on its maker.
  const at = pointed?.need === need ? pointed.at : (need.default?.point ?? start);
  return {
    marker: { at: { x: at.x, y: at.y, radius: 0 }, within, from } satisfies Marker,
    moveTo: (to: Point) => setPointed({ need, at: within ? keptWithin(within, to) : to }),
  };
}

export function usePointing(play: Play, offers: Offers) {
  const { board, intent, choose } = play;
  const { action } = intent;
  const { actor } = offers;
  const answering = useAnswerMarker(mayAnswer(play) ? play.need : undefined);
  const canAct = offers.actions.length + offers.moves.length > 0;

  /** Keeps the kind of action if it is legal there. With nothing legal, a refused one shows why. */
  function chooseTarget(target?: string) {
    if (!actor || target === undefined) return choose({ actor: actor?.id });
    const [legal = [], refused = []] = [offers.actions, offers.refused].map((list) =>
      list.map((each) => each.action as Action).filter((each) => targetOf(each) === target),
    );
    const alike = legal.find((each) => isLike(each, action && { ...action, target }));
    const plain: Action = { type: 'attack', actor: actor.id, target };
    choose({ actor: actor.id, action: alike ?? legal[0] ?? refused[0] ?? plain });
  }

  // A far tap may turn a walk into a run that the player never chose, and a near one must turn it back.
  const proposal = useRef<{ made?: Action; from?: Action }>({});
  const chosenMove = isSame(proposal.current.made, action) ? proposal.current.from : action;

  function actionAt(to: Point, pull: number): Action | undefined {
    if (!actor) return undefined;
    const clear = snap(board, actor.id, { ...to, radius: radiusOf(actor) }, pull) ?? rounded(to);
    if (offers.mayBePlaced || offers.actions.some((offer) => offer.action.type === 'place'))
      return { type: 'place', actor: actor.id, to: clear };
    if (action && pointOf(action) && !moveOf(offers, action)) return withPoint(action, rounded(to));
    return hasPlace(actor) ? moveToward(board, actor, offers, { to, pull, action: chosenMove }) : undefined;
  }

  function propose(to: Point, pull: number) {
    const proposed = actionAt(to, pull);
    if (!proposed) return;
    proposal.current = { made: proposed, from: chosenMove };
    choose({ actor: actor?.id, action: proposed });
  }

  const enemyAt = (point: Point) =>
    standingOn(board).find(
      (model) => model.side !== actor?.side && distanceBetween(model, point) < discOf(model).radius,
    );

  // A touch can come before the model's offers have, and then waits for them.
  const [waiting, setWaiting] = useState<{ actor: string; target?: string; to: Point; pull: number }>();
  useEffect(() => {
    if (!waiting || (waiting.actor === actor?.id && !offers.isKnown)) return;
    setWaiting(undefined);
    if (waiting.actor !== actor?.id) return;
    if (waiting.target === undefined) propose(waiting.to, waiting.pull);
    else if (canAct) chooseTarget(waiting.target);
    else choose({ actor: waiting.target });
  }, [waiting, offers.isKnown]);

  function onMove({ thing: { kind, id }, to, pull }: Drag) {
    if (answering) return answering.moveTo(to);
    const mover = kind === 'model' ? id : actor?.id;
    if (!mayAct(play) || mover === undefined) return;
    if (mover !== actor?.id) choose({ actor: mover });
    const isAtEnemy = kind === 'model' && mover === actor?.id;
    setWaiting({ actor: mover, to, pull, target: isAtEnemy ? enemyAt(to)?.id : undefined });
  }

  /** A tap near a model is for that model, unless it may be the end of a short move or a place in a rank. */
  function meantBy(id: string, at: Point) {
    const near = standingOn(board).find((model) => model.id === id);
    const wantsPoint = id === actor?.id || offers.mayBePlaced || action?.type === 'place';
    return near && wantsPoint && distanceBetween(near, at) > radiusOf(near) ? undefined : near;
  }

  function onTap(thing: Thing | undefined, at: Point) {
    if (answering) return answering.moveTo(at);
    if (play.need || play.waiting) return;
    const tapped = thing?.kind === 'model' ? meantBy(thing.id, at) : undefined;
    const isNewTarget = tapped && tapped.side !== actor?.side && tapped.id !== targetOf(action);
    if (actor && mayAct(play) && (isNewTarget || (!tapped && (!action || pointOf(action)))))
      return setWaiting({ actor: actor.id, target: tapped?.id, to: at, pull: 0 });
    if (tapped) choose({ actor: tapped.id });
  }

  const point = play.need ? undefined : pointOf(action);
  const radius = actor && action && !('point' in action) ? radiusOf(actor) : 0;
  return {
    handlers: { onTap, onMove, movable: ['model', 'marker'] } satisfies Handlers,
    marker: answering?.marker ?? (point && { at: { ...point, radius } }),
    areas: !action || moveOf(offers, action) ? areasInReach(offers, chosenMove) : [],
    chooseTarget,
  };
}
