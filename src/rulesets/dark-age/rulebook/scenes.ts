/** Small boards for the rulebook's worked examples. Bases are 1" across, so gaps are easy to read off. */
import type { Faq } from '../../../engine/faq/question.ts';
import type { RuleText } from '../../../engine/rulebook/entry.ts';
import type { Terrain } from '../../../engine/schemas/board.ts';
import type { DarkAge, Request } from '../game.ts';
import type { Action } from '../schemas/actions.ts';
import type { ModelSetup } from '../schemas/model.ts';
import type { Weapon } from '../schemas/weapon.ts';

export type Entries = Record<string, RuleText & { example: Request }>;
export type Questions = Faq<DarkAge>;
export type Card = Partial<ModelSetup>;

export const STATS = { ap: 3, df: 4, ar: 14, mv: 4, ps: 12, hp: 3 };

export const sword: Weapon = { id: 'sword', as: 6, pw: 4 };
export const rifle: Weapon = { id: 'rifle', as: 8, pw: 5, rn: 16, mal: 19 };
export const mortar: Weapon = { ...rifle, id: 'mortar', pattern: { type: 'blast', radius: 2 } };
export const flamer: Weapon = { id: 'flamer', as: 6, pw: 4, mal: 18, pattern: { type: 'spray' } };

export const model = (id: string, side: string, x: number, y: number, card: Card = {}): ModelSetup => ({
  id,
  side,
  x,
  y,
  base: 25.4,
  stats: STATS,
  ...card,
});

export const guard = (card: Card = {}) => model('guard', 'red', 10, 10, { weapons: [sword], ...card });

/** An enemy `gap` inches from the guard. */
export const raider = (gap = 0, card: Card = {}) => model('raider', 'blue', 11 + gap, 10, card);

export const wall = (x: number, kind: Partial<Terrain>): Terrain => ({
  id: 'wall',
  shape: { type: 'rect', x, y: 10, width: 0.5, depth: 6 },
  ...kind,
});

export const attack = { type: 'attack', actor: 'guard', target: 'raider' } as const;
export const charge = { ...attack, type: 'charge' } as const;
export const moveTo = (x: number): Action => ({ type: 'move', actor: 'guard', to: { x, y: 10 } });

export function scene(
  models: ModelSetup[],
  action: Action,
  faces: number[] = [],
  board: Partial<Request['board']> = {},
): Request {
  return { board: { models, ...board }, action, dice: { faces }, assumeDefaults: true };
}

/** The guard strikes the raider in contact. */
export const stroke = (weapon: Partial<Weapon>, faces: number[], target: Card = {}) =>
  scene([guard({ weapons: [{ ...sword, ...weapon }] }), raider(0, target)], attack, faces);

/** The guard shoots the raider across a gap. */
export const shot = (weapon: Weapon, gap: number, faces: number[], terrain: Terrain[] = []) =>
  scene([guard({ weapons: [weapon] }), raider(gap)], attack, faces, terrain.length > 0 ? { terrain } : {});

export const endActivation = { type: 'end-activation', actor: 'guard' } as const;
