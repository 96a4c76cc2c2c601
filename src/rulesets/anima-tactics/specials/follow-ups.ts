/** Some abilities may be used only right after another action. A model that has one keeps a tally of its last. */
import { listed, type OneOrMore } from '../../../engine/abilities/language/definition.ts';
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { tallyPrefix } from '../../../engine/abilities/running/costs.ts';
import { counterOf, keepCounter } from '../../../engine/models/counters.ts';
import { id } from '../../../engine/schemas/board.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import { closed, flag, oneOrMore, optional, words } from '../../../input/vocabulary.ts';
import type { AnimaTactics, Model, Plan, Play } from '../game.ts';

const LAST = `${tallyPrefix('round')}last:`;
const tally = (...parts: string[]) => LAST + parts.join(':');

/** An ability may be named by its id or as it is printed. */
const lettersOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');

const hasFollowUps = (play: Play, model: Model): boolean =>
  play.table.abilities.survey.mayHave('follows') &&
  [...play.ruleset.language.cardFields(model), ...play.abilities.held(model)].some(({ clauses }) =>
    clauses.contents.keys.has('follows'),
  );

/** The same plan, which also makes its action the actor's last. */
export function asLastAction(play: Play, actor: Model, plan: Plan): Plan {
  if (!hasFollowUps(play, actor)) return plan;
  const { table, action } = play;
  const tallies = [
    tally('action', action.type),
    ...('target' in action && action.target !== undefined ? [tally('target', action.target)] : []),
    ...(plan.boosts ?? []).map(({ ability }) => tally('using', lettersOf(ability.id))),
  ];
  return {
    ...plan,
    perform() {
      for (const name of Object.keys(table.model(actor.id).state.counters ?? {}))
        if (name.startsWith(LAST)) keepCounter(table, actor.id, name, 0);
      for (const name of tallies) keepCounter(table, actor.id, name, 1);
      plan.perform?.();
    },
  };
}

/** Only what the action does to its own target counts. */
export function noteOfAction(play: Play, outcome: 'hit' | 'threw', actor: Model, target: Model): void {
  const isOwnAction = 'actor' in play.action && play.action.actor === actor.id;
  if (isOwnAction && play.table.abilities.survey.mayHave('follows') && counterOf(actor, tally('target', target.id)) > 0)
    keepCounter(play.table, actor.id, tally(outcome), 1);
}

const ACTIONS = {
  attack: { en: 'an attack', ru: 'атаку' },
  charge: { en: 'a charge', ru: 'нападение' },
};

const only = <T>(isAsked: boolean | undefined, says: T, denies: T): T[] =>
  isAsked === undefined ? [] : [isAsked ? says : denies];

export const follows = wordsFor<AnimaTactics>().fact({
  about: {
    en: "Its last action in this round was of this type, was made `using` one of these abilities, `hit` or `threw` its target, and had the `sameTarget` as the present one. It is for an action's `if`, and is known only of a model whose own abilities ask it.",
    ru: 'Её последнее действие в этом раунде было этого типа, совершено с одной из способностей `using`, попало по цели (`hit`) или отбросило её (`threw`) и имело ту же цель, что и нынешнее (`sameTarget`). Предназначено для `if` действия; известно только о модели, чьи собственные способности об этом спрашивают.',
  },
  takes: closed(
    {
      action: optional(words(['attack', 'charge'])),
      using: optional(oneOrMore(id(), LIMITS.abilities)),
      hit: optional(flag()),
      threw: optional(flag()),
      sameTarget: optional(flag()),
    },
    { minProperties: 1 },
  ),
  example: { action: 'charge', hit: true },
  touches: 'models',
  holds({ action, using, hit, threw, sameTarget }, { reading, model }) {
    const was = (...parts: string[]) => counterOf(model, tally(...parts)) > 0;
    const isSameTarget = reading.target !== undefined && was('target', reading.target);
    return (
      (action === undefined || was('action', action)) &&
      (using === undefined || listed(using as OneOrMore<string>).some((name) => was('using', lettersOf(name)))) &&
      (hit === undefined || was('hit') === hit) &&
      (threw === undefined || was('threw') === threw) &&
      (sameTarget === undefined || isSameTarget === sameTarget)
    );
  },
  says: {
    en: ({ action, using, hit, threw, sameTarget }, say) =>
      [
        `has just made ${action ? ACTIONS[action].en : 'an action'}`,
        ...only(sameTarget, 'on the same target', 'on another target'),
        ...(using
          ? [
              `with ${listed(using)
                .map((name) => say.name(name))
                .join(' or ')}`,
            ]
          : []),
        ...only(hit, 'that hit', 'that did not hit'),
        ...only(threw, 'that threw its target', 'that did not throw its target'),
      ].join(' '),
    ru: ({ action, using, hit, threw, sameTarget }, say) =>
      [
        `только что совершала ${action ? ACTIONS[action].ru : 'действие'}`,
        ...only(sameTarget, 'по той же цели', 'по другой цели'),
        ...(using
          ? [
              `со способностью ${listed(using)
                .map((name) => say.name(name))
                .join(' или ')}`,
            ]
          : []),
        ...only(hit, 'с попаданием', 'без попадания'),
        ...only(threw, 'с отбрасыванием цели', 'без отбрасывания цели'),
      ].join(' '),
  },
});
