/** What an attack is to abilities in any game, and the moments at which they can still change it. */
import type { Clause } from '../abilities/language/definition.ts';
import { withClauses } from '../abilities/reading/ability.ts';
import type { Reading, Scene } from '../abilities/running/scene.ts';
import { say } from '../abilities/sentences.ts';
import type { Game } from '../game.ts';
import type { Play } from '../play/play.ts';
import { withFields } from '../play/with-fields.ts';

/** An attack and the model that it is aimed at, unless that is a point. */
export interface Aimed<G extends Game, T extends string | undefined = string> {
  attack: G['attack'];
  target: T;
}

export function sceneOf<G extends Game>(
  { attack, target }: Aimed<G, string | undefined>,
  subject = attack.attacker,
): Scene<G> {
  const { attacker, boosts, isRedirected } = attack;
  return { subject, attacker, target, attack, boosts, isRedirected };
}

function letActOn<G extends Game, A extends Aimed<G, string | undefined>>(
  play: Play<G>,
  moment: 'is-targeted' | 'attacks' | 'would-be-hit',
  aimed: A,
): A | undefined {
  const { table } = play;
  const { attack, target } = aimed;
  const subject = moment === 'attacks' ? attack.attacker : target;
  if (subject === undefined || !play.abilities.listens(moment, attack)) return aimed;
  const mark = () => table.model(target ?? attack.attacker);
  const occasion = () =>
    moment === 'would-be-hit' ? say.theHit(mark()) : say.theAttack(table.model(attack.attacker), mark());
  const { isCancelled, redirectedTo, boosts } = play.abilities.impend(moment, sceneOf(aimed, subject), occasion);
  const boosted = boosts ? { ...aimed, attack: { ...attack, boosts: [...(attack.boosts ?? []), ...boosts] } } : aimed;
  if (isCancelled) return undefined;
  if (redirectedTo === undefined) return boosted;
  play.involve(redirectedTo);
  return letActOn(play, moment, {
    ...boosted,
    attack: { ...boosted.attack, isRedirected: true },
    target: redirectedTo,
  });
}

/** The attack as it is about to be rolled, once both parties' abilities have had their say; nothing if it is cancelled. */
export function beforeRoll<G extends Game, A extends Aimed<G, string | undefined>>(
  play: Play<G>,
  aimed: A,
): A | undefined {
  const targeted = letActOn(play, 'is-targeted', aimed);
  return targeted && letActOn(play, 'attacks', targeted);
}

/** The hit as it is about to land; nothing if it is discarded. */
export const beforeHit = <G extends Game, A extends Aimed<G>>(play: Play<G>, aimed: A): A | undefined =>
  letActOn(play, 'would-be-hit', aimed);

type Pair = readonly ['misses', 'is-missed'] | readonly ['hits', 'is-hit'] | readonly ['wounds', 'is-wounded'];

/** A moment of the attacker, then its twin of the target. */
export function happenToBoth<G extends Game>(
  play: Play<G>,
  [attackers, targets]: Pair,
  aimed: Aimed<G>,
  amount?: number,
): void {
  if (play.abilities.listens(attackers, aimed.attack))
    play.abilities.happen(attackers, withFields(sceneOf(aimed), { amount }));
  if (play.abilities.listens(targets, aimed.attack))
    play.abilities.happen(targets, withFields(sceneOf(aimed, aimed.target), { amount }));
}

/** What a free attack has from the ability that gives it: its own `clauses`, and those of the action that it is part of. */
export function grantedBy<G extends Game>(
  { ability, isAction, boosts = [] }: Reading<G>,
  attacker: string,
  clauses?: readonly Clause[],
) {
  const own = { model: attacker, ability: withClauses(ability, clauses) };
  return { grantedBy: ability.id, boosts: [own, ...(isAction ? boosts : [])] };
}
