/** Deployment zones, objectives and the markers of models in hiding. */
import type { Board } from '../api/types.ts';
import { Label } from './labels.tsx';
import { Shape } from './shape.tsx';
import { colorOf, modelOf, nameOf, radiusOf } from './things.ts';

export function Zones({ board }: { board: Board }) {
  return board.scenario?.zones?.map(({ side, shape }, index) => (
    <Shape key={index} shape={shape} class="zone" data-color={colorOf(board, side)} />
  ));
}

export function Objectives({ board, pixel, isNamed }: { board: Board; pixel: number; isNamed: boolean }) {
  return (
    <>
      {board.scenario?.objectives?.map((objective) => {
        const { x = objective.x, y = objective.y } = modelOf(board, objective.carrier) ?? {};
        return (
          <g key={objective.id} class="objective">
            {objective.range !== undefined && <circle class="range" cx={x} cy={y} r={objective.range} />}
            <path d={`M${x} ${y - 6 * pixel}l${6 * pixel} ${6 * pixel}L${x} ${y + 6 * pixel}L${x - 6 * pixel} ${y}Z`} />
            {isNamed && <Label at={{ x, y }} pixel={pixel} drop={-14} kind="place" text={nameOf(objective)} />}
          </g>
        );
      })}
      {board.deployment?.markers?.map(({ side, x, y }, index) => (
        <circle key={index} class="zone" data-color={colorOf(board, side)} cx={x} cy={y} r={radiusOf({})} />
      ))}
    </>
  );
}
