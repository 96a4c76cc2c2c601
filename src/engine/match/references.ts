/** The ids that a board's match refers to, each with where it stands and what it must name. */
import { isObject } from '../../input/forgive.ts';
import { pointerTo } from '../../input/input-error.ts';
import { isCallersJson } from '../abilities/language/definition.ts';
import type { BoardOf } from '../game.ts';

export interface Reference {
  id: string | undefined;
  pointer: string;
  names: 'side' | 'model' | 'objective';
}

/** A misspelt id in a scenario's clauses would make them do nothing, in silence. */
function inClauses(value: unknown, pointer: string): Reference[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]): Reference[] => {
    const at = pointerTo(pointer, key);
    if (key === 'nearObjective' && isObject(inner) && typeof inner.id === 'string')
      return [{ id: inner.id, pointer: `${at}/id`, names: 'objective' }];
    if (typeof inner !== 'string') return isCallersJson(key) ? [] : inClauses(inner, at);
    if (key === 'ofSide') return [{ id: inner, pointer: at, names: 'side' }];
    return key === 'objective' ? [{ id: inner, pointer: at, names: 'objective' }] : [];
  });
}

export function referencesIn({ scenario, deployment, scores }: BoardOf<unknown>): Reference[] {
  if (!scenario && !deployment && !scores) return [];
  const each = (names: Reference['names'], ids: readonly (string | undefined)[] = [], list: string, field = '') =>
    ids.map((id, index) => ({ id, pointer: `/board/${list}/${index}${field}`, names }));
  const sidesOf = (things?: readonly { side: string }[]) => things?.map(({ side }) => side);
  const carriers = scenario?.objectives?.map(({ carrier }) => carrier);
  return [
    ...each('side', sidesOf(scenario?.zones), 'scenario/zones', '/side'),
    ...each('model', carriers, 'scenario/objectives', '/carrier'),
    ...inClauses(scenario?.abilities, '/board/scenario/abilities'),
    { id: deployment?.side, pointer: '/board/deployment/side', names: 'side' },
    ...each('side', deployment?.ended, 'deployment/ended'),
    ...each('side', sidesOf(deployment?.markers), 'deployment/markers', '/side'),
    ...Object.keys(scores ?? {}).map((id) => ({ id, pointer: pointerTo('/board/scores', id), names: 'side' as const })),
  ];
}
