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

function addModifier<G extends Game>(play: Play<G>, model: Placed<G>, { stat, value, lasts }: LastingModifier): void {
  const modifiers = [...(model.state.modifiers ?? []), { stat, value, lasts }];
  if (modifiers.length > LIMITS.modifiers)
    throw tooComplex(`a model would have more than ${LIMITS.modifiers} modifiers`);
  play.table.update(model.id, { modifiers });
  const phrase = say.gainsModifier(model, play.ruleset.models.termPhrase(stat), value, lasts);
  play.log({ type: 'modifier', rule: 'effects', phrase, model: model.id, amount: value });
}

export function applyEffect<G extends Game>(
  play: Play<G>,
  { target, effect }: { target: string; effect: G['effect'] },
): void {
  const model = play.table.placed(target);
  if (!model) return;
  if (!isCommon(effect)) play.ruleset.models.applyEffect(play, model, effect);
  else if (effect.type === 'modifier') addModifier(play, model, effect);
  else if (effect.type === 'wound') loseHealth(play, target, effect.amount, 'effects');
  else heal(play, target, effect.amount, 'effects');
}

export function effectTasks<G extends Game>(target: string, effects: readonly G['effect'][] = []): Task<G>[] {
  return effects.map((effect) => task(applyEffect<G>, { target, effect }));
}

/** A model's lasting modifiers to one stat, as a roll lists them. */
export function lastingModifiers(model: Model, stat: string): Modifier<'effects'>[] {
  return (model.state.modifiers ?? [])
    .filter((modifier) => modifier.stat === stat)
    .map(({ value, lasts }) => ({ rule: 'effects', value, phrase: say.lastingModifier(model, lasts) }));
}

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
