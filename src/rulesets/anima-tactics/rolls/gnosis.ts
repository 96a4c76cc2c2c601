import { part } from '../../../engine/abilities/language/parts.ts';
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { withCount } from '../../../engine/models/counters.ts';
import { COST } from '../../../engine/play/work.ts';
import type { Side } from '../../../engine/schemas/board.ts';
import { LIMITS } from '../../../engine/schemas/limits.ts';
import type { Phrase } from '../../../engine/sentences/phrase.ts';
import { roundLength } from '../../../geometry/rounding.ts';
import type { AnimaTactics, Model, Play, Table } from '../game.ts';
import { say } from './sentences.ts';

export const LEVELS_A_POINT = 100;

/** One point for each full 100 levels that the side brought, living or not. */
function allowanceOf({ board, work }: Table, side: Side): number {
  work.spend(board.models.length * COST.glance);
  const levels = board.models.reduce(
    (sum, model) => sum + (model.side === side.id && !model.summon ? (model.cost ?? 0) : 0),
    0,
  );
  return Math.floor(roundLength(levels) / LEVELS_A_POINT);
}

/** A side without the counter is fresh, so unlike other counters this one is kept at 0. */
function setPoints(play: Play, side: Side, gnosis: number, phrase: Phrase): void {
  const { table } = play;
  const counters = { ...withCount(side.state?.counters, 'gnosis', 1), gnosis };
  table.set({ sides: table.sides.map((each) => (each.id === side.id ? { ...side, state: { counters } } : each)) });
  play.log({ type: 'counter', rule: 'gnosis', phrase, side: side.id, counter: 'gnosis', amount: gnosis });
}

export function refillGnosis(play: Play): void {
  if (!play.house.peek('gnosis')) return;
  play.house.apply('gnosis');
  for (const side of play.table.sides) {
    const points = allowanceOf(play.table, side);
    setPoints(play, side, points, say.hasGnosis(side, points));
  }
}

function pointsOf({ house, table }: Play, { side: id }: Model): number {
  if (!house.peek('gnosis')) return 0;
  const side = table.side(id);
  return side.state?.counters?.gnosis ?? allowanceOf(table, side);
}

/** Returns whether the point takes effect, which an ability may prevent. */
function spendPoint(play: Play, spender: Model): boolean {
  const left = pointsOf(play, spender) - 1;
  play.house.apply('gnosis');
  setPoints(play, play.table.side(spender.side), left, say.spendsGnosis(spender, left));
  return !play.abilities.impend('spends-gnosis', { subject: spender.id }, () => say.theGnosis(spender)).isCancelled;
}

/** A point adds a die. It is declared before the roll, unless `rolled` gives the face seen. Returns the dice added. */
export function gnosisDice(play: Play, roller: Model, roll: Phrase, rolled?: number): number {
  if (!play.house.peek('gnosis')) return 0;
  const [side, points] = [play.table.side(roller.side), pointsOf(play, roller)];
  if (points > 0) play.house.apply('gnosis');
  const { id } = play.choose({
    kind: 'gnosis',
    rule: 'gnosis',
    model: roller,
    phrase: rolled ? say.askLateGnosis(roller, roll, points, rolled) : say.askGnosis(roller, roll, points),
    options: [{ id: 'none', phrase: say.keepGnosis() }, ...(points > 0 ? [{ id: 'spend', phrase: say.addDie() }] : [])],
    refuse: ({ option }) =>
      option === 'spend' && points === 0 ? [{ rule: 'gnosis', phrase: say.hasGnosis(side, 0) }] : [],
  });
  return Number(id === 'spend' && spendPoint(play, roller));
}

const { verb } = wordsFor<AnimaTactics>();

export const spendGnosis = verb({
  about: {
    en: "The bearer spends a point of its side's Gnosis on the effects. With no point, nothing happens, and an action that lists it is illegal.",
    ru: 'Владелец тратит на эффекты очко Гнозиса своей стороны. Если очков нет, ничего не происходит, а действие с этим эффектом недопустимо.',
  },
  fields: { do: part('effects') },
  example: { do: [{ type: 'ap', amount: 1 }] },
  isImpersonal: true,
  lacks(_, { play, model }) {
    if (!play.house.peek('gnosis')) return say.gnosisIsOff();
    return pointsOf(play, model) > 0 ? undefined : say.hasGnosis(play.table.side(model.side), 0);
  },
  wouldAct: (effect, { play, reading, model }) =>
    pointsOf(play, model) > 0 && play.abilities.wouldAct(reading, effect.do),
  perform(effect, { play, reading, model }) {
    if (pointsOf(play, model) > 0 && spendPoint(play, model)) play.queue(play.abilities.effects(reading, effect.do));
  },
  says: {
    en: (effect, say, who) => `${who} spends a point of Gnosis, and ${say.nested(effect.do)}`,
    ru: (effect, say, who) => `${who} тратит очко Гнозиса, и ${say.nested(effect.do)}`,
  },
});

export const addGnosis = verb({
  about: {
    en: 'Its side gains Gnosis for this round, or loses it if the amount is negative. In a game without Gnosis, nothing happens.',
    ru: 'Сторона получателя получает Гнозис на этот раунд или теряет его, если количество отрицательное. В игре без Гнозиса ничего не происходит.',
  },
  fields: { amount: part('amount') },
  example: { amount: 1 },
  wouldAct: (_, { play }) => play.house.peek('gnosis'),
  perform({ amount }, { play, reading, model }) {
    if (!play.house.apply('gnosis')) return;
    const side = play.table.side(model.side);
    const wanted = pointsOf(play, model) + Math.trunc(play.abilities.amount(reading, amount));
    const points = Math.max(0, Math.min(LIMITS.count, wanted));
    setPoints(play, side, points, say.hasGnosis(side, points));
  },
  says: {
    en: ({ amount }, say) => `the Gnosis of ${say.role('it', 'genitive')} side changes by ${say.signed(amount)}`,
    ru: ({ amount }, say) => `Гнозис стороны ${say.role('it', 'genitive')} меняется на ${say.signed(amount)}`,
  },
});
