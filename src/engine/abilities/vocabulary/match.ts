/** The words of scenarios: deployment, objectives and the score. */
import { closed, optional, words } from '../../../input/vocabulary.ts';
import type { Game } from '../../game.ts';
import { carrierOf, objectivesOf, rangeOf, setCarrier, spotOf, whyNoneLies } from '../../match/objectives.ts';
import { addPoints } from '../../match/scores.ts';
import { say as match } from '../../match/sentences.ts';
import { reachBeyond } from '../../match/zones.ts';
import type { Play } from '../../play/play.ts';
import { COST } from '../../play/work.ts';
import { id, inches } from '../../schemas/board.ts';
import type { Objective } from '../../schemas/match.ts';
import { distanceTo } from '../../table/measuring.ts';
import { isPlaced } from '../../table/table.ts';
import { part } from '../language/parts.ts';
import { type Doing, wordsFor } from '../language/vocabulary.ts';
import { cite } from '../reading/ability.ts';
import { amountOf } from '../running/evaluate.ts';
import { flagFact, wordFact } from './fact-kinds.ts';
import { momentOf } from './moments.ts';
import { term } from './terms.ts';

const { fact, verb } = wordsFor<Game>();

const inInches = { isLength: true };

const moments = {
  arrives: momentOf(
    'is set down by a `place` action after deployment is over',
    'выставляется действием `place` после окончания расстановки',
  ),
};

const numbers = {
  zoneReach: term('reach beyond its deployment zone', 'допустимый выход за зону расстановки', inInches),
  enemyZoneGap: term(
    'least distance from an enemy zone when placed outside its own',
    'наименьшая дистанция до зоны противника при выставлении вне своей',
    inInches,
  ),
  enemyGap: term(
    'least distance from an enemy when placed outside its zone',
    'наименьшая дистанция до противника при выставлении вне своей зоны',
    inInches,
  ),
  deploymentWave: term('wave of deployment (lower waves go first)', 'волна расстановки (меньшие идут раньше)'),
  hidingMarkers: term('number of markers to hide behind', 'число маркеров, за которыми можно скрыться'),
};

const deeds = {
  deploy: term('be deployed', 'выставляться при расстановке или между раундами'),
  'control-objective': term('count toward holding an objective', 'учитываться при удержании цели сценария'),
  'prolong-game': term('keep the game from ending early', 'удерживать игру от досрочного конца'),
  'use-objective': term('interact with an objective', 'взаимодействовать с целью сценария'),
};

const waivers = {
  deployment: term('the need to deploy before round 1', 'требование выставиться до первого раунда'),
  zone: term('the bounds of its deployment zone', 'границы своей зоны расстановки'),
};

/** The objectives that nobody carries, if the model may interact with any. */
function openTo({ table, abilities }: Play, subject: string): Objective[] {
  const objectives = objectivesOf(table.board);
  table.work.spend(objectives.length * COST.word);
  if (objectives.length === 0 || abilities.bars('use-objective', { subject }).length > 0) return [];
  return objectives.filter((objective) => !carrierOf(table, objective));
}

const facts = {
  nearObjective: fact({
    about: {
      en: 'It may interact with an objective that nobody carries: the one with this `id`, or any, `within` so many inches or else its range.',
      ru: 'Она может взаимодействовать с целью сценария, которую никто не несёт: с этим `id` или любой, в пределах `within` дюймов, а без него — её `range`.',
    },
    takes: closed({ id: optional(id()), within: optional(inches()) }),
    example: { within: 1 },
    holds: (wanted, { play, model }) =>
      isPlaced(model) &&
      openTo(play, model.id).some(
        (objective) =>
          objective.id === (wanted.id ?? objective.id) &&
          distanceTo(model, spotOf(play.table, objective)) <= (wanted.within ?? rangeOf(objective)),
      ),
    says: {
      en: ({ id: name, within }, say) =>
        `is ${within === undefined ? 'in range' : `within ${say.inches(within)}`} of ${name ? `the objective ${say.anyWord(name)}` : 'an objective'}`,
      ru: ({ id: name, within }, say) =>
        `находится ${within === undefined ? 'в радиусе' : `в пределах ${say.inches(within)} от`} цели сценария${name ? ` ${say.anyWord(name)}` : ''}`,
    },
  }),
  carrying: flagFact(
    { about: { en: 'It carries an objective.', ru: 'Она несёт цель сценария.' } },
    { en: 'is carrying an objective', ru: 'несёт цель сценария' },
    ({ play, model }) => objectivesOf(play.table.board).some(({ carrier }) => carrier === model.id),
  ),
  inZone: wordFact<Game, 'own' | 'enemy'>(
    {
      about: { en: 'Its base is wholly inside a deployment zone.', ru: 'Её база целиком внутри зоны расстановки.' },
      touches: 'places',
    },
    { en: 'is wholly inside', ru: 'целиком стоит в' },
    {
      own: { en: 'its own deployment zone', ru: 'своей зоне расстановки' },
      enemy: { en: 'an enemy deployment zone', ru: 'зоне расстановки противника' },
    },
    (whose, { play, model }) => isPlaced(model) && reachBeyond(play.table, model, model.side, whose) <= 0,
  ),
  ofSide: fact({
    about: { en: 'Its side has this id.', ru: 'У её стороны этот id.' },
    takes: id(),
    example: 'red',
    touches: 'models',
    holds: (side, { model }) => model.side === side,
    says: {
      en: (side, say) => `is of the side ${say.anyWord(side)}`,
      ru: (side, say) => `принадлежит стороне ${say.anyWord(side)}`,
    },
  }),
};

const toCarry = (wanted: string, { play, model }: Doing<Game>) =>
  openTo(play, model.id).find((objective) => objective.id === wanted);

const verbs = {
  score: verb({
    about: {
      en: "The bearer's side scores points, or each `enemy` side does.",
      ru: 'Сторона владельца получает очки; при `enemy` их получает каждая вражеская сторона.',
    },
    fields: { amount: part('amount'), side: optional(words(['friend', 'enemy'], '`friend` by default.')) },
    example: { amount: 1 },
    isImpersonal: true,
    // No clause reads the score, so it ties no model's fate to another's.
    touches: 'models',
    perform({ amount, side: whose = 'friend' }, { play, reading, model }) {
      const points = amountOf(play, reading, amount);
      const scorers = play.table.sides.filter((side) => (side.id === model.side) === (whose === 'friend'));
      for (const side of points === 0 ? [] : scorers) {
        const total = addPoints(play.table, side.id, points);
        const phrase = match.scores(side, points, total, model, reading.ability.title);
        play.log({ type: 'score', ...cite(reading.ability), phrase, side: side.id, amount: points });
      }
    },
    says: {
      en: ({ amount, side }, say) =>
        `${side === 'enemy' ? 'each enemy side' : `${say.role('self', 'genitive')} side`} scores ${say.said(amount).text}`,
      ru: ({ amount, side }, say) =>
        `счёт ${side === 'enemy' ? 'каждой вражеской стороны' : `стороны ${say.role('self', 'genitive')}`} меняется на ${say.signed(amount)}`,
    },
  }),
  carry: verb({
    about: {
      en: 'It picks up an objective that nobody carries. That goes with it, and is dropped when it dies or leaves the table.',
      ru: 'Получатель подбирает цель сценария, которую никто не несёт. Она движется с ним и падает, когда он гибнет или уходит со стола.',
    },
    fields: { objective: id() },
    example: { objective: 'flag' },
    lacks: ({ objective }, { play }) => whyNoneLies(play.table, objective),
    wouldAct: ({ objective }, doing) => toCarry(objective, doing) !== undefined,
    perform({ objective: wanted }, doing) {
      const { play, model } = doing;
      const objective = toCarry(wanted, doing);
      if (!objective) return;
      setCarrier(play.table, objective, model.id);
      play.announce('objectives', match.picksUp(model, objective), model);
    },
    says: {
      en: ({ objective }, say, who) => `${who} picks up the objective ${say.anyWord(objective)}`,
      ru: ({ objective }, say, who) => `${who} подбирает цель сценария ${say.anyWord(objective)}`,
    },
  }),
};

export const matchWords = { moments, numbers, deeds, waivers, facts, verbs };
