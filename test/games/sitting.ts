/** A stored game without a database or a server: its commands, and nothing else. */
import { json } from 'node:stream/consumers';
import { action } from '../../src/games/commands/action.ts';
import { answer } from '../../src/games/commands/answer.ts';
import { correction } from '../../src/games/commands/correction.ts';
import { result, seal } from '../../src/games/commands/result.ts';
import { note } from '../../src/games/commands/table-talk.ts';
import { exportGame } from '../../src/games/export.ts';
import { fairDice } from '../../src/games/fair-dice.ts';
import { keyringOf } from '../../src/games/keyring.ts';
import { changeBy, obey, openGame } from '../../src/games/next-event.ts';
import { firstState, stateAfter } from '../../src/games/state.ts';
import { rulesets } from '../../src/rulesets/index.ts';
import { BOARDS } from '../support/games.ts';

const COMMANDS = { action, answer, correction, result, seal, note };
const rulesetOf = (name) => rulesets.find(({ id }) => id === name);

export class Sitting {
  keyring = keyringOf('the secret of the club');

  static open(ruleset, body = {}) {
    const { seed, change } = openGame(rulesetOf(ruleset), { role: 'judge' }, { board: BOARDS[ruleset], ...body });
    return new Sitting([change.event], seed);
  }

  /** The game of a sealed export, as it was after one of its events. */
  static resume({ events, game }, seq) {
    return new Sitting(events.slice(0, seq), game.seed);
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
  }

  get state() {
    return this.states.at(-1);
  }

  /** `who` is a side, or the judge. It gives the event, or throws the refusal. */
  send(who, type, body) {
    const { charter, state, seed } = this;
    const by = who === 'judge' ? { role: 'judge' } : { role: 'side', side: who };
    const scene = { ruleset: rulesetOf(charter.ruleset), charter, state, by, dice: this.dice(state.nonces) };
    const envelopes = Object.fromEntries(
      (state.envelopes ?? []).map(({ seq }) => [seq, this.events[seq - 1].payload.envelope]),
    );
    const kept = {
      seed,
      past: this.states[body.revertTo - 1],
      envelopes,
      envelopeKey: this.keyring.envelopeKeyOf(charter.id),
    };
    const event = obey({ ...scene, ...kept }, COMMANDS[type], body, this.bytes);
    this.events.push(event);
    this.states.push(changeBy(this, event).after);
    this.bytes += JSON.stringify(event).length;
    return event;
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
