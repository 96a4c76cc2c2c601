/** An action clause: what a model can use, whether it may, and what using it does. */

import { absenceViolations } from '../../attacking/targeting.ts';
import type { Game, Model, Placed } from '../../game.ts';
import { whyNoneLies } from '../../match/objectives.ts';
import type { Play } from '../../play/play.ts';
import type { Violation } from '../../play/record.ts';
import type { Phrase } from '../../sentences/phrase.ts';
import { distanceTo } from '../../table/measuring.ts';
import { conditionPhrase } from '../explaining/explain.ts';
import type { ActionClause } from '../language/definition.ts';
import { type Ability, actingBy, CALLERS_OWN, cite, titleFor, withClauses } from '../reading/ability.ts';
import { say } from '../sentences.ts';
import { conditionViolations, costViolations, extraPhrase, pay, priceOf } from './costs.ts';
import { effectTasks } from './effects.ts';
import { holds, lengthOf } from './evaluate.ts';
import { abilitiesIn } from './in-force.ts';
import type { Boost, Reading, Scene } from './scene.ts';

/** Something that a model can do because of an ability. */
export interface Use {
  /** What an action names it by. */
  id: string;
  ability: Ability;
  clause: ActionClause;
}

export interface Naming<G extends Game = Game> {
  /** The type of the action or reaction that it is used in. */
  action: string;
  target?: string;
  extra?: number;
  /** The attack that a reaction answers. */
  scene?: Scene<G>;
}

/** The ability's part of an action's plan. */
export interface PlannedUse {
  ap: number;
  /** It stands for the basic cost. */
  hasCost: boolean;
  title: Phrase;
  /** An action's headline, with what is paid of a variable cost. */
  withExtra(headline: Phrase): Phrase;
  violations: Violation[];
  /** Its clauses, to be in force for the action. */
  boost: Boost;
  /** Pays all but the AP, and applies its effects. Those of a basic action are done before that goes on. */
  invoke(): void;
}

/** An action goes by its own name. Without one, its id tells it from the ability's other actions. */
function namedFor(ability: Ability, { id = ability.id, name }: ActionClause): Ability {
  if (name) return { ...ability, name, title: titleFor(name) };
  const needsId = id !== ability.id && ability.rule === CALLERS_OWN;
  return needsId ? { ...ability, title: say.actionOf(ability.title, id) } : ability;
}

export function usesIn(abilities: readonly Ability[]): Use[] {
  return abilities.flatMap((ability) =>
    ((ability.clauses.about('action') ?? []) as ActionClause[]).map((clause) => ({
      id: clause.id ?? ability.id,
      ability: namedFor(ability, clause),
      clause,
    })),
  );
}

/** Those of its card's own fields first. */
export function usesOf(play: Play, model: Model): Use[] {
  const held = play.table.abilities.survey.mayHave('action') ? abilitiesIn(play, { subject: model.id })(model) : [];
  return usesIn([...play.ruleset.language.cardFields(model), ...held]);
}

function targetViolations(play: Play, reading: Reading, { target: filter }: ActionClause, actor: Placed): Violation[] {
  const { ability, target: id = actor.id } = reading;
  const named = play.table.model(id);
  const target = play.table.placed(id);
  if (!filter) return [];
  if (!target) return absenceViolations(named);
  const seen = { ...reading, it: id };
  const { within, ...rest } = filter;
  const isPlainRange = within !== undefined && filter.of === undefined;
  const [measured, limit] = [distanceTo(actor, target), isPlainRange ? lengthOf(play, reading, within as never) : 0];
  const violations: Violation[] = [];
  if (isPlainRange && measured > limit) {
    violations.push({ ...cite(ability), phrase: say.outOfReach(actor, target, measured, limit), measured, limit });
  }
  const others = isPlainRange ? rest : filter;
  if (!holds(play, seen, others)) {
    const phrase = say.wrongTarget(ability.title, target, conditionPhrase(play, ability, others, 'target'));
    violations.push({ ...cite(ability), phrase });
  }
  return violations;
}

const lackViolations = (play: Play, reading: Reading, { do: effects = [] }: ActionClause, model: Placed): Violation[] =>
  effects.flatMap((effect) => {
    const phrase = play.ruleset.language.vocabulary.verbs[effect.type]?.lacks?.(effect, { play, reading, model });
    return phrase ? [{ ...cite(reading.ability), phrase }] : [];
  });

/** Where an objective is closed to the model however near it stands, that is the cause given, and not the range. */
function unmetConditions(play: Play, reading: Reading, clause: ActionClause): Violation[] {
  const { nearObjective, ...rest } = clause.if ?? {};
  if (!nearObjective) return conditionViolations(play, reading, clause);
  const phrase = whyNoneLies(play.table, (nearObjective as { id?: string }).id);
  const bars = [
    ...play.abilities.bars('use-objective', reading),
    ...(phrase ? [{ ...cite(reading.ability), phrase }] : []),
  ];
  return [...bars, ...conditionViolations(play, reading, bars.length > 0 ? { ...clause, if: rest } : clause)];
}

export function planUse(
  play: Play,
  use: Use,
  actor: Placed,
  { action, target, extra, scene: outer }: Naming,
): PlannedUse {
  const { clause } = use;
  const ability = { ...actingBy(use.ability, clause), extra };
  const { suppressedBy, title } = ability;
  const boost = {
    model: actor.id,
    ability: { ...withClauses(ability, clause.clauses), keywords: [use.id, ...(ability.keywords ?? [])] },
  };
  const scene = { target, ...outer, subject: actor.id, action, boosts: [...(outer?.boosts ?? []), boost] };
  const reading: Reading = { ...scene, self: actor.id, it: actor.id, ability, isAction: true };
  const needsNoTarget = !clause.as && !clause.target && target !== undefined && target !== actor.id;
  const faults: Violation[] = [
    ...(suppressedBy ? [{ ...cite(suppressedBy), phrase: say.isSuppressed(actor, title, suppressedBy.title) }] : []),
    ...(needsNoTarget ? [{ ...cite(ability), phrase: say.takesNoTarget(title) }] : []),
  ];
  return {
    ap: priceOf(play, reading, clause).ap,
    hasCost: clause.cost?.ap !== undefined || clause.cost?.extra?.of === 'ap',
    title,
    withExtra: (headline) =>
      extra && clause.cost?.extra
        ? say.payingExtra(headline, extraPhrase(play, clause.cost.extra.of, extra))
        : headline,
    boost,
    violations: [
      ...play.abilities.bars('use', scene),
      ...faults,
      ...costViolations(play, reading, clause),
      ...unmetConditions(play, reading, clause),
      ...targetViolations(play, reading, clause, actor),
      ...lackViolations(play, reading, clause, actor),
    ],
    invoke() {
      const aimed = {
        ...reading,
        target: clause.target ? (reading.target ?? actor.id) : reading.target,
        isAimed: target !== undefined,
      };
      play.abilities.begins(aimed, { isIntroduced: true });
      play.abilities.citing(aimed, () => pay(play, aimed, clause));
      play.abilities.happen('uses', scene);
      if (clause.as) play.runNow(effectTasks(aimed, clause.do));
      else play.queue(effectTasks(aimed, clause.do));
    },
  };
}
