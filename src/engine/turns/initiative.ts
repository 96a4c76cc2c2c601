import { illegalForces } from '../forces/muster.ts';
import type { Game, Model, RuleId } from '../game.ts';
import { undeployedViolations } from '../match/deployment/progress.ts';
import type { Play } from '../play/play.ts';
import { sumOf, type Violation } from '../play/record.ts';
import { bookkeeping, closing, task } from '../play/task.ts';
import { tooComplex } from '../play/work.ts';
import type { Plan } from '../rules.ts';
import type { Side } from '../schemas/board.ts';
import { LIMITS } from '../schemas/limits.ts';
import { say } from '../sentences/say.ts';
import { checkEnding, hasReachedLastRound } from './victory.ts';

function rollFor<G extends Game>(play: Play<G>, side: Side, models: readonly Model[]): number {
  const { die, counted } = play.ruleset.turns.initiative;
  const own = models.filter((model) => model.side === side.id);
  const offered = own.flatMap((model) =>
    play.abilities
      .changes('initiative', { subject: model.id }, 0)
      .map((term) => ({ ...term, phrase: say.statOf(term.phrase, model) })),
  );
  const modifiers = counted?.(play, offered) ?? offered;
  const roll = { purpose: 'initiative', rule: 'initiative', die, side: side.id, modifiers } as const;
  const face = play.rollOne({ ...roll, phrase: say.mustRollInitiative(side, die) });
  const total = face + sumOf(modifiers);
  play.log({ type: 'roll', ...roll, phrase: say.rollsInitiative(side, face, total), faces: [face], total });
  return total;
}

/** The abilities of `models` count. Sides tied for best roll again. */
export function winnerAmong<G extends Game>(
  play: Play<G>,
  sides: readonly Side[],
  models: readonly Model[],
): Side | undefined {
  const totals = sides.map((side) => rollFor(play, side, models));
  const best = play.ruleset.turns.initiative.best === 'lowest' ? Math.min(...totals) : Math.max(...totals);
  const leaders = sides.filter((_, index) => totals[index] === best);
  if (leaders.length <= 1) return leaders[0];
  play.note('initiative', say.initiativeTied(leaders));
  return winnerAmong(play, leaders, models);
}

function refresh<G extends Game>(play: Play<G>): void {
  play.ruleset.turns.startRound(play);
}

function rollInitiative<G extends Game>(play: Play<G>, round: number): void {
  const winner = winnerAmong(play, play.table.sides, play.table.standing());
  if (!winner) return;
  play.table.set({ turn: { round, side: winner.id } });
  play.log({ type: 'turn', rule: 'initiative', phrase: say.winsInitiative(winner), side: winner.id });
}

/** Players who keep score themselves may play on past the last round. */
const isDueForScoring = <G extends Game>(play: Play<G>): boolean =>
  play.corrects('no-round-after-last') &&
  hasReachedLastRound(play) &&
  play.house.weigh('scoring', (scoring) => scoring !== 'manual');

function planScoring<G extends Game>(play: Play<G>, lastRound: number): Plan<G> {
  return {
    ap: 0,
    violations: [],
    headline: say.gameIsScored(lastRound),
    perform: () => checkEnding(play),
  };
}

export function planStartRound<G extends Game>(play: Play<G>): Plan<G> {
  const { table } = play;
  const { turn } = table.board;
  const round = (turn?.round ?? 0) + 1;
  const isBetweenRounds = turn?.side === undefined;
  if (isBetweenRounds && isDueForScoring(play)) return planScoring(play, round - 1);
  const violations: Violation<RuleId<G>>[] = isBetweenRounds
    ? [...undeployedViolations(play), ...(round === 1 ? illegalForces(play) : [])]
    : [{ rule: 'initiative', phrase: say.roundUnderWay(turn.round) }];
  const headline = say.roundStarts(round);
  return {
    ap: 0,
    violations,
    headline,
    perform() {
      if (round > LIMITS.rounds)
        throw tooComplex({
          en: `a game has at most ${LIMITS.rounds} rounds`,
          ru: `раундов в игре может быть не больше ${LIMITS.rounds}`,
        });
      table.set({ turn: { round } });
      play.note('initiative', headline);
      for (const { id, state } of table.board.models) if (state.activated) table.update(id, { activated: undefined });
      play.abilities.resetLimits('round');
      if (round === 1) play.abilities.happenToAll('game-start');
      play.queue([task(refresh<G>, undefined), closing(bookkeeping(task(rollInitiative<G>, round)))]);
    },
  };
}
