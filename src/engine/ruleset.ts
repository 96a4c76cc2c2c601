import type { Question } from './ask/question.ts';
import type { Erratum } from './errata.ts';
import type { ErratumId, Game, Placed, RuleId, RulingRequest, StatePatch } from './game.ts';
import type { OptionTable } from './house-options.ts';
import type { Catalog, Phrase, Translated } from './phrase.ts';
import type { Play } from './play/play.ts';
import type { Modifier, Violation } from './record.ts';
import type { Rulebook } from './rulebook/entry.ts';
import type { Side } from './schemas/board.ts';
import type { Unapplied } from './schemas/replies.ts';
import type { RequestSchemas } from './schemas/requests.ts';
import type { Gait } from './table/route.ts';
import type { Table } from './table/table.ts';

/** An action, judged but not yet done. Judging rolls no die and asks no choice. */
export interface Plan<G extends Game = Game> {
  ap: number;
  violations: Violation<RuleId<G>>[];
  /** The action in a few words. */
  headline: Phrase;
  /** Called only when nothing is broken, after the AP are paid. */
  perform?(): void;
}

export interface Example<G extends Game = Game> {
  id: string;
  title: Translated;
  request: RulingRequest<G>;
}

/** How a game's models differ from another's. */
export interface ModelRules<G extends Game> {
  /** Throws an `InputError` for what its schema cannot catch, such as two weapons with one id. */
  validate(model: G['setup'], index: number): void;
  /** Fills in `state.ap` and health. */
  ready(model: G['setup']): G['model'];
  health(model: G['model']): number;
  printedHealth(model: G['model']): number;
  /** The most AP that play could have left it with. */
  mostAp(model: G['model']): number;
  atHealth(health: number): StatePatch<G>;
  /** An amount of health, in the game's own unit. */
  healthPhrase(amount: number): Phrase;
  /** The name of a stat or of a counter, as a card prints it. */
  termPhrase(term: string): Phrase;
  /** Whether it stays on the table at no health. `before` is the model before the blow. */
  clingsOn?(play: Play<G>, before: Placed<G>): boolean;
  healed?(play: Play<G>, model: Placed<G>): void;
  /** Applies an effect that is the game's own. */
  applyEffect(play: Play<G>, target: Placed<G>, effect: G['effect']): void;
  unknownAbilities(model: G['model'], weapons: ReadonlySet<string>): Unapplied[];
}

/** What a game does at the moments of the turn sequence. */
export interface TurnRules<G extends Game> {
  initiative: {
    die: number;
    best: 'lowest' | 'highest';
    modifiers?(play: Play<G>, side: Side): Modifier<RuleId<G>>[];
  };
  /** Refreshes the models, before initiative. */
  startRound(play: Play<G>): void;
  /** Runs before the first action is judged, so it must roll nothing and ask nothing. */
  beginActivation?(play: Play<G>, model: Placed<G>): void;
  endActivation?(play: Play<G>, model: Placed<G>): void;
  /** Runs when an action is done, turns or no turns. `odds` may skip it, so it must change nobody's health. */
  afterAction?(play: Play<G>): void;
  endRound?(play: Play<G>): void;
  /** While there are any, the side keeps the turn and only these may activate. */
  linked?(table: Table<G>, side: string): Placed<G>[];
  spent?(play: Play<G>, model: Placed<G>, ap: number): void;
}

/** A game's own actions: all but `start-round`, `end-activation`, `place` and `effect`. */
export interface ActionRules<G extends Game> {
  plan(play: Play<G>, action: G['action'], actor: Placed<G>): Plan<G>;
  /** Throws an `InputError` for ids that name nothing or fields that contradict each other. Actor and target exist. */
  validate(table: Table<G>, action: G['action']): void;
  /**
   * Everything that the model might do, but for moves; `legal-actions` keeps what is legal.
   * A list holds ways to say one thing, of which it keeps the first that is legal.
   */
  candidates(table: Table<G>, actor: Placed<G>): Iterable<G['action'] | G['action'][]>;
  /** The actions that take `to`, the freest first, and how the model moves in each. */
  moves(actor: Placed<G>): { type: string; gait: Gait<RuleId<G>> }[];
  /** How near to a shooter a piece of cover is ignored. */
  coverControlRange(play: Play<G>, wasApplied: boolean): number;
}

/** All that the engine and the service know about a game. */
export interface Ruleset<G extends Game = Game> {
  id: string;
  name: string;
  /** The prefix of its schemas' names. */
  prefix: string;
  /** Raise it whenever a released ruling changes. `atVersion` gives the earlier ones. */
  version: number;
  /** The work that one ruling may take, as a multiple of the usual. */
  workBudgets?: number;
  errata: Readonly<Record<ErratumId<G>, Erratum>>;
  /** The dice that it rolls, by their number of sides. */
  dice: readonly number[];
  schemas: RequestSchemas;
  options: OptionTable<G['options']>;
  catalogs: readonly Catalog[];
  rulebook: Rulebook<G>;
  examples: readonly Example<G>[];
  questions: readonly Question<G>[];
  models: ModelRules<G>;
  turns: TurnRules<G>;
  actions: ActionRules<G>;
}
