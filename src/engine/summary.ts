import type { Game } from './game.ts';
import type { Phrase } from './phrase.ts';
import type { Play } from './play/play.ts';
import { isSuccess, type Step, type Violation } from './record.ts';
import { say } from './sentences/say.ts';

const MOST_CLAUSES = 4;
const ATTACK_OUTCOMES: readonly unknown[] = ['critical', 'hit', 'miss'];
const NOTABLE: readonly Step['type'][] = ['counter', 'modifier', 'heal'];

/** The action, and how the actor's rolls went. */
function opening<G extends Game>({ steps, protagonist, succeeded }: Play<G>, headline: Phrase): Phrase {
  if (succeeded === undefined) return headline;
  const own = steps.filter(({ model, outcome }) => model === protagonist && outcome !== undefined);
  const attacks = own.filter(
    ({ outcome, target }) => ATTACK_OUTCOMES.includes(outcome) || (outcome === 'malfunction' && target),
  );
  if (attacks.length > 1) {
    const hits = attacks.filter(({ outcome }) => outcome && isSuccess(outcome)).length;
    return say.withOutcome(headline, say.hitsOf(hits, attacks.length));
  }
  return say.withOutcome(headline, say.outcome((attacks[0] ?? own[0])?.outcome ?? (succeeded ? 'pass' : 'fail')));
}

function harm<G extends Game>({ steps, table, ruleset }: Play<G>): Phrase[] {
  const lost = new Map<string, number>();
  for (const { type, model, amount = 0 } of steps) {
    const isHarm = type === 'removed' || (type === 'damage' && amount > 0);
    if (isHarm && model !== undefined) lost.set(model, (lost.get(model) ?? 0) + amount);
  }
  return [...lost].map(([id, amount]) => {
    const model = table.model(id);
    if (amount === 0) return say.removed(model);
    return say.harmed(model, ruleset.models.healthPhrase(amount), model.state.removed === true);
  });
}

/** What was done, then what came of it. */
export function summarize<G extends Game>(play: Play<G>, headline: Phrase): Phrase[] {
  const { steps } = play;
  const changes = [...harm(play), ...steps.filter(({ type }) => NOTABLE.includes(type)).map(({ phrase }) => phrase)];
  const ending = steps.findLast(({ type }) => type === 'result' || type === 'turn');
  const clauses = [
    ...changes.slice(0, MOST_CLAUSES),
    ...(changes.length > MOST_CLAUSES ? [say.andMore(changes.length - MOST_CLAUSES)] : []),
    ...(ending ? [ending.phrase] : []),
  ];
  const wasFought = steps.some(
    ({ outcome, purpose }) => outcome === 'hit' || outcome === 'critical' || purpose === 'save',
  );
  if (clauses.length > 0) return [opening(play, headline), say.clauses(clauses)];
  return [opening(play, headline), ...(wasFought ? [say.noHarm()] : [])];
}

export function summarizeViolations([first, ...others]: readonly Violation[]): Phrase[] {
  return [say.illegal(others.length + 1), ...(first ? [first.phrase] : [])];
}
