import type { Model, Terrain } from '../api/types.ts';
import { nameOf, sidesOf } from '../board/things.ts';
import { SelectField } from '../controls/choices.tsx';
import { useOpenRuleset } from '../ruling/rulebook.tsx';
import { termFor, useWords } from '../words/language.ts';
import { BoardAbilities, BoardFlag, BoardNumber, BoardText, BoardWord } from './board-fields.tsx';
import { type Editing, type Path, pointerOf } from './use-editing.ts';

const COVERS: NonNullable<Terrain['cover']>[] = ['none', 'light', 'heavy'];
const MOVEMENTS: NonNullable<Terrain['movement']>[] = ['open', 'rough', 'impassable'];

const weaponsOf = (model: Model) => ('weapons' in model && model.weapons) || [];

/** The names of the numbers that any of these has. */
const numbersOf = (samples: object[]): string[] => [
  ...new Set(
    samples.flatMap((sample) =>
      Object.entries(sample).flatMap(([name, value]) => (typeof value === 'number' ? name : [])),
    ),
  ),
];

interface FormProps {
  editing: Editing;
  path: Path;
}

/** It offers the stats that this model or any of the `cards` has, and so knows no game's by heart. */
export function ModelForm({ editing, path, model, cards }: FormProps & { model: Model; cards: Model[] }) {
  const words = useWords();
  const at = (...rest: Path) => ({ editing, path: [...path, ...rest] });
  const samples = [model, ...cards];
  const { healthStat } = useOpenRuleset();
  return (
    <>
      <div class="fields">
        <BoardText {...at('name')} />
        <SelectField
          label={termFor(words, 'side')}
          pointer={pointerOf([...path, 'side'])}
          value={model.side}
          options={sidesOf(editing.board).map((side) => [side.id, nameOf(side)])}
          onChange={(side) => editing.set([...path, 'side'], side)}
        />
      </div>
      <div class="fields numbers">
        {numbersOf(samples.map(({ stats }) => stats)).map((stat) => (
          <BoardNumber key={stat} {...at('stats', stat)} resets={[...path, 'state', stat]} />
        ))}
        <BoardNumber {...at('state', healthStat)} label="healthLeft" />
        <BoardNumber {...at('state', 'ap')} label="apLeft" />
        {['x', 'y', 'base'].map((name) => (
          <BoardNumber key={name} {...at(name)} />
        ))}
      </div>
      <BoardAbilities key={model.id} {...at('abilities')} />
      {weaponsOf(model).map((weapon, index) => (
        <fieldset key={weapon.id} class="fields numbers">
          <legend>
            <strong>{nameOf(weapon)}</strong>
          </legend>
          {numbersOf(samples.flatMap(weaponsOf)).map((stat) => (
            <BoardNumber key={stat} {...at('weapons', index, stat)} />
          ))}
        </fieldset>
      ))}
    </>
  );
}

export function TerrainForm({ editing, path, piece: { shape } }: FormProps & { piece: Terrain }) {
  const at = (...rest: Path) => ({ editing, path: [...path, ...rest] });
  const measures = numbersOf(shape.type === 'rect' ? [shape, { rotation: 0 }] : [shape]);
  return (
    <>
      <BoardText {...at('name')} />
      <div class="fields">
        <BoardWord {...at('cover')} choices={COVERS} />
        <BoardWord {...at('movement')} choices={MOVEMENTS} />
        <BoardFlag {...at('blocksSight')} />
      </div>
      <div class="fields numbers">
        {measures.map((name) => (
          <BoardNumber key={name} {...at('shape', name)} />
        ))}
      </div>
    </>
  );
}
