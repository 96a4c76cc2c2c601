/** An ability with upkeep marks each model that bears its effects. They last while its user pays. */
import type { Effect } from '../../../engine/abilities/language/definition.ts';
import { part } from '../../../engine/abilities/language/parts.ts';
import { type Doing, wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { type Ability, compiledOnce } from '../../../engine/abilities/reading/ability.ts';
import type { Clauses } from '../../../engine/abilities/reading/clauses.ts';
import { absenceViolations } from '../../../engine/attacking/targeting.ts';
import { apViolations, spendAp } from '../../../engine/models/action-points.ts';
import { counterOf, keepCounter } from '../../../engine/models/counters.ts';
import type { ChoiceOption } from '../../../engine/play/record.ts';
import { task } from '../../../engine/play/task.ts';
import { stat } from '../../../engine/schemas/board.ts';
import type { AnimaTactics, Model, Placed, Play, Task } from '../game.ts';
import { indexOfModifier, LASTING, type StateEffect } from './kept-effects.ts';
import { say } from './sentences.ts';

interface Source {
  user: string;
  ability: Ability;
}

type Sustained = Effect & { ap: number; do: readonly Effect[] };

const PREFIX = 'upkeep:';
const markOf = ({ user, ability }: Source) => `${PREFIX}${user}:${ability.id}`;

function sustainedIn(value: unknown): Sustained[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'type' in value && value.type === 'sustain' ? [value as Sustained] : Object.values(value).flatMap(sustainedIn);
}

const allSustained = compiledOnce((clauses: Clauses) => sustainedIn(clauses.list));

/** The lists of effects that an ability can keep up on a model. The model's mark is the number of the one that it bears. */
function listsFor(bearer: Model, { user, ability }: Source): Sustained[] {
  const all = allSustained(ability.clauses);
  const own = all.filter(({ to }) => to === 'self');
  return bearer.id === user && own.length > 0 ? own : all.filter(({ to }) => to !== 'self');
}

function effectsOn(bearer: Model, source: Source): readonly Effect[] {
  const lists = listsFor(bearer, source);
  return (lists[counterOf(bearer, markOf(source)) - 1] ?? lists[0])?.do ?? [];
}

const bearersOf = (play: Play, source: Source): Placed[] =>
  play.table.standing().filter((model) => counterOf(model, markOf(source)) > 0);

const bearingOf = (play: Play, { user, ability }: Source, id: string): Doing<AnimaTactics> => ({
  play,
  reading: { subject: user, self: user, it: id, ability },
  model: play.table.model(id) as Placed,
});

/** The abilities that these models are keeping up, in board order. */
function keptUpBy(play: Play, isUser: (model: Model) => boolean = () => true): Source[] {
  const { table, abilities, ruleset } = play;
  const marks = table
    .standing()
    .flatMap(({ state }) => Object.keys(state.counters ?? {}).filter((name) => name.startsWith(PREFIX)));
  return table.board.models
    .filter((model) => marks.some((mark) => mark.startsWith(`${PREFIX}${model.id}:`)) && isUser(model))
    .flatMap((model) =>
      [...ruleset.language.cardFields(model), ...abilities.held(model)].map((ability) => ({ user: model.id, ability })),
    )
    .filter((source) => marks.includes(markOf(source)) && allSustained(source.ability.clauses).length > 0);
}

/** One that replaces another model's of the same name leaves that model nothing to keep up on this bearer. */
function takeOver(play: Play, bearer: Placed, source: Source): void {
  for (const earlier of bearer.state.counters ? keptUpBy(play) : []) {
    const mark = markOf(earlier);
    const isReplaced =
      mark !== markOf(source) && earlier.ability.source === source.ability.source && counterOf(bearer, mark) > 0;
    if (isReplaced && play.house.apply('sameEffect') === 'replaces') keepCounter(play.table, bearer.id, mark, 0);
  }
}

function begin(
  play: Play,
  { source, id, number, ap }: { source: Source; id: string; number: number; ap: number },
): void {
  const bearer = play.table.placed(id);
  if (!bearer) return;
  keepCounter(play.table, id, markOf(source), Math.max(counterOf(bearer, markOf(source)), number));
  play.note('upkeep', say.lastsWhilePaid(source.ability.title, ap), bearer);
}

export const sustain = wordsFor<AnimaTactics>().verb({
  about:
    "It bears `do` for as long as the bearer pays `ap` at each round's start. Modifiers, states, grants, counters and hiding end with that; other effects happen once. An ability has one upkeep.",
  fields: { ap: stat(), do: part('effects') },
  example: { ap: 1, do: [{ type: 'hide' }] },
  touches: 'models',
  fault: (effect) =>
    effect.do.some((each) => ['to', 'do', 'options'].some((field) => field in each))
      ? ['do', 'must hold only plain effects, without "to": put the "sustain" inside the effect that picks or tests']
      : undefined,
  perform(effect, doing) {
    const { play, reading, model } = doing;
    const source = { user: reading.self, ability: reading.ability };
    const modifiers = effect.do.filter(({ type }) => type === 'modifier');
    // What is kept up gives its modifiers once, however often it is used.
    const isInForce =
      counterOf(model, markOf(source)) > 0 && modifiers.some((each) => indexOfModifier(each as never, doing) >= 0);
    if (isInForce)
      for (const each of modifiers) LASTING.modifier?.renew?.(each as never, bearingOf(play, source, model.id));
    else if (modifiers.length > 0) takeOver(play, model, source);
    const number = Math.max(1, listsFor(model, source).indexOf(effect as Sustained) + 1);
    const tasks = play.abilities
      .effects(reading, effect.do)
      .filter((_, index) => !isInForce || effect.do[index]?.type !== 'modifier');
    play.queue([...tasks, task(begin, { source, id: model.id, number, ap: effect.ap })]);
  },
  says: {
    en: ({ ap, do: effects }, say, who) =>
      `for ${who}, as long as this model pays ${ap} AP each round: ${say.nested(effects)}`,
    ru: ({ ap, do: effects }, say, who) =>
      `пока эта модель платит ${ap} ОД каждый раунд, под эффектом остаётся ${who}: ${say.nested(effects)}`,
  },
});

const barsToKeepingUp = (play: Play, { id }: Model) => play.abilities.bars('use', { subject: id, action: 'upkeep' });

function choosesToPay(play: Play, user: Model, { title }: Ability, ap: number): boolean {
  const obstacles = [...absenceViolations(user), ...barsToKeepingUp(play, user), ...apViolations(user, ap)];
  const end = { id: 'end', phrase: say.letEnd() };
  const { id } = play.choose<ChoiceOption>({
    kind: 'upkeep',
    rule: 'upkeep',
    model: user,
    phrase: say.whetherToKeepUp(user, title),
    options: obstacles.length > 0 ? [end] : [{ id: 'pay', phrase: say.keepUp(), ap }, end],
    refuse: ({ option }) => (option === 'pay' ? obstacles : []),
  });
  return id === 'pay';
}

function endUpkeep(play: Play, source: Source): void {
  const user = play.table.model(source.user);
  play.note('upkeep', say.letsEnd(user, source.ability.title), user);
  for (const bearer of bearersOf(play, source)) {
    for (const effect of effectsOn(bearer, source))
      LASTING[effect.type]?.end(effect as never, bearingOf(play, source, bearer.id));
    keepCounter(play.table, bearer.id, markOf(source), 0);
  }
}

function settleUpkeep(play: Play, source: Source): void {
  const bearers = bearersOf(play, source);
  if (bearers.length === 0) return;
  const [user, ap] = [play.table.model(source.user), allSustained(source.ability.clauses)[0]?.ap ?? 0];
  if (!choosesToPay(play, user, source.ability, ap)) {
    endUpkeep(play, source);
    return;
  }
  play.note('upkeep', say.paysUpkeep(user, source.ability.title), user);
  spendAp(play, { subject: user.id, action: 'upkeep' }, ap);
  for (const bearer of bearers) {
    for (const effect of effectsOn(bearer, source))
      LASTING[effect.type]?.renew?.(effect as never, bearingOf(play, source, bearer.id));
  }
}

export const upkeepTasks = (play: Play): Task[] => keptUpBy(play).map((source) => task(settleUpkeep, source));

/** Whether paying upkeep would have to restore a state once it has lost a level. */
export function isKeptUp(play: Play, model: Model, state: string): boolean {
  if (!Object.keys(model.state.counters ?? {}).some((name) => name.startsWith(PREFIX))) return false;
  return keptUpBy(play).some((source) => {
    const { reading } = bearingOf(play, source, model.id);
    const restores = ({ state: kept, level }: StateEffect) =>
      kept === state && counterOf(model, state) <= play.abilities.count(reading, level);
    return (
      counterOf(model, markOf(source)) > 0 &&
      effectsOn(model, source).some((effect) => effect.type === 'state' && restores(effect as never))
    );
  });
}

/** What a removed or sealed user was keeping up ends once the action is done. */
export function endLapsedUpkeep(play: Play): void {
  if (!play.corrects('upkeep-ends-with-user')) return;
  for (const source of keptUpBy(play, (user) => user.state.removed === true || barsToKeepingUp(play, user).length > 0))
    endUpkeep(play, source);
}
