import type { ActionRequest, Board, Setup } from './engine/game.ts';
import { checkOn, resolveOn, withPatch } from './engine/judging/resolve.ts';
import { setUp } from './engine/judging/set-up.ts';
import { oddsOn } from './engine/odds/odds.ts';
import type { Work } from './engine/play/work.ts';
import type { Ruleset } from './engine/ruleset.ts';
import type { Language } from './engine/sentences/phrase.ts';
import { type Patcher, patcherOf } from './engine/table/patch.ts';
import type { Table } from './engine/table/table.ts';
import { asSent } from './input/reader.ts';
import { type Voice, voiceOf } from './present/voice.ts';
import { type Warned, warned } from './present/warnings.ts';
import { wordedCheck, wordedOdds, wordedRuling } from './present/worded.ts';
import { withDice } from './rulings.ts';

/** A board that is set up once. Each answer is made on a fork of its table, and equals that of `rulings`. */
export class PreparedBoard {
  readonly patchTo: Patcher;
  /** Empty if the board has earned no warning. */
  readonly warned: Warned;
  readonly #ruleset: Ruleset;
  readonly #table: Table;
  readonly #voice: Voice;

  constructor(ruleset: Ruleset, body: { board: Setup }, language: Language) {
    this.#ruleset = ruleset;
    this.#table = setUp(ruleset, body.board);
    this.#voice = voiceOf(ruleset, language);
    this.patchTo = patcherOf(asSent(body, 'board'), this.board);
    this.warned = warned({}, ruleset, body.board, language);
  }

  get board(): Board {
    return this.#table.board;
  }

  /** That of the set-up, of which each answer's is a fork. */
  get work(): Work {
    return this.#table.work;
  }

  resolve(request: ActionRequest, seed?: string) {
    const ruling = resolveOn(this.#ruleset, this.#table.fork(), withDice(request, seed));
    return this.#withWarnings(wordedRuling(request.patch ? withPatch(ruling, this.patchTo) : ruling, this.#voice));
  }

  check(request: ActionRequest) {
    return this.#withWarnings(wordedCheck(checkOn(this.#ruleset, this.#table.fork(), request), this.#voice));
  }

  odds(request: ActionRequest) {
    return this.#withWarnings(wordedOdds(oddsOn(this.#ruleset, this.#table.fork(), request), this.#voice));
  }

  #withWarnings<Reply extends object>(reply: Reply): Warned<Reply> {
    return Object.assign(reply, this.warned);
  }
}
