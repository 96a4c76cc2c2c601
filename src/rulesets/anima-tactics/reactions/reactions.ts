/** The defender's choice, made before the attack die: nothing, a dodge, or a counterattack. */

import type { Use } from '../../../engine/abilities/running/actions.ts';
import { invoke, lacking, misplayed, useNamed, validateUse } from '../../../engine/abilities/running/playing.ts';
import { say as abilities } from '../../../engine/abilities/sentences.ts';
import { sceneOf } from '../../../engine/attacking/attacks.ts';
import { apViolations, spendAp } from '../../../engine/models/action-points.ts';
import { withFields } from '../../../engine/play/with-fields.ts';
import { COST } from '../../../engine/play/work.ts';
import type { Answer } from '../../../engine/schemas/requests.ts';
import type { Phrase } from '../../../engine/sentences/phrase.ts';
import type { Attack, Reaction } from '../attacks/attack-roll.ts';
import { typeFor } from '../candidates.ts';
import type { AnimaTactics, Placed, Play, Violation } from '../game.ts';
import { COUNTERATTACK_AP, counterattackViolations } from './counterattack.ts';
import { say } from './sentences.ts';

const AP = { dodge: 1, counterattack: COUNTERATTACK_AP };

type Kind = keyof typeof AP;

const isReaction = (kind?: string): kind is Kind => kind === 'dodge' || kind === 'counterattack';

const none = { id: 'none', phrase: say.reaction('none'), ap: 0, make: (): Reaction => ({ kind: 'none' }) };

/** One way to react: its cost, why it is not allowed, and how it is made. */
function planReaction(play: Play, attack: Attack, defender: Placed, kind: Kind, use?: Use) {
  const attacked = withFields(sceneOf<AnimaTactics>({ attack, target: defender.id }, defender.id), { action: kind });
  const special = use && play.abilities.planUse(use, defender, { action: kind, scene: attacked });
  const scene = special ? { ...attacked, boosts: [...(attacked.boosts ?? []), special.boost] } : attacked;
  const usual = special?.hasCost ? special.ap : AP[kind];
  const ap = play.abilities.value('apCost', scene, usual);
  const reaction: Reaction = { kind, boost: special?.boost };
  return {
    id: kind,
    phrase: special ? abilities.withAbility(say.reaction(kind), special.title) : say.reaction(kind),
    ap,
    special: use?.id,
    mayWait: () => play.abilities.waiver('early-dodge', scene) !== undefined,
    violations: [
      ...play.abilities.bars('defend', scene),
      ...(kind === 'counterattack' ? counterattackViolations(play, defender, attack, reaction, ap) : []),
      ...(use ? misplayed<AnimaTactics>(use, [kind], typeFor) : []),
      ...(special?.violations ?? []),
      ...apViolations(defender, ap),
    ],
    make(): Reaction {
      play.note(kind, say.reacts(defender, kind), defender);
      play.abilities.loggedValue('apCost', scene, usual);
      spendAp(play, scene, ap);
      if (use && special) invoke(play, defender, use, special);
      return reaction;
    },
  };
}

function answerViolations(
  play: Play,
  attack: Attack,
  defender: Placed,
  { option, special }: Answer,
  pointer: string,
): Violation[] {
  if (special !== undefined) validateUse(play.table, play.ruleset.language, defender, special, `${pointer}/special`);
  const use = special === undefined ? undefined : useNamed(play, defender, special);
  if (special !== undefined && !use) return [lacking(defender, special)];
  const kind = option ?? use?.clause.as;
  if (isReaction(kind)) return planReaction(play, attack, defender, kind, use).violations;
  return use ? misplayed<AnimaTactics>(use, [], typeFor) : [];
}

/** Asks the defender, offering what is legal and affordable, and has it pay. */
export function chooseReaction(
  play: Play,
  attack: Attack,
  defender: Placed,
  phrase: Phrase = say.askReaction(defender, play.table.model(attack.attacker)),
): Reaction {
  const plans = [
    planReaction(play, attack, defender, 'dodge'),
    planReaction(play, attack, defender, 'counterattack'),
    ...play.abilities
      .uses(defender)
      .flatMap((use) => (isReaction(use.clause.as) ? planReaction(play, attack, defender, use.clause.as, use) : [])),
  ];
  play.table.work.spend(plans.length * COST.option);
  return play
    .choose<typeof none | (typeof plans)[number]>({
      kind: 'reaction',
      rule: 'dodge',
      model: defender,
      phrase,
      options: [none, ...plans.filter(({ violations }) => violations.length === 0)],
      refuse: (answer, pointer) => answerViolations(play, attack, defender, answer, pointer),
    })
    .make();
}

/** A defender that has not reacted may still make a special dodge that can wait for the attack's total. */
export function chooseLateDodge(play: Play, attack: Attack, { id }: Placed, total: number): Reaction {
  const defender = play.table.placed(id);
  if (!defender) return none.make();
  const plans = play.abilities
    .uses(defender)
    .flatMap((use) => (use.clause.as === 'dodge' ? planReaction(play, attack, defender, 'dodge', use) : []));
  play.table.work.spend(plans.length * COST.option);
  const late = plans.filter(({ violations, mayWait }) => violations.length === 0 && mayWait());
  if (late.length === 0) return none.make();
  const question = { kind: 'late-dodge', rule: 'dodge', model: defender } as const;
  const phrase = say.askLateDodge(defender, total);
  return play.choose<typeof none | (typeof late)[number]>({ ...question, phrase, options: [none, ...late] }).make();
}
