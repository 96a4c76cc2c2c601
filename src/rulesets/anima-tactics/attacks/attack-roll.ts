/** d10 + Attack against Defense, with a second d10 for a dodge. */

import type { Boost } from '../../../engine/abilities/running/scene.ts';
import { beforeHit, happenToBoth, sceneOf } from '../../../engine/attacking/attacks.ts';
import type { Attack as AnyAttack } from '../../../engine/game.ts';
import { statTerms } from '../../../engine/models/stats.ts';
import { type Outcome, sumOf } from '../../../engine/play/record.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import type { Measured } from '../../../engine/schemas/actions.ts';
import { say as common } from '../../../engine/sentences/say.ts';
import type { Point } from '../../../geometry/point.ts';
import type { AnimaTactics, Model, Modifier, Options, Placed, Play } from '../game.ts';
import { bestOf, DIE, rollBest } from '../rolls/dice.ts';
import { noteOfAction } from '../specials/follow-ups.ts';
import { dealDamage } from './damage.ts';
import { say } from './sentences.ts';

/** One attack, as plain data for a task. */
export interface Attack extends AnyAttack {
  manner: 'melee' | 'charge' | 'shot' | 'counterattack';
  measured?: Measured;
  /** Set when it is made with a special: whether that is of the ranged kind. */
  isRangedSpecial?: boolean;
  /** It has spread to this model from its target. */
  inArea?: boolean;
  isDodged?: boolean;
  /** Its place in a row of attacks, unless it is the first. */
  number?: number;
}

/** An attack whose die has been rolled. Every model in its area faces the same one. */
export interface RolledAttack extends Attack {
  modifiers: Modifier[];
  faces: number[];
  /** The model that it was rolled against. */
  aimedAt: string;
  /** How it went against that model, and where that stood. */
  settled?: { isHit: boolean; stood: Point };
}

/** How the defender meets an attack, and the special that it uses for that. */
export interface Reaction {
  kind: 'none' | 'dodge' | 'counterattack';
  boost?: Boost;
}

const FACES = Array.from({ length: DIE }, (_, index) => index + 1);

export const totalOf = ({ faces, modifiers }: Pick<RolledAttack, 'faces' | 'modifiers'>): number =>
  bestOf(faces) + sumOf(modifiers);

/** A higher total hits and a lower one misses. The text does not cover a tie. */
const hitsBy = (margin: number, tie: Options['tiedAttack']): boolean => margin > 0 || (margin === 0 && tie === 'hits');

const met = <A extends Attack>(attack: A, { kind, boost }: Reaction): A =>
  kind === 'none' ? attack : { ...attack, isDodged: true, ...(boost && { boosts: [...(attack.boosts ?? []), boost] }) };

const sceneFor = (attack: Attack, { id: target }: Model, subject?: string) =>
  sceneOf<AnimaTactics>({ attack, target }, subject);

const defenseTerms = (play: Play, attack: Attack, target: Model): Modifier[] =>
  statTerms(play, sceneFor(attack, target, target.id), 'defense', 'attack');

/** The lowest face that is a critical, and the ability that says so. */
function criticalFor(play: Play, attack: Attack, target: Model) {
  const changes = play.abilities.changes('critical', sceneFor(attack, target), DIE);
  return { from: DIE + sumOf(changes), by: changes.at(-1) };
}

/** The face that an ability puts in place of the attack die, or 0. */
function fixedFace(play: Play, scene: ReturnType<typeof sceneFor>): number {
  const changes = play.abilities.changes('attackFace', scene, 0);
  const [face, by] = [Math.min(DIE, sumOf(changes)), changes.at(-1)];
  if (!by || face <= 0) return 0;
  const { rule, ability } = by;
  const phrase = say.takesFace(play.table.model(scene.subject), face, by.phrase);
  play.log({ type: 'note', rule, ...(ability && { ability }), phrase, model: scene.subject });
  return face;
}

export function rollAttack(
  play: Play,
  attack: Attack,
  modifiers: Modifier[],
  target: Model,
  reaction: Reaction,
): RolledAttack {
  const attacker = play.table.model(attack.attacker);
  const opposed = met(attack, reaction);
  const fixed = fixedFace(play, sceneFor(opposed, target));
  if (fixed) return withFields(attack, { modifiers, faces: [fixed], aimedAt: target.id });
  const [bonus, defense] = [sumOf(modifiers), sumOf(defenseTerms(play, opposed, target))];
  const critical = criticalFor(play, opposed, target).from;
  const lowest = Math.min(
    critical,
    FACES.find((face) => hitsBy(face + bonus - defense, play.house.peek('tiedAttack'))) ?? DIE + 1,
  );
  const faces = rollBest(play, sceneFor(opposed, target), {
    purpose: 'attack',
    rule: 'attack',
    modifiers,
    outcomeOf: (best) => (best >= lowest ? 'hit' : 'miss'),
    describe: (dice) =>
      reaction.kind === 'none'
        ? say.mustHit(attacker, target, Math.min(lowest, DIE), dice, bonus, defense)
        : say.mustBeatDodge(attacker, target, critical, dice, bonus, defense),
  });
  return withFields(attack, { modifiers, faces, aimedAt: target.id });
}

function defend(play: Play, blow: RolledAttack, target: Model) {
  const modifiers = defenseTerms(play, blow, target);
  const faces = !blow.isDodged
    ? []
    : rollBest(play, sceneFor(blow, target, target.id), {
        purpose: 'dodge',
        rule: 'dodge',
        modifiers,
        outcomeOf: (best) =>
          hitsBy(totalOf(blow) - best - sumOf(modifiers), play.house.peek('tiedAttack')) ? 'fail' : 'pass',
        describe: (dice) => say.mustDodge(target, dice, sumOf(modifiers), totalOf(blow)),
      });
  return { faces, modifiers, total: totalOf({ faces, modifiers }) };
}

function outcomeOf(play: Play, isCritical: boolean, margin: number): Outcome {
  if (isCritical) return 'critical';
  return play.house.weigh('tiedAttack', (tie) => hitsBy(margin, tie)) ? 'hit' : 'miss';
}

/** Settles a blow against one model. `didHarm` is judged before Armor. */
export function settleAttack(play: Play, rolled: RolledAttack, target: Placed, reaction: Reaction) {
  const blow = met(rolled, reaction);
  const { faces, modifiers, aimedAt, ...attack } = blow;
  const attacker = play.table.model(blow.attacker);
  const against = defend(play, blow, target);
  const total = totalOf(blow);
  const margin = total - against.total;
  const critical = criticalFor(play, blow, target);
  const isCritical = bestOf(faces) >= critical.from;
  const outcome = outcomeOf(play, isCritical, margin);
  const result = [total, against.total, common.outcome(outcome)] as const;
  const phrase =
    target.id === aimedAt ? say.rollsAttack(attacker, target, faces, ...result) : say.facesArea(target, ...result);
  const roll = { purpose: 'attack', model: attacker.id, target: target.id, die: DIE, faces, modifiers, total };
  play.log({ type: 'roll', rule: 'attack', phrase, ...roll, against, outcome });
  play.attempt(attacker, outcome, 'hit');
  if (outcome === 'miss') happenToBoth(play, ['misses', 'is-missed'], { attack, target: target.id });

  const hit =
    outcome === 'miss'
      ? undefined
      : beforeHit(play, { attack: withFields(attack, { critical: isCritical }), target: target.id });
  if (!hit) return { isHit: false, didHarm: false };
  if (isCritical) {
    const { rule = 'critical-hit', ability } = critical.by ?? {};
    const note =
      ability && critical.by ? say.criticalBy(bestOf(faces), critical.by.phrase) : say.critical(bestOf(faces));
    play.log({ type: 'note', rule, ...(ability && { ability }), phrase: note, model: attacker.id });
  }
  if (!blow.inArea) noteOfAction(play, 'hit', attacker, target);
  const { lost, didHarm } = dealDamage(play, hit, margin);
  happenToBoth(play, ['hits', 'is-hit'], hit, lost);
  if (lost > 0) happenToBoth(play, ['wounds', 'is-wounded'], hit, lost);
  return { isHit: true, didHarm };
}
