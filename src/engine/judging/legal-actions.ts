import { InputError, refuse } from '../../input/input-error.ts';
import { isReactive } from '../abilities/running/playing.ts';
import type { Game, Placed, Setup } from '../game.ts';
import { awaitingPlace } from '../match/deployment/place.ts';
import { nextStep } from '../match/next-step.ts';
import { hasZones } from '../match/zones.ts';
import { oddsOn } from '../odds/odds.ts';
import { advise, type Wanted } from '../offers/advice.ts';
import { type Findings, Listing } from '../offers/listing.ts';
import { type OpenMove, openMoves } from '../offers/moves.ts';
import { markersFor } from '../offers/placements.ts';
import { COST, OutOfWork, Work } from '../play/work.ts';
import type { Rules } from '../rules.ts';
import type { NextStep } from '../schemas/replies.ts';
import type { Phrase } from '../sentences/phrase.ts';
import { say } from '../sentences/say.ts';
import { isPlaced, Table } from '../table/table.ts';
import { takingTurns, turnViolations } from '../turns/turn-order.ts';
import { unknownId } from './ids.ts';
import { setUp } from './set-up.ts';

export interface LegalActionsRequest<G extends Game = Game> {
  board: Setup<G>;
  actor?: string;
  points?: boolean;
  odds?: boolean;
}

export type LegalMove = OpenMove<Game>['action'] & { ap: number; maxDistance: number };

export interface LegalActions<G extends Game = Game> extends Findings<G> {
  moves: LegalMove[];
  next: NextStep;
  reserves?: { actor: string; phrase: Phrase }[];
  partial?: boolean;
}

/** The share of a request's budget that advice may take. */
const ADVICE_BUDGETS = 0.5;

function offerSidesActions<G extends Game>(listing: Listing<G>, { step, sides }: NextStep): void {
  const { board } = listing.idle.table;
  if (step === 'start-deployment') listing.offer({ type: step });
  for (const side of step === 'deploy' && hasZones(board) ? sides : [])
    listing.offer({ type: 'end-deployment', side, ...markersFor(listing.idle, side) });
  if (board.turn || hasZones(board)) listing.offer({ type: 'start-round' });
}

/** What a model may do outside its activation. */
function offerReactions<G extends Game>(listing: Listing<G>, model: Placed<G>): OpenMove<G>[] {
  const { idle } = listing;
  if (idle.abilities.uses(model).some(({ clause }) => clause.reactive)) {
    const candidates: G['action'][] = [...idle.ruleset.actions.candidates(idle, model)].flat();
    for (const action of candidates) if (isReactive(idle, action, model)) listing.offer(action);
  }
  return openMoves(listing, model, (type) => isReactive(idle, { type }, model));
}

function offerModelsActions<G extends Game>(listing: Listing<G>, model: G['model']): OpenMove<G>[] {
  const { idle } = listing;
  const { table, ruleset } = idle;
  const activate = { type: 'activate', actor: model.id };
  if (!isPlaced(model)) {
    listing.offer(activate);
    return [];
  }
  if (turnViolations(idle, model).length > 0) return offerReactions(listing, model);
  const mayAwait = table.board.turn && table.abilities.survey.hears('activation-start');
  if (mayAwait && listing.plan(activate).awaitsActivation) listing.offer(activate);
  for (const ways of ruleset.actions.candidates(idle, model)) listing.offer(...(Array.isArray(ways) ? ways : [ways]));
  if (table.board.turn) listing.offer({ type: 'end-activation', actor: model.id });
  return openMoves(listing, model);
}

/** Advice has a budget of its own, so it may be cut short but never makes a request too complex. Returns whether it is whole. */
function addAdvice<G extends Game>({ idle: { ruleset, table }, findings }: Listing<G>, wanted: Wanted<G>): boolean {
  const spare = new Table<G>(table.board, table.abilities, new Work(ADVICE_BUDGETS));
  try {
    advise(new Listing(ruleset, spare, findings), wanted);
    return true;
  } catch (error) {
    if (error instanceof OutOfWork) return false;
    throw error;
  }
}

/** Gives actions their odds, in order, until the request's work is spent. Returns whether all have them. */
function addOdds<G extends Game>(ruleset: Rules<G>, table: Table<G>, { actions }: Findings<G>): boolean {
  for (const listed of actions) {
    if (table.work.isWholeSpent) break;
    table.work.addToWhole(COST.batched);
    try {
      listed.odds = oddsOn(ruleset, table.fork(), { action: listed.action });
    } catch (error) {
      if (!(error instanceof InputError && error.code === 'too-complex')) throw error;
    }
  }
  return actions.every(({ odds }) => odds);
}

export function legalActions<G extends Game>(ruleset: Rules<G>, request: LegalActionsRequest<G>): LegalActions<G> {
  const table = setUp(ruleset, request.board);
  refuse('unknown-id', unknownId(request.actor, table.board.models, '/actor', 'model'));
  const forOdds = request.odds && table.fork();
  const actor = request.actor === undefined ? undefined : table.model(request.actor);
  const isAsked = ({ id }: G['model']) => id === (actor?.id ?? id);
  const listing = new Listing<G>(ruleset, table, { actions: [], ...(actor && { refused: [], reach: [] }) });
  const { idle, findings } = listing;
  const next = nextStep(idle);
  if (!actor) offerSidesActions(listing, next);
  const moves = takingTurns(idle)
    .filter(isAsked)
    .flatMap((model) => offerModelsActions(listing, model));
  const reserves = awaitingPlace(idle)
    .filter(isAsked)
    .map((model) => ({ actor: model.id, phrase: say.mayBePlaced(model) }));
  const withPoints = request.points ?? table.board.scenario !== undefined;
  const hasAdvice = (!actor && !withPoints) || addAdvice(listing, { actor, withPoints, moves });
  const hasOdds = !forOdds || addOdds(ruleset, forOdds, findings);
  return {
    ...findings,
    moves: moves.map(({ action, ap, gait }) => ({ ...action, ap, maxDistance: gait.allowance })),
    next,
    ...(reserves.length > 0 && { reserves }),
    ...(!(hasAdvice && hasOdds) && { partial: true }),
  };
}
