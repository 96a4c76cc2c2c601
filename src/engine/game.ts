import type { Point } from '../geometry/point.ts';
import type { Definition, Grant, Printed } from './abilities/language/definition.ts';
import type { Boost } from './abilities/running/scene.ts';
import type { CommonWords } from './abilities/vocabulary/common.ts';
import type { CommonOptions } from './rulebook/common-options.ts';
import type { CommonRule } from './rulebook/common-rules.ts';
import type { CommonErratum } from './rulebook/errata.ts';
import type { LASTS, Result, Side, Terrain, Turn } from './schemas/board.ts';
import type { Deployment, Scenario } from './schemas/match.ts';
import type { Choices, Dice } from './schemas/requests.ts';

export interface LastingModifier {
  stat: string;
  value: number;
  lasts: (typeof LASTS)[number];
  /** The power or special that gave it. */
  source?: string;
}

export interface CommonState {
  ap?: number;
  modifiers?: LastingModifier[];
  counters?: Record<string, number>;
  granted?: Grant[];
  clingsOn?: boolean;
  activated?: boolean;
  removed?: boolean;
}

/** What the engine knows of a weapon, in a game that has them. */
export interface Weapon {
  id: string;
  abilities?: Printed[];
}

/** A model as a request gives it. */
export interface ModelSetup {
  id: string;
  side: string;
  name?: string;
  x?: number;
  y?: number;
  base?: number;
  cost?: number;
  keywords?: string[];
  stats: object;
  abilities?: Printed[];
  weapons?: (Weapon & { modes?: Weapon[] })[];
  cards?: Card[];
  meta?: Record<string, unknown>;
  state?: CommonState;
}

/** A model without its place or its state. */
export type Card = Omit<ModelSetup, 'id' | 'side' | 'x' | 'y' | 'state' | 'cards'>;

/** A model in play, with its state filled in. */
export interface Model extends ModelSetup {
  state: CommonState & { ap: number };
}

export interface Action {
  type: string;
  actor?: string;
  target?: string;
  /** Who takes an action that is a side's, and no model's. */
  side?: string;
}

/** One attack, as plain data. Each game adds its own. */
export interface Attack {
  attacker: string;
  weapon?: Weapon;
  charging?: boolean;
  critical?: boolean;
  /** The id of the ability that gave it. */
  grantedBy?: string;
  isRedirected?: boolean;
  boosts?: readonly Boost[];
}

/** The types that tell one game from another. The engine is generic over this bundle. */
export interface Game {
  setup: ModelSetup;
  model: Model;
  options: CommonOptions;
  action: Action;
  attack: Attack;
  /** The moments, numbers, deeds and waivers at which its rules ask what abilities say. */
  words: Record<keyof CommonWords, string>;
  rule: string;
  erratum: string;
}

export interface BoardOf<M, O = object> {
  table?: { width?: number; depth?: number };
  terrain?: Terrain[];
  sides?: Side[];
  models: M[];
  definitions?: Definition[];
  cards?: Card[];
  scenario?: Scenario;
  deployment?: Deployment;
  scores?: Record<string, number>;
  turn?: Turn;
  result?: Result;
  options?: Partial<O>;
  meta?: Record<string, unknown>;
}

/** A board that fits its schema. Only `setUp` makes a `Board` of it. */
export type Setup<G extends Game = Game> = BoardOf<G['setup'], G['options']>;
export type Board<G extends Game = Game> = BoardOf<G['model'], G['options']>;

/** A model that is on the table. */
export type Placed<G extends Game = Game> = G['model'] & Point;

export type RuleId<G extends Game = Game> = G['rule'] | CommonRule;
export type Word<G extends Game, K extends keyof CommonWords> = G['words'][K] | CommonWords[K];
export type ErratumId<G extends Game = Game> = G['erratum'] | CommonErratum;

/** Changes to a model's state; `undefined` clears a field. */
export type StatePatch<G extends Game = Game> = Partial<CommonState> | Partial<G['model']['state']>;

/** A request without its board. */
export interface ActionRequest<G extends Game = Game> {
  action: G['action'];
  dice?: Dice;
  choices?: Choices;
  assumeDefaults?: boolean;
  estimate?: boolean;
  patch?: boolean;
}

export interface RulingRequest<G extends Game = Game> extends ActionRequest<G> {
  board: Setup<G>;
}
