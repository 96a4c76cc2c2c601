import type { Game, RuleId } from './game.ts';
import type { Play } from './play/play.ts';
import type { Modifier } from './record.ts';
import { say } from './sentences/say.ts';

export function remove<G extends Game>(play: Play<G>, id: string, rule: RuleId<G>): void {
  play.table.update(id, { removed: true });
  play.log({ type: 'removed', rule, phrase: say.removed(play.table.model(id)), model: id });
}

/** Takes health from a model, and removes it at 0. `modifiers` explain the amount. Returns what it really lost. */
export function loseHealth<G extends Game>(
  play: Play<G>,
  id: string,
  amount: number,
  rule: RuleId<G>,
  modifiers?: Modifier<RuleId<G>>[],
): number {
  const { models } = play.ruleset;
  const model = play.table.placed(id);
  if (!model) return 0;
  const lost = Math.min(amount, models.health(model));
  const left = models.health(model) - lost;
  if (lost > 0) play.table.update(id, models.atHealth(left));
  const phrase = say.losesHealth(model, models.healthPhrase(lost), left);
  play.log({ type: 'damage', rule, phrase, model: id, amount: lost, ...(modifiers && { modifiers }) });
  if (amount > 0 && left === 0 && !models.clingsOn?.(play, model)) remove(play, id, 'damage');
  return lost;
}

/** Restores health, up to the printed value. */
export function heal<G extends Game>(play: Play<G>, id: string, most: number, rule: RuleId<G>): void {
  const { models } = play.ruleset;
  const model = play.table.placed(id);
  if (!model) return;
  const amount = Math.max(0, Math.min(most, models.printedHealth(model) - models.health(model)));
  const health = models.health(model) + amount;
  play.table.update(id, models.atHealth(health));
  play.log({
    type: 'heal',
    rule,
    phrase: say.regainsHealth(model, models.healthPhrase(amount), health),
    model: id,
    amount,
  });
  if (amount > 0) models.healed?.(play, model);
}
