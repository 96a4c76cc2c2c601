/** A stat is always a list of terms, from which come both its value and its explanation. */
import type { Scene } from '../abilities/running/scene.ts';
import { declaredModifiers } from '../attacking/declared.ts';
import type { Game, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import { type Modifier, sumOf } from '../play/record.ts';
import { COST } from '../play/work.ts';
import type { Named, Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import { lastingModifiers } from './modifiers.ts';

type Term<G extends Game> = Modifier<RuleId<G>>;

/** A number from a card, as the first term of a sum. */
export const printedTerm = <G extends Game>(
  play: Play<G>,
  rule: RuleId<G>,
  stat: string,
  value: number,
  owner: Named,
): Term<G> => ({
  rule,
  value,
  phrase: say.statOf(play.ruleset.models.termPhrase(stat), owner),
});

/** A base, with what lasts on the scene's subject, what the players declared, the situation, and then abilities. */
export function termsFrom<G extends Game>(
  play: Play<G>,
  scene: Scene<G>,
  stat: string,
  base: Term<G>,
  situation: readonly Term<G>[] = [],
): Term<G>[] {
  const model = play.table.model(scene.subject);
  const own = [...(play.ruleset.models.stateTerms?.(model, stat) ?? []), ...lastingModifiers(play, model, stat)];
  const terms = play.abilities.terms(stat, scene, [
    base,
    ...own,
    ...declaredModifiers(play, model, stat),
    ...situation,
  ]);
  play.table.work.spend(terms.length * COST.face + (model.state.modifiers?.length ?? 0) * COST.glance);
  return terms;
}

/** The terms of a stat of the scene's subject. The printed value is cited under `rule`. */
export function statTerms<G extends Game>(
  play: Play<G>,
  scene: Scene<G>,
  stat: string,
  rule: RuleId<G>,
  situation?: readonly Term<G>[],
): Term<G>[] {
  const model = play.table.model(scene.subject);
  return termsFrom(
    play,
    scene,
    stat,
    printedTerm(play, rule, stat, play.ruleset.models.printed(model, stat), model),
    situation,
  );
}

/** The terms, with one more if their sum must be raised to `least`. */
export function atLeast<R extends string>(least: number, terms: Modifier<R>[], rule: R, phrase: Phrase): Modifier<R>[] {
  const shortfall = least - sumOf(terms);
  return shortfall > 0 ? [...terms, { rule, value: shortfall, phrase }] : terms;
}

export const subtracted = <R extends string>(terms: readonly Modifier<R>[]): Modifier<R>[] =>
  terms.map((term) => ({ ...term, value: 0 - term.value }));
