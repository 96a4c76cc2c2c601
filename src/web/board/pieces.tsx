/** Models and terrain, in inches. `pixel` is the inches to one pixel, for what keeps its size on the screen. */

import type { AriaAttributes } from 'preact';
import type { Terrain } from '../api/types.ts';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { Label } from './labels.tsx';
import { Shape } from './shape.tsx';
import { healthOf, nameOf, type Placed, radiusOf } from './things.ts';

/** What makes a piece a button. A picture that is only watched has none. */
export type Operable = AriaAttributes & { role?: 'button'; tabindex?: number };

export function TerrainPiece({ piece, look, operable }: { piece: Terrain; look: string; operable: Operable }) {
  const { id, shape, cover, blocksSight, movement } = piece;
  return (
    <Shape
      shape={shape}
      class={`terrain ${look}`}
      data-terrain={id}
      data-cover={cover}
      data-solid={blocksSight || undefined}
      data-movement={movement}
      {...operable}
    >
      <title>{nameOf(piece)}</title>
    </Shape>
  );
}

interface ModelProps {
  model: Placed;
  color?: string;
  look: string;
  pixel: number;
  operable: Operable;
}

export function ModelPiece({ model, color, look, pixel, operable }: ModelProps) {
  const { id, x, y, state = {} } = model;
  const { healthStat } = useOpenRuleset();
  const radius = radiusOf(model);
  const flags = Object.entries(state).flatMap(([name, value]) => (value === true ? [name] : []));
  return (
    <g class={`model ${look}`} data-color={color} data-state={flags.join(' ')}>
      {look && <circle class="halo" cx={x} cy={y} r={radius + 4 * pixel} />}
      <circle class="base" data-model={id} cx={x} cy={y} r={radius} {...operable}>
        <title>{nameOf(model)}</title>
      </circle>
      {radius > 7 * pixel && (
        <Label
          at={model}
          pixel={pixel}
          kind="health"
          text={state.removed ? '✕' : `${healthOf(model, healthStat) ?? ''}`}
        />
      )}
    </g>
  );
}
