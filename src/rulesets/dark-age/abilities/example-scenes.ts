/** Scenes for the worked examples of abilities that act in a round, or on friends. */
import { REDS_TURN } from '../../../engine/faq/cast.ts';
import type { Point } from '../../../geometry/point.ts';
import type { Request } from '../game.ts';
import { guard, model, raider, scene } from '../rulebook/scenes.ts';
import type { Action } from '../schemas/actions.ts';
import type { ModelSetup } from '../schemas/model.ts';

type Card = Partial<ModelSetup>;

export const having = (...abilities: string[]): Card => ({ abilities });

/** A friend `gap` inches from the guard. */
export const squire = (card: Card = {}, gap = 2) => model('squire', 'red', 10, 11 + gap, card);

export const activate = { type: 'activate', actor: 'guard' } as const;
export const use = (ability: string, target?: string): Action => ({
  type: 'use',
  actor: 'guard',
  ability,
  ...(target && { target }),
});

export const redsTurn = (models: ModelSetup[], action: Action, faces: number[] = []) =>
  scene(models, action, faces, REDS_TURN);

/** The first round starts, and red wins it. `faces` come before initiative. */
export const firstRound = (models: ModelSetup[], faces: number[] = []) =>
  scene(models, { type: 'start-round' }, [...faces, 2, 9]);

export const answering = (answers: Record<string, string | { point: Point }>, request: Request): Request => ({
  ...request,
  choices: Object.fromEntries(
    Object.entries(answers).map(([id, answer]) => [id, typeof answer === 'string' ? { option: answer } : answer]),
  ),
});

/** The guard leads the squire, who has the ability, and the raider is in contact. */
export const leading = (ability: string, action: Action, faces: number[] = [], own: Card = {}) =>
  redsTurn(
    [
      guard({ ...own, abilities: ['Squadlink (Pack) (2)', ...(own.abilities ?? [])] }),
      squire({ keywords: ['Pack'], ...having(ability) }),
      raider(),
    ],
    action,
    faces,
  );

export const frail = { state: { hp: 1 } };

/** An invented card under a name that an ability asks for. */
export const cardOf = (name: string) => ({ name, base: 25.4, stats: { ap: 2, df: 3, ar: 10, mv: 5, ps: 9, hp: 2 } });
