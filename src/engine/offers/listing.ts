import type { Point } from '../../geometry/point.ts';
import type { Game } from '../game.ts';
import { judge } from '../judging/judge.ts';
import type { Odds } from '../odds/odds.ts';
import { Play } from '../play/play.ts';
import type { Violation } from '../play/record.ts';
import { COST } from '../play/work.ts';
import type { Plan, Rules } from '../rules.ts';
import type { Goal } from '../schemas/advice.ts';
import type { Phrase } from '../sentences/phrase.ts';
import type { Table } from '../table/table.ts';

const MOST_REFUSALS = 200;

export interface Findings<G extends Game = Game> {
  actions: { action: G['action']; ap: number; phrase: Phrase; goal?: Goal; odds?: Odds }[];
  /** Kept only where one model is asked about. */
  refused?: { action: G['action']; phrase: Phrase; violations: Violation[] }[];
  reach?: { type: string; ability?: string; special?: string; outlines: Point[][] }[];
}

/** Keeps the candidates that the rules pass, so that no rule is written a second time for listing. */
export class Listing<G extends Game> {
  /** A play of no action, to ask the rules through. */
  readonly idle: Play<G>;
  readonly findings: Findings<G>;

  constructor(ruleset: Rules<G>, table: Table<G>, findings: Findings<G>) {
    this.idle = new Play(ruleset, table, { type: 'legal-actions' });
    this.findings = findings;
  }

  plan(action: G['action']): Plan<G> {
    const { ruleset, table } = this.idle;
    table.work.spend(COST.candidate);
    const { board } = table;
    const plan = judge(new Play(ruleset, table, action));
    table.board = board;
    return plan;
  }

  /** Lists the first of several ways to say one thing that is legal, or else why the first is not. */
  offer(...ways: G['action'][]): void {
    const plans: Plan<G>[] = [];
    for (const action of ways) {
      const plan = this.plan(action);
      if (this.#keep(action, plan)) return;
      plans.push(plan);
    }
    if (ways[0] && plans[0]) this.refuse(ways[0], plans[0]);
  }

  /** One of endlessly many, such as a move to some point. That it is not legal is no news. */
  suggest(action: G['action'], goal?: Goal, tell = (headline: Phrase) => headline): boolean {
    const plan = this.plan(action);
    this.idle.table.work.spend(COST.step);
    return this.#keep(action, { ...plan, headline: tell(plan.headline) }, goal);
  }

  /** An action with a variable cost is explained once, at its least. */
  refuse(action: G['action'], { headline, violations }: Pick<Plan, 'headline' | 'violations'>): void {
    const { refused } = this.findings;
    if (!refused || refused.length >= MOST_REFUSALS || 'extra' in action) return;
    refused.push({ action, phrase: headline, violations });
  }

  #keep(action: G['action'], { ap, headline, violations }: Plan<G>, goal?: Goal): boolean {
    if (violations.length === 0) this.findings.actions.push({ action, ap, phrase: headline, ...(goal && { goal }) });
    return violations.length === 0;
  }
}
