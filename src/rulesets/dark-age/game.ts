import type * as engine from '../../engine/game.ts';
import type { Play as AnyPlay } from '../../engine/play/play.ts';
import type * as record from '../../engine/play/record.ts';
import type { Task as AnyTask } from '../../engine/play/task.ts';
import type { OptionValues } from '../../engine/rulebook/house-options.ts';
import type { Plan as AnyPlan } from '../../engine/rules.ts';
import type { Table as AnyTable } from '../../engine/table/table.ts';
import type { Attack } from './attacks/attack.ts';
import type { errata } from './errata.ts';
import type { OwnWords } from './language/terms.ts';
import type { options } from './options.ts';
import type { RuleId } from './rulebook/index.ts';
import type { Action } from './schemas/actions.ts';
import type { ModelSetup } from './schemas/model.ts';

export type { RuleId };

export type Model = ModelSetup & { state: NonNullable<ModelSetup['state']> & { ap: number; hp: number } };
export type Options = OptionValues<typeof options>;

export interface DarkAge {
  setup: ModelSetup;
  model: Model;
  options: Options;
  action: Action;
  attack: Attack;
  words: OwnWords;
  rule: RuleId;
  erratum: keyof typeof errata;
}

export type Placed = engine.Placed<DarkAge>;
export type Play = AnyPlay<DarkAge>;
export type Plan = AnyPlan<DarkAge>;
export type Table = AnyTable<DarkAge>;
export type Task = AnyTask<DarkAge>;
/** The clauses of the ability that an action is played with. */
export type Boosts = engine.Attack['boosts'];
export type Modifier = record.Modifier<RuleId>;
export type Violation = record.Violation<RuleId>;

/** Spelled out rather than taken from `DarkAge`, whose rule ids come from a rulebook that holds requests. */
export type Request = Omit<engine.RulingRequest, 'board' | 'action'> & {
  board: engine.BoardOf<ModelSetup, Options>;
  action: Action;
};
