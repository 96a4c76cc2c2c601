/** An action that a model takes because of an ability, by itself or as a basic action with changes. */

import { invalidField, quote } from '../../../input/input-error.ts';
import { suggestion } from '../../../input/nearest.ts';
import { joined } from '../../../input/wording.ts';
import type { Action, Game, Placed, RuleId } from '../../game.ts';
import type { Play } from '../../play/play.ts';
import type { Violation } from '../../play/record.ts';
import type { LanguageRules, Plan } from '../../rules.ts';
import type { Table } from '../../table/table.ts';
import { MOST_EXTRA } from '../language/definition.ts';
import { cite } from '../reading/ability.ts';
import { nameKey, split } from '../reading/printed.ts';
import { say } from '../sentences.ts';
import { type Naming, type PlannedUse, type Use, usesIn } from './actions.ts';
import type { Boost } from './scene.ts';

/** Throws unless something on the board has this action. Whether the model has it just now is a matter for the ruling. */
export function validateUse<G extends Game>(
  table: Table<G>,
  { cardFields }: Pick<LanguageRules<G>, 'cardFields'>,
  model: G['model'],
  id: string,
  pointer: string,
): void {
  const { abilities } = table;
  const borne = [...cardFields(model), ...abilities.readAll(model.abilities, 'model'), ...abilities.ofScenario];
  const own = usesIn(borne).map((use) => use.id);
  if (own.includes(id) || abilities.isAction(id)) return;
  throw invalidField(
    'unknown-id',
    pointer,
    joined(
      {
        en: `is ${quote(id)}, which is the id of no action of that model`,
        ru: `у этой модели нет действия с id ${quote(id)}`,
      },
      suggestion(id, own),
    ),
  );
}

/** An ability's id may be typed as its name is printed, without parameters if it has only one action. That of a card's own field is kept exactly. */
export function useNamed<G extends Game>(play: Play<G>, model: G['model'], id: string): Use | undefined {
  const uses = play.abilities.uses(model);
  const wanted = [nameKey(id), nameKey(play.table.abilities.idOf(id))];
  const ofAbility = uses.filter(
    ({ ability }) => ability.args.length > 0 && ability.id === play.table.abilities.idOf(id),
  );
  const [, [typed]] = split(id);
  return (
    uses.find((use) => use.id === id) ??
    uses.find((use) => !use.ability.isCardField && wanted.includes(nameKey(use.id))) ??
    (ofAbility.length === 1 && !typed ? ofAbility[0] : undefined)
  );
}

/** Whether a model may take an action in anybody's turn. */
export function isReactive<G extends Game>(play: Play<G>, action: G['action'], model: G['model']): boolean {
  const { actions } = play.ruleset;
  if (action.type !== 'use') return actions.isReactive?.(action) ?? false;
  const { [actions.useField]: id }: Action & Partial<Record<typeof actions.useField, string>> = action;
  return id !== undefined && useNamed(play, model, id)?.clause.reactive === true;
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

/** Says that it is used, pays all but the AP, and applies its effects. */
export function invoke<G extends Game>(play: Play<G>, user: G['model'], use: Use, planned: PlannedUse): void {
  play.involve(user.id, use.id);
  play.log({ type: 'note', ...cite<G>(use.ability), phrase: say.uses(user, planned.title, []), model: user.id });
  planned.invoke();
}

/** What was legal when it was declared may not be once abilities have acted. It is then lost. */
export function performIfLegal<G extends Game>(play: Play<G>, { violations: [fault], perform }: Plan<G>): void {
  if (fault) play.announce(fault.rule, say.actionLost(fault.phrase));
  else perform?.();
}

/** What a basic action takes from the ability that is played as it. */
export interface Played {
  use: Use;
  /** Paid in place of the basic cost. */
  ap?: number;
  boosts: readonly Boost[];
}

interface Playing<G extends Game> extends Naming<G> {
  /** What the action names, if anything. */
  id?: string;
  /** What an ability must be played as, to stand in for the action. */
  as: readonly string[];
  typeFor?(as: string): string | undefined;
}

/** A basic action, by itself or with an ability's changes. One of the wrong kind changes nothing, and is refused. */
export function planPlayed<G extends Game>(
  play: Play<G>,
  actor: Placed<G>,
  { id, as, typeFor, ...naming }: Playing<G>,
  planBasic: (actor: Placed<G>, played?: Played) => Plan<G>,
): Plan<G> {
  if (id === undefined) return planBasic(actor);
  const use = useNamed(play, actor, id);
  if (use) play.involve(actor.id, use.id);
  const faults = use ? misplayed<G>(use, as, typeFor) : [lacking(actor, id)];
  if (!use || faults.length > 0) {
    const plain = planBasic(actor);
    return { ...plain, violations: [...faults, ...plain.violations] };
  }
  const planned = play.abilities.planUse(use, actor, naming);
  const played = { use, ap: planned.hasCost ? planned.ap : undefined, boosts: [planned.boost] };
  const plan = planBasic(actor, played);
  return {
    ...plan,
    violations: [...planned.violations, ...plan.violations],
    headline: planned.withExtra(say.withAbility(plan.headline, planned.title)),
    boosts: played.boosts,
    perform() {
      const { board } = play.table;
      invoke(play, actor, use, planned);
      // Its effects come first, and may have moved or removed anyone.
      const placed = play.table.placed(actor.id);
      if (placed) performIfLegal(play, play.table.board === board ? plan : planBasic(placed, played));
    },
  };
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
    perform: () => invoke(play, actor, use, planned),
  };
}

/** What `legal-actions` tries of a variable cost. */
export const extrasFor = ({ clause }: Use): { extra?: number }[] =>
  Array.from({ length: clause.cost?.extra ? MOST_EXTRA + 1 : 1 }, (_, extra) => (extra > 0 ? { extra } : {}));
