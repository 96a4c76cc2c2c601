import type { Action, Board, LegalActions, Model, Step } from '../api/types.ts';
import { hasPlace, modelOf, nameOf, sideName, sizeOf, standingOn } from '../board/things.ts';
import { type Option, Radios, SelectField, Toggle } from '../controls/choices.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { termFor, useWords, type Words } from '../words/language.ts';
import { inches } from '../words/numbers.ts';
import { pointOf, targetOf } from './position.ts';
import type { Controls } from './use-controls.ts';
import type { Table } from './use-table.ts';

interface Offer {
  action: Action;
  text: string;
  ap?: number;
}

/** The listed actions, and those that the API cannot list because they need a point. */
function offersFor(board: Board, actor: Model | undefined, legal: LegalActions | undefined, words: Words): Offer[] {
  const { actions = [], moves = [] } = legal ?? {};
  if (!actor) return actions;
  if (!hasPlace(actor)) {
    const { width, depth } = sizeOf(board);
    return [
      { action: { type: 'place', actor: actor.id, to: { x: width / 2, y: depth / 2 } }, text: words.table.place },
      ...actions,
    ];
  }
  const moving = moves.map(({ type, ap, maxDistance }) => ({
    action: { type, actor: actor.id, to: { x: actor.x, y: actor.y } } as Action,
    text: words.table.upTo(termFor(words, type), inches(maxDistance, words)),
    ap,
  }));
  return [
    ...actions.filter(({ action }) => targetOf(action)),
    ...moving,
    ...actions.filter(({ action }) => !targetOf(action)),
  ];
}

/** An offer is the chosen action whatever its point, and when the action leaves the weapon to the rules. */
function isChosen(offered: Action, chosen: Action): boolean {
  const ignored = ['to', ...('weapon' in chosen ? [] : ['weapon'])];
  const essence = (action: Action) =>
    JSON.stringify(
      Object.entries(action)
        .filter(([key]) => !ignored.includes(key))
        .sort(),
    );
  return essence(offered) === essence(chosen);
}

/** A template can be laid on the ground in place of a model. */
function PointToggle({ action, steps, onChange }: { action?: Action; steps: Step[]; onChange(action?: Action): void }) {
  const words = useWords();
  const center = steps.find(({ shape }) => shape === 'blast')?.center;
  if (action?.type !== 'attack' || !('weapon' in action) || !(center || pointOf(action))) return null;
  const toggle = (isOn: boolean) => onChange(isOn ? { ...action, target: undefined, point: center } : undefined);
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
  const offers = offersFor(board, actor, legal.value, words);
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
          value={`${atTarget.findIndex((offer) => action && isChosen(offer.action, action))}`}
          options={atTarget.map(({ text, ap }, index) => [
            `${index}`,
            <>
              <span>{text}</span>
              {ap ? <small>{words.ap(ap)}</small> : null}
            </>,
          ])}
          onChange={(index) => controls.chooseAction(atTarget[Number(index)]?.action)}
        />
      )}
      <PointToggle action={action} steps={steps} onChange={controls.chooseAction} />
      {pointOf(action) && <p class="muted">{words.table.pickPoint}</p>}
    </section>
  );
}
