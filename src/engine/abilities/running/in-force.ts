/** Which abilities a model has just now, and which clauses bear on it. */

import type { Model } from '../../game.ts';
import { counterOf } from '../../models/counters.ts';
import type { Play } from '../../play/play.ts';
import { withFields } from '../../play/with-fields.ts';
import { COST } from '../../play/work.ts';
import { distanceTo } from '../../table/measuring.ts';
import { isPlaced } from '../../table/table.ts';
import { underfoot } from '../../table/underfoot.ts';
import type { Clause, Standing, Trigger } from '../language/definition.ts';
import type { Ability } from '../reading/ability.ts';
import { type Key, reaching } from '../reading/clauses.ts';
import { strongestOfEach, withoutRepeats } from '../reading/repeats.ts';
import { hasPosition, holds } from './evaluate.ts';
import { type Reading, type Scene, seenBy } from './scene.ts';

export interface Found<C extends Clause> {
  clause: C;
  reading: Reading;
}

/** With a key, it need be right only about the clauses that have it. */
type HeldBy = (model: Model, key?: Key) => readonly Ability[];

type Layer = 'suppress' | 'grant';

/** A granted ability can grant another, and can suppress; a suppressed one does neither. */
const LAYERS: readonly Layer[] = ['suppress', 'grant', 'grant', 'suppress'];

/** Enough where no granted ability can grant another. */
const LAYERS_OF_ONE_GRANT: readonly Layer[] = ['suppress', 'grant', 'suppress'];

/** What a weapon's ability lends to an action is in force in that weapon's attacks. */
const takenUp = (ability: Ability, weapon?: string): Ability =>
  weapon !== undefined && ability.idleWeapon === weapon ? { ...ability, idleWeapon: undefined } : ability;

/** What the terrain lends a model: the piece that it enters, or else all that it touches. */
function ofTerrain({ table }: Play, model: Model, { subject, piece: entered }: Scene): Ability[] {
  if (!isPlaced(model)) return [];
  const isEntering = entered !== undefined && subject === model.id;
  return (isEntering ? table.pieces.filter(({ id }) => id === entered) : underfoot(table, model)).flatMap((piece) =>
    piece.abilities
      .flatMap((name) => table.abilities.mentioned(name) ?? [])
      .map((lent) => ({ ...lent, piece: piece.id })),
  );
}

/** What a model holds by itself: its counters, its card, what it was given, and what the scene lends it. */
function ownAbilities(play: Play, model: Model, scene: Scene): readonly Ability[] {
  const { abilities, work } = play.table;
  const weapon = scene.attacker === model.id ? scene.attack?.weapon : undefined;
  const card = abilities.readAll(model.abilities, 'model');
  const inUse = abilities.readAll(weapon?.abilities, 'weapon');
  const printed = inUse.length > 0 ? withoutRepeats([...inUse, ...card]) : card;
  const active = abilities.ofScenario.length > 0 ? [...printed, ...abilities.ofScenario] : printed;
  const onWeapons = abilities.onWeapons(model.weapons);
  const idle =
    weapon && onWeapons.length > 0 ? onWeapons.filter(({ idleWeapon }) => idleWeapon !== weapon.id) : onWeapons;
  const { counters, granted } = model.state;
  work.spend((active.length + idle.length) * COST.glance);
  const lent = abilities.survey.mayHave('terrain') ? ofTerrain(play, model, scene) : undefined;
  if (!counters && !granted && !scene.boosts && idle.length === 0 && !lent?.length) return active;
  work.spend(Object.keys(counters ?? {}).length * COST.word + (granted?.length ?? 0) * COST.clause);
  const held: Ability[] = [];
  for (const name in counters) {
    const counter = counterOf(model, name) > 0 && abilities.counter(name);
    if (counter) held.push(counter.ability);
  }
  const gifts = granted?.flatMap((grant) => abilities.granted(grant) ?? []).filter((gift) => isNew(gift, active));
  held.push(...(gifts?.length ? strongestOfEach([...active, ...gifts]) : active), ...idle, ...(lent ?? []));
  for (const boost of scene.boosts ?? []) if (boost.model === model.id) held.push(takenUp(boost.ability, weapon?.id));
  return held.length > 1 ? held.sort((a, b) => a.rank - b.rank) : held;
}

const isNew = (gift: Ability, held: readonly Ability[]) =>
  !held.some(({ id, clauses }) => id === gift.id && clauses.list === gift.clauses.list);

/** The models that may hold a clause with this key that reaches the subject, in board order. */
function bearersAround(play: Play, key: Key, subject: Model, { boosts }: Scene): readonly Model[] {
  const { abilities, board, work } = play.table;
  if (abilities.survey.mayLend(reaching(key)) || boosts?.some(({ ability }) => ability.clauses.mayReachOthers))
    return board.models;
  const around: Model[] = [];
  for (const { index, range } of abilities.bearers(board.models, key)) {
    const bearer = board.models[index] as Model;
    work.spend(COST.glance);
    const isBounded = range < Number.POSITIVE_INFINITY;
    if (isBounded) play.reads?.add('places');
    if (!isBounded || (hasPosition(subject) && hasPosition(bearer) && distanceTo(bearer, subject) <= range))
      around.push(bearer);
  }
  return around;
}

/** The subject's own clauses, then the other party's, then those of other models from the nearest outward. */
function gather<C extends Standing | Trigger>(play: Play, key: Key, scene: Scene, heldBy: HeldBy): Found<C>[] {
  const { table } = play;
  const found: Found<C>[] = [];
  const ofOthers = reaching(key);
  const collect = (bearer: Model, reach: 'own' | 'attacker' | 'target' | 'any') => {
    const held = heldBy(bearer, reach === 'any' ? ofOthers : key);
    table.work.spend(COST.word + held.length * COST.glance);
    for (const ability of held) {
      const clauses = ability.clauses.about(key) as readonly C[] | undefined;
      if (!clauses) continue;
      for (const clause of clauses) {
        if (reach !== (typeof clause.for === 'object' ? 'any' : (clause.for ?? 'own'))) continue;
        table.work.spend(COST.clause);
        play.reads?.models.add(bearer.id);
        found.push({ clause, reading: withFields(scene, { self: bearer.id, it: scene.subject, ability }) });
      }
    }
  };
  const { subject, attacker, target } = scene;
  const model = table.model(subject);
  collect(model, 'own');
  if (attacker !== undefined && target !== undefined) {
    if (subject === attacker) collect(table.model(target), 'attacker');
    if (subject === target) collect(table.model(attacker), 'target');
  }
  if (!table.abilities.survey.mayHave(ofOthers)) return found;

  const near = found.splice(0);
  for (const bearer of bearersAround(play, key, model, scene)) collect(bearer, 'any');
  const distanceOf = ({ reading }: Found<C>) => {
    const bearer = table.model(reading.self);
    return bearer !== model && hasPosition(model) && hasPosition(bearer) ? distanceTo(model, bearer) : -1;
  };
  return [...near, ...found.sort((a, b) => distanceOf(a) - distanceOf(b))];
}

function standingAmong(play: Play, key: Key, scene: Scene, heldBy: HeldBy): Found<Standing>[] {
  return gather<Standing>(play, key, scene, heldBy).filter(({ clause, reading }) => {
    const { suppressedBy, idleWeapon } = reading.ability;
    if (suppressedBy || (idleWeapon !== undefined && typeof clause.for !== 'object')) return false;
    const reaches =
      typeof clause.for !== 'object' || (isPlaced(play.table.model(reading.self)) && holds(play, reading, clause.for));
    if (!reaches || !holds(play, reading, clause.while)) return false;
    return key === 'unaffectedBy' || !unaffectedBecauseOf(play, reading, scene.subject);
  });
}

function withSuppressions(play: Play, held: readonly Ability[], found: readonly Found<Standing>[]): readonly Ability[] {
  const { abilities, work } = play.table;
  return held.map((ability) => {
    const names = ({ clause }: Found<Standing>) => (ability.isCounter ? clause.ignore : clause.suppress) ?? [];
    for (const each of found) work.spend((1 + names(each).length) * COST.glance);
    const by = found.find((each) => names(each).some((name) => abilities.idOf(name) === ability.id));
    return by && !ability.suppressedBy ? { ...ability, suppressedBy: by.reading.ability } : ability;
  });
}

function withGrants(play: Play, held: readonly Ability[], found: readonly Found<Standing>[]): readonly Ability[] {
  const all = [...held];
  for (const { clause, reading } of found) {
    for (const name of clause.grant ?? []) {
      play.table.work.spend(COST.face + all.length * COST.glance);
      const named = play.table.abilities.mentioned(name);
      // A mere bonus has no name worth citing, and so goes by that of what grants it.
      const { id, rule, title } = reading.ability;
      const gift = named?.keywords?.includes('bonus') ? { ...named, id, rule, title } : named;
      const inUse = all.filter(({ idleWeapon }) => idleWeapon === undefined);
      if (gift && isNew(gift, inUse)) all.push({ ...gift, giver: reading.self });
    }
  }
  return strongestOfEach(all.sort((a, b) => a.rank - b.rank));
}

function onceAModel(heldBy: HeldBy): HeldBy {
  const known = new Map<string, readonly Ability[]>();
  return (model) => known.get(model.id) ?? (known.set(model.id, heldBy(model)).get(model.id) as readonly Ability[]);
}

/** Each model's abilities in one scene, with what standing clauses grant and suppress. */
export function abilitiesIn(play: Play, scene: Scene): HeldBy {
  const { abilities } = play.table;
  const own: HeldBy = (model) => ownAbilities(play, model, scene);
  if (play.abilities.isSettling || !abilities.survey.mayAlterAbilities) return own;
  let altered: HeldBy | undefined;
  return (model, key) => {
    if (key !== undefined && !scene.boosts?.length && !abilities.survey.mayLend(key)) {
      const held = own(model);
      if (!held.some(({ id, clauses }) => clauses.contents.keys.has(key) && abilities.survey.mayStop(id))) return held;
    }
    altered ??= layered(play, scene, own);
    return altered(model);
  };
}

function layered(play: Play, scene: Scene, own: HeldBy): HeldBy {
  const { abilities } = play.table;
  const layers = scene.boosts?.length || abilities.survey.mayLend('grant') ? LAYERS : LAYERS_OF_ONE_GRANT;
  return layers.reduce((below, layer): HeldBy => {
    const keys = (layer === 'grant' ? [layer] : [layer, 'ignore']).filter((key) => abilities.survey.mayHave(key));
    if (keys.length === 0) return below;
    return onceAModel((model) => {
      const found = play.abilities.settling(() =>
        keys.flatMap((key) => standingAmong(play, key, seenBy(scene, model.id), below)),
      );
      return found.length === 0
        ? below(model)
        : (layer === 'grant' ? withGrants : withSuppressions)(play, below(model), found);
    });
  }, onceAModel(own));
}

const mayHave = ({ table }: Play, key: Key, { boosts }: Scene) =>
  table.abilities.survey.mayHave(key) || boosts?.some(({ ability }) => ability.clauses.about(key));

/** The standing clauses that hold for the scene's subject. */
export const standingAbout = (play: Play, key: Key, scene: Scene): Found<Standing>[] =>
  mayHave(play, key, scene)
    ? play.abilities.nested(() => standingAmong(play, key, scene, abilitiesIn(play, scene)))
    : [];

/** The ability by which a model is unaffected by the one that another is bringing to bear. */
export function unaffectedBecauseOf(play: Play, { self, ability }: Reading, model: string): Ability | undefined {
  const { abilities, work } = play.table;
  if (self === model || !abilities.survey.mayHave('unaffectedBy')) return undefined;
  return standingAbout(play, 'unaffectedBy', { subject: model }).find(({ clause: { unaffectedBy = [] } }) => {
    work.spend(unaffectedBy.length * COST.glance);
    return unaffectedBy.some((name) => abilities.idOf(name) === ability.id);
  })?.reading.ability;
}

/** The triggers that wait for a moment of the scene's subject. Their conditions are read when they come up. */
export const triggersAbout = (play: Play, key: Key, scene: Scene): Found<Trigger>[] =>
  mayHave(play, key, scene) ? gather(play, key, scene, abilitiesIn(play, scene)) : [];
