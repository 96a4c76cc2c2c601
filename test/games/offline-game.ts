/** A stored game without a database or a server: its commands, and nothing else. */

import { json } from 'node:stream/consumers';
import { overdue } from '../../src/games/clock/alarm.ts';
import { action } from '../../src/games/commands/action.ts';
import { answer } from '../../src/games/commands/answer.ts';
import { correction } from '../../src/games/commands/correction.ts';
import { force } from '../../src/games/commands/force.ts';
import { freeRoll } from '../../src/games/commands/free-roll.ts';
import { note } from '../../src/games/commands/note.ts';
import { result } from '../../src/games/commands/result.ts';
import { seal } from '../../src/games/commands/seal.ts';
import { setClock } from '../../src/games/commands/set-clock.ts';
import { takeback } from '../../src/games/commands/takeback.ts';
import { withdrawal } from '../../src/games/commands/withdrawal.ts';
import { exportGame } from '../../src/games/export.ts';
import { fairDice } from '../../src/games/fair-dice.ts';
import { keyringOf } from '../../src/games/keyring.ts';
import { openGame, runCommand, runDueClock, SERVER } from '../../src/games/next-event.ts';
import { wordedEvent, wordedGame } from '../../src/games/present/worded.ts';
import { undoneBy } from '../../src/games/reverts.ts';
import { firstState, stateAfter } from '../../src/games/state.ts';
import { verifyExport } from '../../src/games/verify/verify.ts';
import { voiceOf } from '../../src/present/voice.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { BOARDS } from '../support/games.ts';

const COMMANDS = {
  action,
  answer,
  correction,
  result,
  seal,
  note,
  takeback,
  withdrawal,
  force,
  clock: setClock,
  roll: freeRoll,
};
const rulesetOf = (name) => rulesets.find(({ id }) => id === name);

export class OfflineGame {
  keyring = keyringOf('the secret of the club');

  static open(ruleset, body = {}) {
    const { seed, change } = openGame(
      rulesetOf(ruleset),
      { role: 'judge' },
      { board: body.scenario ? undefined : BOARDS[ruleset], ...body },
    );
    return new OfflineGame([change.event], seed);
  }

  /** The game of a sealed export, as it was after one of its events. */
  static resume({ events, game }, seq) {
    return new OfflineGame(events.slice(0, seq), game.seed);
  }

  constructor(events, seed) {
    const { id, ruleset, diceMode, commitment, ref } = events[0].payload;
    this.charter = { id, ruleset, diceMode, commitment, ref };
    this.events = events;
    this.seed = seed;
    this.dice = (nonces) => fairDice(seed, id, nonces);
    this.states = [firstState(events[0])];
    for (const event of events.slice(1)) this.states.push(stateAfter(this.state, event));
    this.bytes = JSON.stringify(events).length;
    this.instant = { now: Date.parse(this.state.at), downtime: 0 };
  }

  get state() {
    return this.states.at(-1);
  }

  #contextOf(by) {
    const { charter, state, seed, instant } = this;
    const held = [...(state.envelopes ?? []), ...(state.forces?.held ?? [])];
    const envelopes = Object.fromEntries(held.map(({ seq }) => [seq, this.events[seq - 1].payload.envelope]));
    const scene = { ruleset: rulesetOf(charter.ruleset), charter, state, by, dice: this.dice(state.nonces) };
    return { ...scene, seed, instant, envelopes, envelopeKey: this.keyring.envelopeKeyOf(charter.id) };
  }

  #add({ event, json, after }) {
    this.events.push(event);
    this.states.push(after);
    this.bytes += json.length;
    return event;
  }

  /** `who` is a side, or the judge. It gives the event, or throws the refusal. */
  send(who, type, body = {}) {
    const by = who === 'judge' ? { role: 'judge' } : { role: 'side', side: who };
    const past = this.states[COMMANDS[type].looksBackTo?.(body, this.state, by) - 1];
    const event = this.#add(runCommand({ ...this.#contextOf(by), past }, COMMANDS[type], body, this.bytes));
    this.wait(0);
    return event;
  }

  /** Time passes only here. It gives the server's events at the end of it. */
  wait(seconds, { isOutage = false } = {}) {
    const { now, downtime } = this.instant;
    this.instant = { now: now + seconds * 1000, downtime: downtime + (isOutage ? seconds * 1000 : 0) };
    const events = [];
    for (let due = overdue(this.state, this.instant); due; due = overdue(this.state, this.instant)) {
      events.push(this.#add(runDueClock(this.#contextOf(SERVER), due, this.bytes)));
    }
    return events;
  }

  /** The game as the API shows it now. */
  get game() {
    return wordedGame(this.charter, this.state, voiceOf(rulesetOf(this.charter.ruleset), 'en'), this.instant);
  }

  worded(event, language = 'en') {
    const recipient = { by: SERVER, envelopeKey: '', undoneBy: undoneBy(this.state.reverts) };
    return wordedEvent(event, voiceOf(rulesetOf(this.charter.ruleset), language), recipient);
  }

  /** The texts of the checks that its export fails. */
  async faults() {
    const verifier = { trustedKeys: [this.keyring.publicKey], rulesets, language: 'en' };
    const { checks } = await verifyExport(await this.exported(), verifier);
    return checks.filter(({ status }) => status === 'failed').map(({ text }) => text);
  }

  async exported() {
    const stored = this.events.map((event) => Buffer.from(JSON.stringify(event)));
    return json(
      exportGame(
        this.charter,
        this.state,
        { read: () => [stored], readToHold: (work) => work([stored]) },
        this.keyring,
      ),
    );
  }
}
