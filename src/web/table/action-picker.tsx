import type { Action, Model, Step } from '../api/types.ts';
import { hasPlace, modelOf, nameOf, sideName, standingOn } from '../board/things.ts';
import { type Option, Radios, SelectField, Toggle } from '../controls/choices.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { useWords } from '../words/language.ts';
import { isChosen, keyOf, offersFor } from './offers.ts';
import { pointOf, targetOf } from './position.ts';
import { Priced } from './priced.tsx';
import type { Controls } from './use-controls.ts';
import type { Table } from './use-table.ts';

/** A template can be laid on the ground in place of a model. */
function PointToggle({ action, steps, onChange }: { action?: Action; steps: Step[]; onChange(action?: Action): void }) {
  const words = useWords();
  const center = steps.find(({ shape }) => shape === 'blast')?.center;
  if (action?.type !== 'attack' || !(center || pointOf(action))) return null;
  const toggle = (isOn: boolean) =>
    onChange(isOn ? ({ ...action, target: undefined, point: center } as Action) : undefined);
  return <Toggle label={words.table.atPoint} value={pointOf(action) !== undefined} onChange={toggle} />;
}

export function ActionPicker({ table: { shown, legal, steps }, controls }: { table: Table; controls: Controls }) {
  const words = useWords();
  const { board, action } = shown;
  const [actor, target] = [modelOf(board, shown.actor), targetOf(action)];
  const optionsOf = (models: Model[]): Option[] => [
    ['', '—'],
    ...models.map((model): Option => {
      const where = hasPlace(model) ? sideName(board, model.side) : words.table.inReserve;
      return [model.id, `${nameOf(model)} · ${where}`];
    }),
  ];
  const offers = offersFor(board, actor, legal, words);
  const atTarget = offers.filter((offer) => [undefined, actor?.id, target].includes(targetOf(offer.action)));
  const listedTargets = offers.map((offer) => targetOf(offer.action));
  const targets = standingOn(board).filter(
    ({ id, side }) => actor && (side !== actor.side || id === target || listedTargets.includes(id)),
  );

  return (
    <section class="card stack">
      <div class="fields">
        <SelectField
          label={
            actor?.state?.ap === undefined ? words.table.model : `${words.table.model} · ${words.ap(actor.state.ap)}`
          }
          pointer="/action/actor"
          value={actor?.id ?? ''}
          options={optionsOf(board.models.filter(({ state }) => !state?.removed))}
          onChange={(id) => controls.chooseActor(id || undefined)}
        />
        <SelectField
          label={words.table.target}
          pointer="/action/target"
          value={target ?? ''}
          options={optionsOf(targets)}
          onChange={(id) => controls.chooseTarget(id || undefined)}
        />
      </div>
      <ProblemNotice problem={legal.problem} onRetry={legal.retry} />
      {actor && offers.length === 0 && !legal.isStale && <p class="muted">{words.table.cannotAct}</p>}
      {atTarget.length > 0 && (
        <Radios
          look="rows"
          label={words.table.action}
          value={keyOf(atTarget.find((offer) => action && isChosen(offer.action, action)))}
          options={atTarget.map((offer) => [keyOf(offer), <Priced text={offer.text} ap={offer.ap} />])}
          onChange={(key) => controls.chooseAction(atTarget.find((offer) => keyOf(offer) === key)?.action)}
        />
      )}
      <PointToggle action={action} steps={steps} onChange={controls.chooseAction} />
      {pointOf(action) && <p class="muted">{words.table.pickPoint}</p>}
    </section>
  );
}
