/** An ability with upkeep lasts while its user pays at each round's start. */
import { part } from '../../../engine/abilities/language/parts.ts';
import { wordsFor } from '../../../engine/abilities/language/vocabulary.ts';
import { type Ability, usedBy } from '../../../engine/abilities/reading/ability.ts';
import { absenceViolations } from '../../../engine/attacking/targeting.ts';
import { apViolations, spendAp } from '../../../engine/models/action-points.ts';
import { counterOf, keepCounter } from '../../../engine/models/counters.ts';
import type { ChoiceOption } from '../../../engine/play/record.ts';
import { task } from '../../../engine/play/task.ts';
import { stat } from '../../../engine/schemas/board.ts';
import type { AnimaTactics, Model, Placed, Play, Task, Violation } from '../game.ts';
import { indexOfModifier, LASTING } from './kept-effects.ts';
import { say } from './sentences.ts';
import {
  allSustained,
  bearersOf,
  effectsOn,
  keptUpBy,
  keptUpDoing,
  listsFor,
  markOf,
  type Source,
  type Sustained,
  sourceOf,
} from './upkeep-marks.ts';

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

/** An upkeep ends what it gave to its bearer, and could not follow an effect to anyone else. */
export const canBeKeptUp = (effects: readonly object[]): boolean =>
  !effects.some((each) => ['to', 'do', 'options'].some((field) => field in each));

export const sustain = wordsFor<AnimaTactics>().verb({
  about: {
    en: "It bears `do` for as long as the bearer pays `ap` at each round's start. Modifiers, states, grants, counters and hiding end with that; other effects happen once. An ability has one upkeep.",
    ru: 'На получателя действует `do`, пока владелец платит `ap` в начале каждого раунда. Модификаторы, состояния, выданные способности, жетоны и скрытность кончаются вместе с этим; прочие эффекты происходят один раз. У способности одно поддержание.',
  },
  fields: { ap: stat(), do: part('effects') },
  example: { ap: 1, do: [{ type: 'hide' }] },
  touches: 'models',
  fault: (effect) =>
    !canBeKeptUp(effect.do)
      ? [
          'do',
          {
            en: 'must hold only plain effects, without "to": put the "sustain" inside the effect that picks or tests',
            ru: 'допустимы только простые эффекты без "to": поместите "sustain" внутрь эффекта, который выбирает или проверяет',
          },
        ]
      : undefined,
  perform(effect, doing) {
    const { play, reading, model } = doing;
    const source = sourceOf(reading);
    const modifiers = effect.do.filter(({ type }) => type === 'modifier');
    // What is kept up gives its modifiers once, however often it is used.
    const isInForce =
      counterOf(model, markOf(source)) > 0 && modifiers.some((each) => indexOfModifier(each as never, doing) >= 0);
    const bearing = () => keptUpDoing(play, source, model.id);
    if (isInForce) {
      play.note('upkeep', say.alreadyKeptUp(model, reading.ability.title), model);
      for (const each of modifiers) LASTING.modifier?.renew?.(each as never, bearing());
    } else if (modifiers.length > 0) takeOver(play, model, source);
    for (const each of effect.do) LASTING[each.type]?.begin?.(each as never, { ...doing, model: bearing().model });
    const number = Math.max(1, listsFor(model, source).indexOf(effect as Sustained) + 1);
    const tasks = play.abilities
      .effects({ ...reading, lastsWhile: say.whileKeptUp(reading.ability.title) }, effect.do)
      .filter((_, index) => !isInForce || effect.do[index]?.type !== 'modifier');
    play.queue([...tasks, task(begin, { source, id: model.id, number, ap: effect.ap })]);
  },
  says: {
    en: ({ ap, do: effects }, say, who) =>
      `${who === say.role('it') ? '' : `for ${who}, `}as long as ${say.role('self')} pays ${ap} AP at the start of each round: ${say.keptUp().nested(effects)}`,
    ru: ({ ap, do: effects }, say, who) =>
      `пока ${say.role('self')} платит ${ap} ОД в начале каждого раунда, под эффектом остаётся ${who}: ${say.keptUp().nested(effects)}`,
  },
});

const sceneOf = ({ user, ability }: Source) => ({ subject: user, action: 'upkeep', boosts: usedBy(user, ability) });

const barsToKeepingUp = (play: Play, source: Source): Violation[] => [
  ...absenceViolations(play.table.model(source.user)),
  ...play.abilities.bars('use', sceneOf(source)),
];

function choosesToPay(play: Play, user: Model, { title }: Ability, ap: number, obstacles: Violation[]): boolean {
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

export function endUpkeep(play: Play, source: Source, [obstacle]: Violation[]): void {
  const user = play.table.model(source.user);
  const { title } = source.ability;
  play.note('upkeep', obstacle ? say.cannotKeepUp(title, obstacle.phrase) : say.letsEnd(user, title), user);
  for (const bearer of bearersOf(play, source)) {
    for (const effect of effectsOn(bearer, source))
      LASTING[effect.type]?.end(effect as never, keptUpDoing(play, source, bearer.id));
    keepCounter(play.table, bearer.id, markOf(source), 0);
  }
}

function settleUpkeep(play: Play, source: Source): void {
  const bearers = bearersOf(play, source);
  if (bearers.length === 0) return;
  const [user, ap] = [play.table.model(source.user), allSustained(source.ability.clauses)[0]?.ap ?? 0];
  const obstacles = [...barsToKeepingUp(play, source), ...apViolations(user, ap)];
  if (!choosesToPay(play, user, source.ability, ap, obstacles)) {
    endUpkeep(play, source, obstacles);
    return;
  }
  play.note('upkeep', say.paysUpkeep(user, source.ability.title), user);
  spendAp(play, sceneOf(source), ap);
  for (const bearer of bearers) {
    for (const effect of effectsOn(bearer, source))
      LASTING[effect.type]?.renew?.(effect as never, keptUpDoing(play, source, bearer.id));
  }
}

export const upkeepTasks = (play: Play): Task[] => keptUpBy(play).map((source) => task(settleUpkeep, source));

/** What a removed or sealed user was keeping up ends once the action is done. */
export function endLapsedUpkeep(play: Play): void {
  if (!play.corrects('upkeep-ends-with-user')) return;
  for (const source of keptUpBy(play)) {
    const hasLapsed =
      play.table.model(source.user).state.removed || play.abilities.bars('use', sceneOf(source)).length > 0;
    if (hasLapsed) endUpkeep(play, source, barsToKeepingUp(play, source));
  }
}
