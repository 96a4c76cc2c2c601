/** Plays one game of the corpus against a server, from its plan to its sealed export. */
import { randomAnswer } from '../support/random.ts';
import { answersAhead, nextAction } from './tactics.ts';

/** Stands for the judge where a side is named. */
const JUDGE = undefined;

export class Match {
  #venue;
  #random;
  #url;
  #tokens;
  #game;

  constructor(venue, random) {
    this.#venue = venue;
    this.#random = random;
  }

  /** A step of the `script` is an action with its dice and answers, or a correction. Then come `actions` from `choose`. */
  async play({ ref, board, diceMode, script = [], actions = 0, isLively = false, choose = nextAction }) {
    const { url, key } = this.#venue;
    const { tokens, ...game } = await this.#send(key, url, { ref, board, diceMode });
    // Some situations are faults of an earlier release, whose boards a later one refuses.
    if (!tokens) return console.warn(`Left out ${ref}: ${game.detail}`);
    [this.#url, this.#tokens, this.#game] = [`${url}/${game.id}`, tokens, game];

    for (const { correction, ...step } of script)
      await (correction ? this.#correct(correction) : this.#act(step, false));
    for (let taken = 0; taken < actions && !this.#game.result; taken++) {
      if (isLively && this.#random.chance(7)) await this.#interrupt();
      if (this.#game.result) break;
      await this.#act({ action: choose(this.#random, this.#venue, this.#game.board) }, isLively);
    }
    await this.#finish();
    return this.#send(tokens.judge, `${this.#url}/export`);
  }

  async #send(token, url, body) {
    const sent = body && { method: 'POST', body: JSON.stringify(body) };
    const reply = await fetch(url, { ...sent, headers: { authorization: `Bearer ${token}` } });
    if (reply.status >= 500) throw new Error(await reply.text());
    return reply.json();
  }

  /** A refusal changes nothing, and play goes on. */
  async #post(side, route, body) {
    const { judge, sides } = this.#tokens;
    const { seq } = await this.#send(side === JUDGE ? judge : sides[side], `${this.#url}/${route}`, body);
    if (seq) this.#game = await this.#send(judge, this.#url);
    return seq !== undefined;
  }

  #anySide() {
    return this.#random.pick(this.#game.board.sides).id;
  }

  async #act({ action, faces = [], choices = {}, ahead }, isLively) {
    const { chance } = this.#random;
    const { board } = this.#game;
    const side = board.models.find(({ id }) => id === action.actor)?.side ?? board.turn.side ?? this.#anySide();
    const guesses = isLively && chance(15) ? answersAhead(this.#random, board, side) : ahead;
    await this.#post(isLively && chance(4) ? JUDGE : side, 'actions', { action, choices: guesses });
    await this.#answerAll({ faces: [...faces], choices }, isLively);
  }

  async #answerAll(script = { faces: [], choices: {} }, isLively = false) {
    const { chance } = this.#random;
    for (let refused = 0; this.#game.pending; ) {
      const { seq: to, need } = this.#game.pending;
      if (need.type === 'judge' || refused > 5 || (isLively && chance(1))) {
        await this.#post(JUDGE, 'corrections', { reason: 'Start again', cancel: true });
      } else if (isLively && chance(2)) {
        await this.#post(this.#anySide(), 'result', { draw: true, reason: 'Shall we stop?' });
      } else {
        const answer = this.#answerTo(need, script, isLively);
        if (!(await this.#post(isLively && chance(4) ? JUDGE : need.side, 'answers', { to, ...answer }))) refused++;
      }
    }
  }

  #answerTo(need, { faces, choices }, isLively) {
    const random = this.#random;
    const { between, chance, pick } = random;
    if (need.type === 'consent') return { accept: !this.#game.pending.result && (!isLively || chance(80)) };
    // The ends of a die are where most rules differ.
    const anyFace = () => (chance(20) ? pick([1, need.die]) : between(1, need.die));
    if (need.type === 'roll') return { faces: Array.from({ length: need.count }, () => faces.shift() ?? anyFace()) };
    const { x, y, radius } = need.within ?? {};
    const own = need.within && chance(50) ? { point: { x: x + radius / 2, y } } : randomAnswer(random, need);
    const ahead = isLively && chance(15) && answersAhead(random, this.#game.board, need.side);
    return { choices: { ...ahead, [need.id]: choices[need.id] ?? (isLively ? own : need.default) } };
  }

  async #correct(correction) {
    await this.#post(JUDGE, 'corrections', { reason: 'The judge has looked', ...correction });
    await this.#answerAll();
  }

  /** Anything but an action. */
  #interrupt() {
    const { between, pick } = this.#random;
    const { seq, board } = this.#game;
    const [side, model] = [this.#anySide(), `/models/${between(0, board.models.length - 1)}`];
    return pick([
      () => this.#post(side, 'nonces', { nonce: `соль ${seq}` }),
      () => this.#post(pick([side, JUDGE]), 'rolls', { die: 6, count: 2, label: 'Objective' }),
      () => this.#post(side, 'rolls', { die: 10, faces: [0, 4], label: 'Weather' }),
      () => this.#post(side, 'notes', { kind: pick(['note', 'judge-call']), text: 'Is that in range?' }),
      () => this.#post(JUDGE, 'notes', { kind: 'ruling', replyTo: seq, text: 'It is' }),
      () => this.#correct({ revertTo: Math.max(1, seq - between(1, 5)) }),
      () => this.#correct({ patch: [{ op: 'replace', path: `${model}/state/ap`, value: 2 }] }),
      () =>
        this.#correct({
          patch: [
            { op: 'test', path: '/turn/round', value: board.turn.round },
            { op: 'add', path: `${model}/state/counters`, value: { marked: 1 } },
            { op: 'remove', path: `${model}/state/ap` },
          ],
        }),
    ])();
  }

  async #finish() {
    const { chance, pick } = this.#random;
    const sides = this.#game.board.sides.map(({ id }) => id);
    const result = { winner: pick(sides), scores: { [sides[0]]: 3 }, reason: 'Time' };
    if (!this.#game.result && chance(20)) await this.#post(pick(sides), 'result', { concede: true });
    if (!this.#game.result && chance(30)) {
      for (const side of sides) {
        const to = this.#game.pending?.seq;
        await (to && chance(60)
          ? this.#post(side, 'answers', { to, accept: true })
          : this.#post(side, 'result', result));
      }
    }
    if (!this.#game.result) await this.#post(JUDGE, 'result', chance(20) ? { void: true, reason: 'Rain' } : result);
    await this.#post(JUDGE, 'seal', {});
    if (chance(4)) await this.#post(JUDGE, 'result', { draw: true, reason: 'On appeal' });
  }
}
