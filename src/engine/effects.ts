import type { Game, LastingModifier, Model, Placed } from './game.ts';
import { heal, loseHealth } from './health.ts';
import { LIMITS } from './limits.ts';
import type { Play } from './play/play.ts';
import { type Task, task } from './play/task.ts';
import type { Modifier } from './record.ts';
import type { Plan } from './ruleset.ts';
import { say } from './sentences/say.ts';
import { absenceViolations } from './targeting.ts';
import { tooComplex } from './work.ts';

type CommonEffect = { type: 'wound' | 'heal'; amount: number } | ({ type: 'modifier' } & LastingModifier);

const isCommon = (effect: { type: string }): effect is CommonEffect =>
  ['wound', 'heal', 'modifier'].includes(effect.type);

function addModifier<G extends Game>(
  play: Play<G>,
  model: Placed<G>,
  { stat, value, lasts }: LastingModifier,
  source?: string,
): void {
  const origin = source !== undefined && play.house.has('sameEffect') && { source };
  const modifiers = [...(model.state.modifiers ?? []), { stat, value, lasts, ...origin }];
  if (modifiers.length > LIMITS.modifiers)
    throw tooComplex(`a model would have more than ${LIMITS.modifiers} modifiers`);
  play.table.update(model.id, { modifiers });
  const phrase = say.gainsModifier(model, play.ruleset.models.termPhrase(stat), value, lasts);
  play.log({ type: 'modifier', rule: 'effects', phrase, model: model.id, amount: value });
}

export function applyEffect<G extends Game>(
  play: Play<G>,
  { target, effect, source }: { target: string; effect: G['effect']; source?: string },
): void {
  const model = play.table.placed(target);
  if (!model) return;
  if (!isCommon(effect)) play.ruleset.models.applyEffect(play, model, effect);
  else if (effect.type === 'modifier') addModifier(play, model, effect, source);
  else if (effect.type === 'wound') loseHealth(play, target, effect.amount, 'effects');
  else heal(play, target, effect.amount, 'effects');
}

/**
 * Ends the modifiers that a power or special gave a model before, as it gives them anew.
 * `source` is its name, so that it is the same whoever uses it.
 */
export function supersede<G extends Game>(play: Play<G>, { target, source }: { target: string; source: string }): void {
  const model = play.table.placed(target);
  const modifiers = model?.state.modifiers ?? [];
  const kept = modifiers.filter((modifier) => modifier.source !== source);
  if (!model || kept.length === modifiers.length || play.house.apply('sameEffect') === 'adds') return;
  play.table.update(target, { modifiers: kept.length > 0 ? kept : undefined });
  play.note('effects', say.modifiersReplaced(model, modifiers.length - kept.length), model);
}

/** Effects without a `source`, such as declared ones, always add up. */
export function effectTasks<G extends Game>(
  target: string,
  effects: readonly G['effect'][] = [],
  source?: string,
): Task<G>[] {
  const tasks = effects.map((effect) => task(applyEffect<G>, { target, effect, source }));
  const replaces = source !== undefined && effects.some(({ type }) => type === 'modifier');
  return replaces ? [task(supersede<G>, { target, source }), ...tasks] : tasks;
}

/** A model's lasting modifiers to one stat, as a roll lists them. */
export function lastingModifiers(model: Model, stat: string): Modifier<'effects'>[] {
  return (model.state.modifiers ?? [])
    .filter((modifier) => modifier.stat === stat)
    .map(({ value, lasts }) => ({ rule: 'effects', value, phrase: say.lastingModifier(model, lasts) }));
}

/** What a model's lasting modifiers add to one stat, leaving out those that lower it. */
export const lastingGain = ({ state }: Model, stat: string): number =>
  state.modifiers?.reduce((sum, held) => sum + (held.stat === stat ? Math.max(0, held.value) : 0), 0) ?? 0;

export function expireModifiers<G extends Game>(play: Play<G>, id: string, lasts: LastingModifier['lasts']): void {
  const model = play.table.model(id);
  const { modifiers = [] } = model.state;
  const kept = modifiers.filter((modifier) => modifier.lasts !== lasts);
  if (kept.length === modifiers.length) return;
  play.table.update(id, { modifiers: kept.length > 0 ? kept : undefined });
  play.note('effects', say.modifiersEnd(model, modifiers.length - kept.length), model);
}

export interface EffectAction<G extends Game> {
  target: string;
  effects: G['effect'][];
  reason?: string;
}

export function planEffect<G extends Game>(play: Play<G>, { target, effects, reason }: EffectAction<G>): Plan<G> {
  const model = play.table.model(target);
  const headline = say.declaresEffects(model, reason ?? '');
  return {
    ap: 0,
    violations: absenceViolations(model),
    headline,
    perform() {
      play.note('declared', headline, model);
      play.queue(effectTasks(target, effects));
    },
  };
}
