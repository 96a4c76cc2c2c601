import type { Game } from './game.ts';
import type { Phrase } from './phrase.ts';
import type { Play } from './play/play.ts';
import type { Modifier } from './record.ts';
import type { Measured } from './schemas/actions.ts';
import { say } from './sentences/say.ts';

export interface DeclaredModifier {
  stat: string;
  value: number;
  reason?: string;
}

export interface Declarations {
  measured?: Measured;
  modifiers?: readonly DeclaredModifier[];
}

/** Whether an action overrules the board with the players' word. */
export function isDeclared(action: { type: string } & Declarations): boolean {
  return action.type === 'effect' || Object.keys(action.measured ?? {}).length > 0 || Boolean(action.modifiers?.length);
}

export function declaredModifiers(declared: readonly DeclaredModifier[] = [], stat: string): Modifier<'declared'>[] {
  return declared
    .filter((modifier) => modifier.stat === stat)
    .map(({ value, reason }) => ({ rule: 'declared', value, phrase: say.declaredModifier(reason ?? '') }));
}

/** Records what the players stated. */
export function logDeclarations<G extends Game>(play: Play<G>, { measured = {}, modifiers = [] }: Declarations): void {
  const { distance, cover, sight } = measured;
  const stated: Phrase[] = [
    ...(distance === undefined ? [] : [say.range(distance)]),
    ...(cover === undefined ? [] : [say.cover(cover, [])]),
    ...(sight === undefined ? [] : [say.sight(sight)]),
    ...modifiers.map(({ stat, value, reason }) =>
      say.statChange(play.ruleset.models.termPhrase(stat), value, reason ?? ''),
    ),
  ];
  if (stated.length > 0) play.note('declared', say.declared(stated));
}
