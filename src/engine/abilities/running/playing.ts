/** An action that a model takes because of an ability, by itself or as a basic action with changes. */
import { invalidField, quote } from '../../../input/input-error.ts';
import { suggestion } from '../../../input/nearest.ts';
import type { Game, Placed, RuleId } from '../../game.ts';
import type { Play } from '../../play/play.ts';
import type { Violation } from '../../play/record.ts';
import type { LanguageRules, Plan } from '../../rules.ts';
import type { Table } from '../../table/table.ts';
import { MOST_EXTRA } from '../language/definition.ts';
import { cite } from '../reading/ability.ts';
import { squeeze } from '../reading/printed.ts';
import { say } from '../sentences.ts';
import { type Naming, type Use, usesIn } from './actions.ts';

/** Throws unless something on the board has this action. Whether the model has it just now is a matter for the ruling. */
export function validateUse<G extends Game>(
  table: Table<G>,
  { cardFields }: Pick<LanguageRules<G>, 'cardFields'>,
  model: G['model'],
  id: string,
  pointer: string,
): void {
  const own = usesIn([...cardFields(model), ...table.abilities.readAll(model.abilities, 'model')]).map((use) => use.id);
  if (own.includes(id) || table.abilities.isAction(id)) return;
  throw invalidField(
    'unknown-id',
    pointer,
    `is ${quote(id)}, which is the id of no action of that model${suggestion(id, own)}`,
  );
}

/** An ability's id may be typed as its name is printed. That of a card's own field is kept exactly. */
export function useNamed<G extends Game>(play: Play<G>, model: G['model'], id: string): Use | undefined {
  const uses = play.abilities.uses(model);
  const wanted = [squeeze(id), squeeze(play.table.abilities.idOf(id))];
  return (
    uses.find((use) => use.id === id) ??
    uses.find((use) => !use.ability.isCardField && wanted.includes(squeeze(use.id)))
  );
}

export const lacking = (model: Placed, id: string): Violation<'abilities'> => ({
  rule: 'abilities',
  phrase: say.lacksAbility(model, id),
});

/**
 * A violation, unless the action is played as one of these. `use` stands for one that is played by itself.
 * `typeFor` gives the type of action that it belongs in, and none for a reaction.
 */
export function misplayed<G extends Game>(
  { ability, clause }: Use,
  allowed: readonly string[],
  typeFor = (as: string): string | undefined => as,
): Violation<RuleId<G>>[] {
  const { as = 'use' } = clause;
  if (allowed.includes(as)) return [];
  const type = typeFor(as);
  const phrase = type ? say.playedAsAction(ability.title, type) : say.playedAsReaction(ability.title, as);
  return [{ ...cite<G>(ability), phrase }];
}

/** An ability's action by itself: its cost, and then its effects. */
export function planOwnUse<G extends Game>(play: Play<G>, use: Use, actor: Placed<G>, naming: Naming<G>): Plan<G> {
  const planned = play.abilities.planUse(use, actor, naming);
  const targets = naming.target === undefined || naming.target === actor.id ? [] : [play.table.model(naming.target)];
  const headline = planned.withExtra(say.uses(actor, planned.title, targets));
  return {
    ap: planned.ap,
    violations: planned.violations,
    headline,
    boosts: [planned.boost],
    perform() {
      play.log({ type: 'note', ...cite<G>(use.ability), phrase: say.uses(actor, planned.title, []), model: actor.id });
      planned.invoke();
    },
  };
}

/** What `legal-actions` tries of a variable cost. */
export const extrasFor = ({ clause }: Use): { extra?: number }[] =>
  Array.from({ length: clause.cost?.extra ? MOST_EXTRA + 1 : 1 }, (_, extra) => (extra > 0 ? { extra } : {}));
