/** One round of 16 tables, as its organizer runs it. docs/tournaments.md says how to start it. */
import { as, dataOf, type Schemas } from './client.ts';
import { board, playOut } from './players.ts';
import { listenForWebhooks } from './webhooks.ts';

const TABLES = 16;
const DISPUTED_TABLE = 7;

const { UMPIRE_API_KEY, WEBHOOK_SECRET, WEBHOOK_PORT = 4000 } = process.env;
if (!UMPIRE_API_KEY || !WEBHOOK_SECRET) {
  console.error('Set UMPIRE_API_KEY and WEBHOOK_SECRET, as docs/tournaments.md shows.');
  process.exit(2);
}
const organizer = as(UMPIRE_API_KEY);
const webhooks = await listenForWebhooks(Number(WEBHOOK_PORT), WEBHOOK_SECRET);

async function settleDispute(name: string, { id, tokens }: Schemas['DarkAgeCreatedGame']): Promise<void> {
  const params = { path: { id } };
  const call = { kind: 'judge-call', text: 'My rifleman was knocked an inch back' } as const;
  await dataOf(as(tokens.sides.blue ?? '').POST('/v1/dark-age/games/{id}/notes', { params, body: call }));

  const { data } = await webhooks.waitFor('game.judge-called', id);
  console.log(`${name} calls a judge: ${data.text}`);
  const judge = as(tokens.judge);
  const ruling = { kind: 'ruling', text: 'Put it back where it stood', replyTo: data.seq } as const;
  await dataOf(judge.POST('/v1/dark-age/games/{id}/notes', { params, body: ruling }));
  const correction: Schemas['Correction'] = {
    reason: 'Knocked by a sleeve',
    patch: [{ op: 'replace', path: '/models/1/x', value: 27 }],
  };
  await dataOf(judge.POST('/v1/dark-age/games/{id}/corrections', { params, body: correction }));
}

async function runTable(table: number): Promise<string> {
  const name = `Table ${String(table).padStart(2)}`;
  const game = await dataOf(
    organizer.POST('/v1/dark-age/games', { body: { board, ref: `example/round-1/table-${table}` } }),
  );
  if (table === DISPUTED_TABLE) await settleDispute(name, game);
  await playOut(game);

  const { result } = (await webhooks.waitFor('game.finished', game.id)).data;
  const params = { path: { id: game.id } };
  await dataOf(organizer.POST('/v1/dark-age/games/{id}/seal', { params, body: {} }));
  const file = await dataOf(organizer.GET('/v1/dark-age/games/{id}/export', { params }));
  const { checks } = await dataOf(organizer.POST('/v1/verify', { body: file }));
  const isVerified = checks.every(({ status }) => status === 'passed');
  if (!isVerified) process.exitCode = 1;
  const outcome = result?.winner ? `${result.winner} wins` : 'a draw';
  return `${name}: ${outcome} after ${file.events.length} events, ${isVerified ? 'verified' : 'NOT verified'}`;
}

const lines = await Promise.all(Array.from({ length: TABLES }, (_, index) => runTable(index + 1)));
console.log(lines.join('\n'));
webhooks.close();
