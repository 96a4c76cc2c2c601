/** Modifiers that stay on a model for a while. */
import { abilityOf, cite } from '../abilities/reading/ability.ts';
import { say as abilities } from '../abilities/sentences.ts';
import type { Game, LastingModifier, Model, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Modifier } from '../play/record.ts';
import { tooComplex } from '../play/work.ts';
import { LIMITS } from '../schemas/limits.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';

/** `source` is the name of the ability that gives it, so that it is the same whoever uses that. */
export function addModifier<G extends Game>(
  play: Play<G>,
  id: string,
  modifier: LastingModifier,
  source?: string,
  lastsWhile?: Phrase,
): void {
  const { stat, value, lasts } = modifier;
  const model = play.table.model(id);
  const origin = source !== undefined && play.house.has('sameEffect') && { source };
  const modifiers = [...(model.state.modifiers ?? []), { stat, value, lasts, ...origin }];
  if (modifiers.length > LIMITS.modifiers)
    throw tooComplex({
      en: `a model would have more than ${LIMITS.modifiers} modifiers`,
      ru: `модификаторов у модели стало бы больше ${LIMITS.modifiers}`,
    });
  play.table.update(id, { modifiers });
  const gain = [model, play.ruleset.models.termPhrase(stat), value] as const;
  const phrase =
    lastsWhile && lasts === 'game'
      ? abilities.gainsModifierWhile(...gain, lastsWhile)
      : say.gainsModifier(...gain, lasts);
  play.log({ type: 'modifier', rule: 'effects', phrase, model: id, amount: value });
}

/** Ends the modifiers that an ability gave a model before, as it gives them anew. */
export function supersede<G extends Game>(play: Play<G>, id: string, source: string): void {
  const model = play.table.model(id);
  const { modifiers = [] } = model.state;
  const kept = modifiers.filter((modifier) => modifier.source !== source);
  if (kept.length === modifiers.length || play.house.apply('sameEffect') === 'adds') return;
  play.table.update(id, { modifiers: kept.length > 0 ? kept : undefined });
  play.note('effects', say.modifiersReplaced(model, modifiers.length - kept.length), model);
}

/** A model's lasting modifiers to one stat, as a roll lists them. */
export function lastingModifiers<G extends Game>(
  { table }: Play<G>,
  model: Model,
  stat: string,
): Modifier<RuleId<G>>[] {
  return (model.state.modifiers ?? [])
    .filter((modifier) => modifier.stat === stat)
    .map(({ value, lasts, source }) => {
      const definition = source === undefined ? undefined : table.abilities.ownSource(source);
      if (definition) {
        const ability = abilityOf(definition);
        return { ...cite<G>(ability), value, phrase: abilities.modifierOf(ability.title, lasts) };
      }
      // Its source may end it sooner than the game does.
      const phrase =
        source !== undefined && lasts === 'game'
          ? abilities.modifierFrom(model, source)
          : say.lastingModifier(model, lasts);
      return { rule: 'effects', value, phrase };
    });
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
