import type { Action, Board, Model, Step } from '../api/types.ts';
import { useAbilityTitle } from '../board/conditions.ts';
import { hasPlace, middleOf, nameOf, sideName, standingOn } from '../board/things.ts';
import { type Option, Radios, SelectField, Toggle } from '../controls/choices.tsx';
import { Fold } from '../controls/containers.tsx';
import { ProblemNotice } from '../controls/faults.tsx';
import { termFor, useWords } from '../words/language.ts';
import { inches } from '../words/numbers.ts';
import { isLike, pointOf, targetOf } from './actions.ts';
import { actionOf } from './moving.ts';
import type { Play } from './play.ts';
import { Priced } from './priced.tsx';
import { Refusals } from './refusals.tsx';
import type { Offer, Offers } from './use-offers.ts';
import { usePlayWords } from './words.ts';

/** A list this short needs no target to narrow it. */
const FEW_OFFERS = 8;

/** It stays with its row when the list changes under a finger. */
const keyOf = (offer?: Offer): string => JSON.stringify(offer?.action ?? null);

/** What the API cannot list because the player picks its point. */
function useOpenOffers(board: Board, { actor, moves, mayBePlaced, actions }: Offers): Offer[] {
  const [words, { place, upTo }, titleOf] = [useWords(), usePlayWords(), useAbilityTitle(board)];
  if (!actor) return [];
  const suggested = pointOf(actions.find(({ action }) => action.type === 'place')?.action);
  if (mayBePlaced)
    return [{ action: { type: 'place', actor: actor.id, to: suggested ?? middleOf(board) }, text: place, ap: 0 }];
  if (!hasPlace(actor)) return [];
  return moves.map((move) => {
    const ability = move.special ?? move.ability;
    const name = [termFor(words, move.type), ability && titleOf(actor, ability), move.extra && `+${move.extra}`];
    const text = upTo(name.filter(Boolean).join(' '), inches(move.maxDistance, words));
    return { action: actionOf(move, { x: actor.x, y: actor.y }), text, ap: move.ap };
  });
}

interface ListProps {
  label: string;
  offers: Offer[];
  chosen?: Offer;
  onPick(action?: Action): void;
}

function OfferList({ label, offers, chosen, onPick }: ListProps) {
  if (offers.length === 0) return null;
  return (
    <Radios
      look="rows"
      label={label}
      value={keyOf(chosen)}
      options={offers.map((offer) => [keyOf(offer), <Priced text={offer.text} ap={offer.ap} />])}
      onChange={(key) => onPick(offers.find((offer) => keyOf(offer) === key)?.action)}
    />
  );
}

/** A template can be laid on the ground in place of a model. */
function PointToggle({ action, steps, onChange }: { action?: Action; steps: Step[]; onChange(action?: Action): void }) {
  const words = usePlayWords();
  const center = steps.find(({ shape }) => shape === 'blast')?.center;
  if (action?.type !== 'attack' || !(center || pointOf(action))) return null;
  const toggle = (isOn: boolean) =>
    onChange(isOn ? ({ ...action, target: undefined, point: center } as Action) : undefined);
  return <Toggle label={words.atPoint} value={pointOf(action) !== undefined} onChange={toggle} />;
}

interface Props {
  play: Play;
  offers: Offers;
  steps: Step[];
  onTarget(id?: string): void;
}

export function ActionPicker({ play: { board, intent, choose }, offers, steps, onTarget }: Props) {
  const words = usePlayWords();
  const { actor } = offers;
  const { action } = intent;
  const target = targetOf(action);
  const pick = (picked?: Action) => choose({ actor: actor?.id, action: picked });
  const optionsOf = (models: Model[], none: string): Option[] => [
    ['', none],
    ...models.map((model): Option => [model.id, `${nameOf(model)} · ${sideName(board, model.side)}`]),
  ];

  const suggested = offers.actions.filter((offer) => pointOf(offer.action));
  // The dock has the end of the activation.
  const listed = offers.actions.filter((offer) => !pointOf(offer.action) && offer.action.type !== 'end-activation');
  const atOthers = listed.filter((offer) => ![undefined, actor?.id].includes(targetOf(offer.action)));
  const isNarrowed = target !== undefined || atOthers.length > FEW_OFFERS;
  const main = [
    ...atOthers.filter((offer) => !isNarrowed || targetOf(offer.action) === target),
    ...useOpenOffers(board, offers),
    ...listed.filter((offer) => !atOthers.includes(offer)),
  ];
  const targets = standingOn(board).filter(
    ({ id, side }) =>
      actor && (side !== actor.side || id === target || atOthers.some((offer) => targetOf(offer.action) === id)),
  );

  return (
    <section class="card stack picker">
      <div class="fields">
        <SelectField
          label={words.model}
          value={actor?.id ?? ''}
          options={optionsOf(
            board.models.filter(({ state }) => !state?.removed),
            `${words.model}…`,
          )}
          onChange={(id) => choose({ actor: id || undefined })}
        />
        <SelectField
          label={words.target}
          value={target ?? ''}
          options={optionsOf(targets, `${words.target}…`)}
          onChange={(id) => onTarget(id || undefined)}
        />
      </div>
      <ProblemNotice problem={offers.failed?.problem} onRetry={offers.failed?.retry} />
      <OfferList
        label={words.action}
        offers={main}
        chosen={main.find((offer) => isLike(offer.action, action))}
        onPick={pick}
      />
      <PointToggle action={action} steps={steps} onChange={pick} />
      {pointOf(action) && <p class="muted">{words.pickPoint}</p>}
      {suggested.length > 0 && (
        <Fold title={words.suggested}>
          <OfferList
            label={words.suggested}
            offers={suggested}
            chosen={action && { action, ap: 0, text: '' }}
            onPick={pick}
          />
        </Fold>
      )}
      <Refusals offers={offers} />
    </section>
  );
}
