/** Plays random actions among random abilities, and holds each ruling to Umpire's promises. */
import { expect } from 'vitest';
import { legalActions } from '../../src/engine/judging/legal-actions.ts';
import { check, resolve } from '../../src/engine/judging/resolve.ts';
import { setUp } from '../../src/engine/judging/set-up.ts';
import { odds } from '../../src/engine/odds/odds.ts';
import { LANGUAGES } from '../../src/engine/sentences/phrase.ts';
import { read } from '../../src/input/reader.ts';
import { voiceOf } from '../../src/present/voice.ts';
import { wordedRuling } from '../../src/present/worded.ts';
import { countedOdds, flattened, TOO_MANY } from './odds.ts';
import { expectSumsToAddUp, rulesCitedBy } from './promises.ts';
import { randomAnswer, randomMove } from './random.ts';

export const NONSENSE = /\bNaN\b|\bundefined\b|\bInfinity\b|\[object/;
const MOST_CHOICES = 6;
const SPOTS = [2, 10, 18].flatMap((x) => [2, 10, 18].map((y) => ({ x, y })));

/** The ruleset, noting each word that a random definition makes it use. */
export function watched(ruleset) {
  const { vocabulary } = ruleset.language;
  const used = { verbs: new Set(), facts: new Set(), quantities: new Set(), moments: new Set() };
  const watch = (kind, method) =>
    Object.fromEntries(
      Object.entries(vocabulary[kind]).map(([name, word]) => {
        function noting(...args) {
          const { rule, source = '' } = args.at(-1).reading.ability;
          if (rule === 'abilities') used[kind].add(name);
          if (rule === 'abilities' && kind === 'verbs') used.moments.add(/\(([^(]*)\)$/.exec(source)?.[1]);
          return word[method](...args);
        }
        return [name, { ...word, [method]: noting }];
      }),
    );
  const words = {
    verbs: watch('verbs', 'perform'),
    facts: watch('facts', 'holds'),
    quantities: watch('quantities', 'of'),
  };
  return {
    ruleset: { ...ruleset, language: { ...ruleset.language, vocabulary: { ...vocabulary, ...words } } },
    unused: () =>
      Object.fromEntries(
        Object.entries(used).map(([kind, names]) => [
          kind,
          Object.keys(vocabulary[kind]).filter((name) => !names.has(name)),
        ]),
      ),
  };
}

/** Abilities that multiply each other may be refused, as long as they are not left to run. */
function unlessTooComplex(work) {
  try {
    return work();
  } catch (error) {
    if (error.code !== 'too-complex') throw error;
    return undefined;
  }
}

/** A point may be refused, but an option that was offered may not. */
function answerTo(random, ruleset, request, need) {
  if (!need.within) return randomAnswer(random, need);
  const near = (axis) => need.within[axis] + (need.within.radius * random.between(-70, 70)) / 100;
  const answer = { point: { x: near('x'), y: near('y') } };
  const { violations } = resolve(ruleset, { ...request, choices: { ...request.choices, [need.id]: answer } });
  return violations ? need.default : answer;
}

function ruleWithRandomAnswers(random, ruleset, request) {
  for (let asked = 0; ; asked++) {
    if (asked === MOST_CHOICES) request.assumeDefaults = true;
    const ruling = resolve(ruleset, request);
    if (!ruling.need) return ruling;
    request.choices[ruling.need.id] = answerTo(random, ruleset, request, ruling.need);
  }
}

function expectSoundRuling(ruleset, request, ruling) {
  expect(ruling.violations).toBeUndefined();
  expectSumsToAddUp(ruling);
  expect(rulesCitedBy(ruling).filter((rule) => !(rule in ruleset.rulebook))).toEqual([]);
  for (const language of LANGUAGES) {
    const worded = wordedRuling({ ...ruling, board: undefined }, voiceOf(ruleset, language));
    expect(JSON.stringify(worded)).not.toMatch(NONSENSE);
  }
  const dice = { faces: ruling.rolls.map(({ face }) => face) };
  expect(JSON.stringify(resolve(ruleset, { ...request, dice }))).toBe(JSON.stringify({ ...ruling, dice }));
  expect(check(ruleset, request).violations).toEqual([]);
}

/** Leaves the last few dice of a ruling open. Returns whether anybody's fate hung on them. */
function compareOdds(random, ruleset, played, { rolls }) {
  const open = random.between(1, 4);
  const faces = rolls.slice(0, -open).map(({ face }) => face);
  const request = { ...played, dice: { faces }, assumeDefaults: true };
  const counted = countedOdds(ruleset, request, 25, { byClass: open > 1 });
  if (counted === TOO_MANY) return false;
  expect(flattened(odds(ruleset, request)), `the odds after ${faces}`).toEqual(counted);
  return Object.values(counted).some((fraction) => fraction !== '1/1');
}

function postedBack(ruleset, board) {
  const posted = read(ruleset.schemas.board, JSON.parse(JSON.stringify(board)));
  expect(JSON.parse(JSON.stringify(setUp(ruleset, posted).board.models))).toEqual(posted.models);
  return posted;
}

/** `legal-actions` lists neither a placing nor a move. */
function nextAction(random, ruleset, board) {
  const isLegal = (action) => check(ruleset, { board, action }).status === 'legal';
  const placing = board.models
    .filter(({ x }) => x === undefined && board.turn?.side === undefined)
    .flatMap(({ id }) => SPOTS.map((to) => ({ type: 'place', actor: id, to })));
  const actor = board.turn ? undefined : random.pick(board.models).id;
  const { actions, moves } = legalActions(ruleset, { board, actor });
  const placed = (actions.length === 0 || random.chance(40)) && placing.find(isLegal);
  if (placed) return placed;
  if (board.turn) expect(actions, 'a game that is not over has an action').not.toEqual([]);
  const move = moves.length > 0 && random.chance(20) && randomMove(random, board, random.pick(moves));
  if (move && isLegal(move)) return move;
  const deeds = actions.filter(({ action }) => action.type !== 'end-activation');
  const type = random.pick(deeds)?.action.type;
  const preferred = actions.filter(({ action }) => action.type === type);
  const listed = random.pick(preferred.length > 0 && random.chance(70) ? preferred : actions);
  if (listed)
    expect(check(ruleset, { board, action: listed.action })).toMatchObject({ status: 'legal', ap: listed.ap });
  return listed?.action;
}

/** Adds to `tally`, whose `request` is the one in hand, for the report of a failure. */
export function playAmongAbilities(random, ruleset, start, actions, tally) {
  let board = read(ruleset.schemas.board, start);
  function playOne() {
    tally.request = { board };
    const action = nextAction(random, ruleset, board);
    if (!action) return true;
    const request = { board, action, dice: { seed: String(random.between(1, 1e9)) }, choices: {} };
    tally.request = request;
    const ruling = ruleWithRandomAnswers(random, ruleset, request);
    expectSoundRuling(ruleset, request, ruling);
    tally.rulings++;
    if (
      ruling.rolls.length > 0 &&
      random.chance(60) &&
      unlessTooComplex(() => compareOdds(random, ruleset, request, ruling))
    )
      tally.odds++;
    board = postedBack(ruleset, ruling.board);
    return true;
  }
  for (let played = 0; played < actions && !board.result; played++) {
    if (unlessTooComplex(playOne)) continue;
    tally.tooComplex++;
    return;
  }
}
