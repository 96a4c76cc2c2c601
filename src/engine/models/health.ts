import { type Boost, type Impending, isReplaced, type Scene } from '../abilities/running/scene.ts';
import { say as abilities } from '../abilities/sentences.ts';
import type { Game, Model, RuleId } from '../game.ts';
import type { Play } from '../play/play.ts';
import type { Modifier } from '../play/record.ts';
import { withFields } from '../play/with-fields.ts';
import type { Rules } from '../rules.ts';
import { say } from '../sentences/say.ts';
import { isPlaced, type Table } from '../table/table.ts';
import { counterOf } from './counters.ts';

const deathOf = <G extends Game>({ table }: Play<G>, { subject }: Scene<G>) => abilities.theDeath(table.model(subject));

/** Removes the scene's subject, unless an ability keeps it. Its attacker, or else the other party, has killed it. */
export function remove<G extends Game>(play: Play<G>, scene: Scene<G>, rule: RuleId<G>): void {
  const { subject, attacker, other: killer = attacker } = scene;
  const { isCancelled } = play.abilities.impend('would-be-removed', scene, () => deathOf(play, scene));
  const model = play.table.model(subject);
  if (isCancelled && isPlaced(model) && play.ruleset.models.health(model) === 0)
    play.table.update(subject, { clingsOn: true });
  if (isCancelled || model.state.removed) return;
  play.table.update(subject, { removed: true, clingsOn: undefined });
  play.log({ type: 'removed', rule, phrase: say.removed(play.table.model(subject)), model: subject });
  play.abilities.happen('dies', scene);
  if (killer !== undefined && killer !== subject)
    play.abilities.happen('kills', { ...scene, subject: killer, other: subject });
}

/** The ability on its card that lets a model be given with no health. */
export const keeperAtNoHealth = <G extends Game>({ abilities: known }: Table<G>, model: Model) =>
  known.readAll(model.abilities, 'model').find(({ atNoHealth }) => atNoHealth);

function faceDeath<G extends Game>(play: Play<G>, scene: Scene<G>): void {
  const { table } = play;
  const { isCancelled } = play.abilities.impend('would-die', scene, () => deathOf(play, scene));
  const model = table.model(scene.subject);
  if (model.state.removed || play.ruleset.models.health(model) > 0) return;
  if (!isCancelled) remove(play, scene, 'damage');
  else if (!keeperAtNoHealth(table, model)) table.update(model.id, { clingsOn: true });
}

/** What abilities make of a loss, and then of one that would still be the subject's last. */
function lossAsLeft<G extends Game>(play: Play<G>, scene: Scene<G>, due: number): Impending {
  const { models } = play.ruleset;
  const loser = () => play.table.model(scene.subject);
  const at = (moment: 'would-harm-itself' | 'would-lose-health' | 'would-fall', amount: number): Impending =>
    amount > 0 && play.abilities.listens(moment, scene)
      ? play.abilities.impend(moment, withFields(scene, { amount }), () =>
          abilities.theLoss(loser(), models.healthPhrase(amount)),
        )
      : {};
  const isPrice = scene.cause === 'cost';
  const ownHarm = (isPrice || scene.isOwnDoing) && !scene.isRedirected ? at('would-harm-itself', due) : {};
  if (isPrice || ownHarm.redirectedTo !== undefined) return ownHarm;
  const loss = at('would-lose-health', due);
  const [{ amount = due }, health] = [loss, models.health(loser())];
  return isReplaced(loss) || health === 0 || amount < health ? loss : { amount, ...at('would-fall', amount) };
}

/**
 * Takes health from the scene's subject, and removes it at 0. `modifiers` explain the amount.
 * Abilities may take the loss on, or lessen it unless it is a price. Returns what it really lost.
 */
export function loseHealth<G extends Game>(
  play: Play<G>,
  scene: Scene<G>,
  due: number,
  rule: RuleId<G>,
  modifiers?: Modifier<RuleId<G>>[],
): number {
  const { table, ruleset } = play;
  const { models } = ruleset;
  const { subject: id } = scene;
  if (!table.placed(id)) return 0;
  const impending = lossAsLeft(play, scene, due);
  const { isCancelled, redirectedTo, amount = due } = impending;
  const model = table.placed(id);
  if (isCancelled || !model) return 0;
  if (redirectedTo !== undefined) {
    loseHealth(play, { ...scene, subject: redirectedTo, isRedirected: true }, amount, rule);
    return 0;
  }

  const lost = Math.min(amount, models.health(model));
  const left = models.health(model) - lost;
  if (lost > 0) table.update(id, models.atHealth(left));
  const phrase =
    amount === 0
      ? abilities.losesNothing(model, models.healthPhrase(left))
      : say.losesHealth(model, models.healthPhrase(lost), left);
  play.log({
    type: 'damage',
    rule,
    phrase,
    model: id,
    amount: lost,
    ...(modifiers && amount === due && { modifiers }),
  });
  if (lost > 0) play.abilities.happen('loses-health', withFields(scene, { amount: lost }));
  if (amount > 0 && left === 0) faceDeath(play, withFields(scene, { amount: lost }));
  return lost;
}

/** Restores health, up to the printed value. `boosts` say which ability does it. */
export function heal<G extends Game>(play: Play<G>, id: string, most: number, rule: RuleId<G>, boosts?: Boost[]): void {
  const { models } = play.ruleset;
  const model = play.table.placed(id);
  if (!model) return;
  const [bar] = play.abilities.bars('heal', { subject: id });
  if (bar) {
    play.log({ type: 'note', ...bar, model: id });
    return;
  }
  const printed = models.printedHealth(model);
  const limit = Math.min(printed, play.abilities.loggedValue('healsUpTo', { subject: id, boosts }, printed));
  const amount = Math.max(0, Math.min(most, limit - models.health(model)));
  const health = models.health(model) + amount;
  play.table.update(id, { ...models.atHealth(health), ...(health > 0 && { clingsOn: undefined }) });
  play.log({
    type: 'heal',
    rule,
    phrase: say.regainsHealth(model, models.healthPhrase(amount), health),
    model: id,
    amount,
  });
  if (amount > 0) play.abilities.happen('is-healed', { subject: id, amount, boosts });
}

/** A model given with no health is dead, unless an ability has kept it on the table or its card or a counter does. */
export function settleNoHealth<G extends Game>(table: Table<G>, model: Model): void {
  if (model.state.clingsOn) return;
  const keeps = (name: string) => {
    const { clauses, atNoHealth } = table.abilities.counter(name)?.definition ?? {};
    return counterOf(model, name) > 0 && atNoHealth && !clauses;
  };
  if (!keeperAtNoHealth(table, model) && Object.keys(model.state.counters ?? {}).some(keeps)) {
    table.update(model.id, { clingsOn: true });
    return;
  }
  const keeper = keeperAtNoHealth(table, model);
  const immunities = table.abilities
    .readAll(model.abilities, 'model')
    .flatMap(({ clauses }) => clauses.about('immune') ?? [])
    .flatMap((clause) => (clause.type === 'standing' && !clause.for && !clause.while ? (clause.immune ?? []) : []))
    .map((name) => table.abilities.idOf(name));
  const gained = keeper?.atNoHealth?.map((name) => table.abilities.idOf(name)).filter((id) => !immunities.includes(id));
  if (!gained) table.update(model.id, { removed: true });
  else if (gained.length > 0) {
    table.update(model.id, {
      ap: 0,
      counters: { ...model.state.counters, ...Object.fromEntries(gained.map((id) => [id, 1])) },
    });
  }
}

/** What a game calls health, in `stats` and in `state`. */
export const healthStatOf = <G extends Game>({ models }: Pick<Rules<G>, 'models'>): string =>
  Object.keys(models.atHealth(0))[0] as string;
