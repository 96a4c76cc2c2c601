/** A friend takes a charge or a shot in its target's place. */

import { standingFaults } from '../../../engine/abilities/vocabulary/whereabouts.ts';
import { sceneOf } from '../../../engine/attacking/attacks.ts';
import { apViolations, spendAp } from '../../../engine/models/action-points.ts';
import { makeContact, relocate } from '../../../engine/movement/movement.ts';
import type { ChoiceOption } from '../../../engine/play/record.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { COST } from '../../../engine/play/work.ts';
import { distanceTo, nearestFirst, radiusOf } from '../../../engine/table/measuring.ts';
import { contactPoint } from '../../../engine/table/route.ts';
import { distanceBetween, offset, type Point, unitToward } from '../../../geometry/point.ts';
import { roundPoint } from '../../../geometry/rounding.ts';
import { longestAllowed } from '../../../geometry/search.ts';
import { distanceToSegment } from '../../../geometry/segment.ts';
import type { Attack } from '../attacks/attack-roll.ts';
import type { AnimaTactics, Placed, Play } from '../game.ts';
import { reveal } from '../hiding/hidden.ts';
import { say } from './sentences.ts';

const sceneFor = (attack: Attack, target: Placed, { id }: Placed) =>
  withFields(sceneOf<AnimaTactics>({ attack, target: target.id }, id), { action: 'intercept' });

const usualRange = ({ house }: Play) => (house.peek('interception') ? house.peek('interceptRange') : 0);

/** The friends of the target that are near enough, free, and able to pay; the nearest first. */
function guardsOf(play: Play, attack: Attack, target: Placed) {
  const { table, abilities, house } = play;
  if (!house.peek('interception') && !table.abilities.survey.mayHave('number:interceptRange')) return [];
  const friends = table.standing().filter(({ id, side }) => side === target.side && id !== target.id);
  table.work.spend(friends.length * COST.option);
  const deeds = ['intercept', 'reaction', ...(attack.charging ? (['move'] as const) : [])] as const;
  return nearestFirst(target, friends).flatMap((guard) => {
    const scene = sceneFor(attack, target, guard);
    const range = abilities.value('interceptRange', scene, usualRange(play));
    if (range === 0 || distanceTo(guard, target) > range || table.engaging(guard).length > 0) return [];
    const ap = abilities.value('apCost', scene, house.peek('interceptAp'));
    const faults = [...deeds.flatMap((deed) => abilities.bars(deed, scene)), ...apViolations(guard, ap)];
    return faults.length > 0 ? [] : { id: guard.id, phrase: say.interceptWith(guard), ap, guard };
  });
}

type Guard = ReturnType<typeof guardsOf>[number];

/** Asks the target's side, and has the one that it picks pay. */
function chooseAmong<G extends Guard>(play: Play, attack: Attack, target: Placed, guards: G[]): G | undefined {
  const { table, abilities, house } = play;
  if (guards.length === 0 || abilities.waives('interception', sceneOf({ attack, target: target.id }))) return undefined;
  if (house.peek('interception')) house.apply('interception');
  const attacker = table.model(attack.attacker);
  const { chosen } = play.choose<ChoiceOption & { chosen?: G }>({
    kind: 'intercept',
    rule: 'interception',
    model: target,
    exact: true,
    phrase: say.askIntercept(target, attacker),
    options: [{ id: 'decline', phrase: say.noIntercept() }, ...guards.map((each) => ({ ...each, chosen: each }))],
  });
  if (!chosen) return undefined;
  const scene = sceneFor(attack, target, chosen.guard);
  play.involve(chosen.id);
  play.announce('interception', say.intercepts(chosen.guard, attacker, target), chosen.guard);
  if (house.peek('interception')) house.apply('interceptRange');
  abilities.loggedValue('interceptRange', scene, usualRange(play));
  abilities.loggedValue('apCost', scene, house.apply('interceptAp'));
  reveal(play, chosen.guard, 'interception');
  spendAp(play, scene, chosen.ap);
  return table.placed(chosen.id) && chosen;
}

/** The shot as it goes on, and the model that takes it. */
export function interceptShot(play: Play, attack: Attack, target: Placed): [attack: Attack, target: Placed] {
  const chosen = chooseAmong(play, attack, target, guardsOf(play, attack, target));
  return chosen ? [{ ...attack, measured: undefined, isRedirected: true }, chosen.guard] : [attack, target];
}

/** Where a guard stands to bar a charge that would end at `end`, and where the charger then stops, if both fit. */
function barring(play: Play, guard: Placed, charger: Placed, target: Placed, end: Point) {
  const post = contactPoint({ ...guard, ...end }, target);
  const apart = radiusOf(guard) + radiusOf(charger);
  if (distanceBetween(charger, post) < apart) return undefined;
  const pointAt = (length: number) => offset(charger, unitToward(charger, end), length);
  const isClear = (length: number) => distanceToSegment(post, { from: charger, to: pointAt(length) }) >= apart;
  const stop = roundPoint(pointAt(longestAllowed(distanceBetween(charger, end), isClear)));
  const { board } = play.table;
  play.table.moveTo(guard.id, post);
  const faults = [...standingFaults(play, { ...guard, ...post }), ...standingFaults(play, { ...charger, ...stop })];
  play.table.board = board;
  return faults.length === 0 && distanceTo({ ...charger, ...stop }, { ...guard, ...post }) === 0
    ? { post, stop }
    : undefined;
}

/** If a friend steps into the way of a charge: that friend, and the point at which the charger meets it. */
export function interceptCharge(play: Play, attack: Attack, charger: Placed, target: Placed, end: Point) {
  const guards = guardsOf(play, attack, target).flatMap((each) => {
    const way = barring(play, each.guard, charger, target, end);
    return way ? { ...each, ...way } : [];
  });
  const chosen = chooseAmong(play, attack, target, guards);
  if (!chosen) return undefined;
  const { guard, post, stop } = chosen;
  const path = [{ x: guard.x, y: guard.y }, post];
  play.log({ type: 'move', rule: 'interception', phrase: say.stepsIn(guard, post.x, post.y), model: guard.id, path });
  makeContact(play, guard, relocate(play, guard, post));
  return { guard: { ...guard, ...post }, stop };
}
