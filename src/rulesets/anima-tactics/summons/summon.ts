/** The action that brings a summon to the table, from a card that the players brought. */

import { nameKey } from '../../../engine/abilities/reading/printed.ts';
import { bringIn, newcomer } from '../../../engine/abilities/vocabulary/creation.ts';
import { freePoint, standingFaults } from '../../../engine/abilities/vocabulary/whereabouts.ts';
import { distanceTo, radiusOf } from '../../../engine/table/measuring.ts';
import { invalidField, quote } from '../../../input/input-error.ts';
import { suggestion } from '../../../input/nearest.ts';
import { joined } from '../../../input/wording.ts';
import type { Model, Placed, Plan, Play, Table, Violation } from '../game.ts';
import type { ActionOf } from '../schemas/actions.ts';
import type { ModelSetup } from '../schemas/model.ts';
import { say } from './sentences.ts';

const USUALLY_STAYS_ON = 6;

export type SummonCard = Omit<ModelSetup, 'id' | 'side'> & Required<Pick<ModelSetup, 'name' | 'summon'>>;

/** The model's own, and then the board's. */
export const summonCardsOf = ({ board }: Table, { cards = [] }: Model): SummonCard[] =>
  [...cards, ...(board.cards ?? [])].filter((card): card is SummonCard => 'summon' in card && card.name !== undefined);

export const cardNamedBy = (table: Table, { actor, card }: ActionOf<'summon'>): SummonCard | undefined =>
  summonCardsOf(table, table.model(actor)).find(({ name }) => nameKey(name) === nameKey(card));

export function validateSummon(table: Table, action: ActionOf<'summon'>): void {
  if (cardNamedBy(table, action)) return;
  const names = summonCardsOf(table, table.model(action.actor)).map(({ name }) => name);
  const fault = {
    en: `is ${quote(action.card)}, which is the name of no card with "summon" in the "cards" of the actor or the board`,
    ru: `в "cards" действующей модели и стола нет карты с "summon" по имени ${quote(action.card)}`,
  };
  throw invalidField('unknown-id', '/action/card', joined(fault, suggestion(action.card, names)));
}

/** A summon holds the ability `summoned`, and its summoner is who gave it that. */
export const summonerOf = ({ state }: Model): string | undefined =>
  state.granted?.find(({ ability }) => /^summoned\b/i.test(ability))?.giver;

const levelOf = ({ summon }: Pick<ModelSetup, 'summon'>) => summon?.level ?? 1;

const sceneOf = ({ id }: Model) => ({ subject: id, action: 'summon' });

/** Where a summoner may set a model down: the circle of its center, the default, and what is wrong with a point. */
export function groundFor(play: Play, summoner: Placed, summon: Model) {
  const scene = sceneOf(summoner);
  const range = play.abilities.value('summonRange', scene, play.abilities.stat(summoner, 'controlZone', scene));
  const circle = { x: summoner.x, y: summoner.y, radius: radiusOf(summoner) + range + radiusOf(summon) };
  return {
    range,
    circle,
    usual: () => freePoint(play, summon, circle, 0),
    faultsAt: (point: { x: number; y: number }) => standingFaults(play, { ...summon, ...point }, 0),
  };
}

function summonerViolations(play: Play, summoner: Placed, card: SummonCard): Violation[] {
  const { abilities, table } = play;
  const limit = abilities.value('summonerLevel', sceneOf(summoner), 0);
  if (limit === 0) return [{ rule: 'summons', phrase: say.isNoSummoner(summoner) }];
  const bound = table.standing().filter((model) => summonerOf(model) === summoner.id);
  const measured = [card, ...bound].reduce((sum, each) => sum + levelOf(each), 0);
  const tooMany: Violation = { rule: 'summons', phrase: say.bindsTooMuch(summoner, measured, limit), measured, limit };
  const alien: Violation = { rule: 'summons', phrase: say.lacksAffinity(summoner, card.name) };
  return [...(measured > limit ? [tooMany] : []), ...(abilities.waiver('affinity', sceneOf(summoner)) ? [] : [alien])];
}

function placeViolations(ground: ReturnType<typeof groundFor>, summoner: Placed, summon: Placed): Violation[] {
  const [measured, limit] = [distanceTo(summoner, summon), ground.range];
  const tooFar: Violation = { rule: 'summons', phrase: say.summonsTooFar(summoner, measured, limit), measured, limit };
  const faults = ground.faultsAt(summon).map((phrase): Violation => ({ rule: 'summons', phrase }));
  return measured > limit ? [tooFar, ...faults] : faults;
}

export function planSummon(play: Play, action: ActionOf<'summon'>, summoner: Placed): Plan {
  const { abilities, table } = play;
  const card = cardNamedBy(table, action);
  const headline = say.summons(summoner, card?.name ?? action.card);
  if (!card) return { ap: 0, headline, violations: [{ rule: 'summons', phrase: say.hasNoSuchCard(summoner) }] };
  const { ap, bind, stays = USUALLY_STAYS_ON } = card.summon;
  const state = {
    ap: Math.min(card.stats.apRecovery, card.stats.apMax),
    granted: [{ ability: `Summoned (${stays})`, lasts: 'game' as const, giver: summoner.id }],
    ...(bind > 0 && { counters: { 'bind-point': bind } }),
  };
  const made = newcomer(play, { ...card, state }, 'summon', summoner);
  const ground = groundFor(play, summoner, made);
  const point = action.to ?? ground.usual();
  const summon = point && { ...made, ...point };
  const noRoom: Violation = { rule: 'summons', phrase: say.noRoomToSummon(summoner) };
  const scene = sceneOf(summoner);
  return {
    ap,
    headline,
    violations: [
      ...summonerViolations(play, summoner, card),
      ...(summon ? placeViolations(ground, summoner, summon) : [noRoom]),
    ],
    perform() {
      abilities.loggedValue('summonerLevel', scene, 0);
      abilities.waives('affinity', scene);
      abilities.loggedValue('summonRange', scene, abilities.stat(summoner, 'controlZone', scene));
      if (summon) bringIn(play, summon, { rule: 'summons' });
    },
  };
}
