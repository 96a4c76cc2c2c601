/** The defender's choice, made before the attack die: nothing, a dodge, or a counterattack. */
import { apViolations, spendAp } from '../../../engine/action-points.ts';
import type { Phrase } from '../../../engine/phrase.ts';
import type { ChoiceOption } from '../../../engine/record.ts';
import type { Answer } from '../../../engine/schemas/requests.ts';
import { COST } from '../../../engine/work.ts';
import { forbidden } from '../abilities/moments.ts';
import type { Placed, Play, Violation } from '../game.ts';
import type { Special } from '../schemas/specials.ts';
import { say } from '../sentences/say.ts';
import { findSpecial, invoke, specialViolations } from '../specials/specials.ts';

/** How an attack comes. `area` is for those that it catches besides its target. */
export type Manner = 'melee' | 'charge' | 'shot' | 'counterattack' | 'area';

export interface Reaction {
  kind: 'none' | 'dodge' | 'counterattack';
  special?: Special;
}

const AP = { none: 0, dodge: 1, counterattack: 3 };

const isReaction = (kind?: string): kind is 'dodge' | 'counterattack' => kind === 'dodge' || kind === 'counterattack';

const costOf = ({ kind, special }: Reaction): number => special?.ap ?? AP[kind];

/** Melee only. A free one cannot answer another, so that every chain runs out of AP. */
function counterViolations(defender: Placed, reaction: Reaction, manner: Manner): Violation[] {
  const rule = 'counterattack';
  if (manner === 'shot' || manner === 'area') return [{ rule, phrase: say.cannotCounter(defender, manner) }];
  return manner === rule && costOf(reaction) === 0 ? [{ rule, phrase: say.freeCounterChain(defender) }] : [];
}

function reactionViolations(defender: Placed, reaction: Reaction, manner: Manner): Violation[] {
  const { kind, special } = reaction;
  return [
    ...forbidden(defender, 'reaction'),
    ...(kind === 'counterattack' ? counterViolations(defender, reaction, manner) : []),
    ...(special ? specialViolations(defender, special, [kind]) : []),
    ...apViolations(defender, costOf(reaction)),
  ];
}

function answerViolations(defender: Placed, answer: Answer, pointer: string, manner: Manner): Violation[] {
  const special = findSpecial(defender, answer.special, `${pointer}/special`);
  const kind = answer.option ?? special?.kind;
  if (isReaction(kind)) return reactionViolations(defender, { kind, special }, manner);
  return special ? specialViolations(defender, special, answer.option ? [] : ['dodge', 'counterattack']) : [];
}

function asOption(reaction: Reaction): ChoiceOption & { reaction: Reaction } {
  const { kind, special } = reaction;
  const phrase = special ? say.withSpecial(say.reaction(kind), special) : say.reaction(kind);
  return { id: kind, phrase, ap: costOf(reaction), special: special?.id, reaction };
}

/** Asks the defender, offering what is legal and affordable, and has it pay. */
export function chooseReaction(play: Play, defender: Placed, manner: Manner, phrase: Phrase): Reaction {
  const reactions: Reaction[] = [
    { kind: 'dodge' },
    { kind: 'counterattack' },
    ...(defender.specials ?? []).flatMap((special) =>
      isReaction(special.kind) ? [{ kind: special.kind, special }] : [],
    ),
  ];
  play.table.work.spend(reactions.length * COST.option);
  const open = reactions.filter((reaction) => reactionViolations(defender, reaction, manner).length === 0);
  const { reaction } = play.choose({
    kind: 'reaction',
    rule: 'dodge',
    model: defender,
    phrase,
    options: [asOption({ kind: 'none' }), ...open.map(asOption)],
    refuse: (answer, pointer) => answerViolations(defender, answer, pointer, manner),
  });
  if (reaction.kind === 'none') return reaction;
  play.note(reaction.kind, say.reacts(defender, reaction.kind), defender);
  spendAp(play, defender, costOf(reaction));
  if (reaction.special) invoke(play, defender, reaction.special);
  return reaction;
}
