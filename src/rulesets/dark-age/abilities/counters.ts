import { counterOf, setCounter } from '../../../engine/counters.ts';
import { titleOf } from '../../../engine/phrase.ts';
import type { Model, Play, RuleId } from '../game.ts';
import { say } from '../sentences/say.ts';
import { immunityOf } from './held.ts';

/** A condition's counter is named after its rule. */
export const has = (model: Model, counter: RuleId): boolean => counterOf(model, counter) > 0;

/** Gives a model a counter, unless it is immune. It holds at most one, unless they stack. */
export function gain(play: Play, { id }: Model, counter: RuleId, { stacks = false } = {}): void {
  const model = play.table.placed(id);
  if (!model || (has(model, counter) && !stacks)) return;
  const immunity = immunityOf(model, counter);
  const amount = counterOf(model, counter) + 1;
  if (immunity) play.note(immunity, say.isImmune(model, titleOf(counter)), model);
  else
    setCounter(play, {
      model: id,
      counter,
      amount,
      rule: counter,
      phrase: say.gainsCounter(model, titleOf(counter), amount),
    });
}

/** Takes a model's counters of one kind away, all but `left` of them. */
export function shed(play: Play, model: Model, counter: RuleId, left = 0): void {
  const phrase = say.losesCounter(model, titleOf(counter), left);
  setCounter(play, { model: model.id, counter, amount: left, rule: counter, phrase });
}
