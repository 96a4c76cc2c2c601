/** Stored games for a terminal. */
import type { Language, Phrase } from '../../engine/sentences/phrase.ts';
import { glossary, page, wrap } from '../../present/text/layout.ts';
import { caveatLines, courseLines, needLines, type Reader, unusedLines } from '../../present/text/ruling.ts';
import { clockPhrase } from '../clock/sentences.ts';
import type { Summary } from '../overview.ts';
import type { Author, GameRoll } from '../record.ts';
import type { RollStats } from '../roll-stats.ts';
import { resultPhrase, tallyOf, tell, told } from '../sentences/tell.ts';
import type { WordedVerdict } from '../verify/verify.ts';
import type { WordedEvent, WordedGame } from './worded.ts';

const linesOf = (phrase: Phrase, language: Language) => wrap(told(phrase, language));

function pendingLines(pending: WordedGame['pending'], language: Language, isAskedAbove = false): string[] {
  if (!pending) return [];
  const { seq, need, action } = pending;
  return [
    ...(isAskedAbove ? [] : [...wrap(need.text, '? '), ...needLines(need, language)]),
    ...(need.type === 'consent' && action ? wrap(JSON.stringify(action), '  ') : []),
    ...linesOf(tell.answerTo(seq), language),
  ];
}

const marked = (text: string, revertedBy: number | undefined, language: Language) =>
  revertedBy === undefined ? text : `${text} [${told(tell.reverted(revertedBy), language)}]`;

const headline = ({ seq, text, revertedBy }: WordedEvent, language: Language) =>
  wrap(marked(text, revertedBy, language), `${String(seq).padStart(3)}. `);

export function eventText(event: WordedEvent, reader: Reader): string {
  const { ruling, pending } = event;
  const { language } = reader;
  return page(headline(event, language), ruling ? courseLines(ruling, language) : [], [
    ...pendingLines(pending, language, ruling?.need !== undefined),
    ...(ruling ? [...caveatLines(ruling, reader), ...unusedLines(ruling, language)] : []),
  ]);
}

export function roleText({ role, side, label = '' }: Author, language: Language): string {
  const ofNoSide = role === 'judge' ? tell.youJudge : tell.youWatch;
  return page(linesOf(side === undefined ? ofNoSide(label) : tell.youPlay({ id: side }, label), language));
}

/** How it stands, while it is played. */
function standingOf({ waitingFor, forces, openCalls, scores, clock }: Summary): (Phrase | undefined)[] {
  const waits = forces?.awaiting.length ? tell.waitsForForces : tell.waitsFor;
  return [
    waitingFor.length > 0 ? waits(waitingFor.map((id) => ({ id }))) : undefined,
    scores && tell.scoresAre(tallyOf(scores)),
    clock && clockPhrase(clock),
    openCalls > 0 ? tell.openCalls(openCalls) : undefined,
  ];
}

export function summaryLines(game: Summary, language: Language): string[] {
  const { id, status, seq, ref, result, openCalls } = game;
  const ending = result && [tell.resultIs(resultPhrase(result)), openCalls > 0 ? tell.openCalls(openCalls) : undefined];
  return [
    ...linesOf(tell.game(id, status, seq), language),
    ...(ref === undefined ? [] : wrap(ref, '  ref: ')),
    ...(ending ?? standingOf(game)).flatMap((phrase) => (phrase ? linesOf(phrase, language) : [])),
  ];
}

/** `secrets` are the tokens of a new game, by name. They are never wrapped, so that they can be copied. */
export function gameText(game: WordedGame, language: Language, secrets: [name: string, token: string][] = []): string {
  const { round = 0, side } = game.board.turn ?? {};
  const turn = side === undefined ? tell.beforeRound(round + 1) : tell.turnOf(round, { id: side });
  return page(
    [...summaryLines(game, language), ...(game.result ? [] : linesOf(turn, language))],
    pendingLines(game.pending, language),
    secrets.flatMap(([name, token]) => [...wrap(`${name}:`), `  ${token}`]),
  );
}

export function listText<T>(
  { items, next }: { items: T[]; next?: string },
  language: Language,
  lines: (item: T) => string[],
): string {
  return page(
    items.length > 0 ? items.flatMap(lines) : linesOf(tell.nothingListed(), language),
    next === undefined ? [] : linesOf(tell.nextPage(next), language),
  );
}

export const eventsText = (events: { items: WordedEvent[]; next?: string }, language: Language): string =>
  listText(events, language, (event) => headline(event, language));

export const rollLines = (
  { index, seq, die, face, side, model, label, purpose, source, revertedBy }: GameRoll,
  language: Language,
): string[] =>
  wrap(
    marked(
      `${[side, model, label ?? purpose].filter(Boolean).join(', ')} (${source}, seq ${seq})`,
      revertedBy,
      language,
    ),
    `${String(index).padStart(4)}  ${`d${die}`.padEnd(4)} ${String(face).padStart(3)}  `,
  );

export const statsText = (stats: RollStats, language: Language): string =>
  listText(stats, language, ({ side = '-', die, count, mean, expectedMean }) =>
    wrap(`${side} ${told(tell.dieStats(die, count, Number(mean.toFixed(2)), expectedMean), language)}`),
  );

export function verdictText({ valid, checks, firstBadSeq }: WordedVerdict, language: Language): string {
  const verdict = [valid ? tell.valid() : tell.invalid(), ...(firstBadSeq ? [tell.firstBad(firstBadSeq)] : [])];
  return page(
    wrap(verdict.map((phrase) => told(phrase, language)).join(' ')),
    glossary(checks.map(({ name, status, text }) => [`${name.padEnd(9)}  ${status}`, text])),
  );
}
