import { inflateSync } from 'node:zlib';
import { expect } from 'vitest';
import { boardWith } from '../support/definitions.ts';
import { ATTACK, trooper } from '../support/games.ts';
import { browserTest, PHONE, REFUSALS, tableAt, textOf, useSite } from './browser.ts';
import { cut, slowDown } from './connection.ts';
import {
  button,
  drag,
  model,
  placeOf,
  press,
  tap,
  tapTwice,
  targetNumber,
  typeInto,
  unfold,
  verdict,
} from './table.ts';

const site = useSite();
const open = (address) => site.open(address, { ...PHONE, expectedErrors: REFUSALS });
const setUp = (ruleset, document) => open(tableAt(ruleset, document, { mode: 'setup' }));

const ann = trooper('ann', 'red', 10, {
  name: 'Ann',
  stats: { ap: 3, df: 4, ar: 15, mv: 4, ps: 12, hp: 3 },
  weapons: [{ id: 'rifle', name: 'Rifle', as: 8, pw: 5, rn: 14, mal: 20 }],
});
const bob = trooper('bob', 'blue', 16, { name: 'Bob' });
const DUEL = { board: { models: [ann, bob] }, action: { type: 'attack', actor: 'ann', target: 'bob' } };

const field = (within, label) => within.getByLabel(label, { exact: true });
const part = (within, name) => within.getByRole('group', { name, exact: true });
const edit = (page, key) => field(page, 'Edit').selectOption(key);

/** What the Table holds, as its link has it. */
const stored = (page, pick) =>
  expect.poll(
    () => {
      const position = new URLSearchParams(page.url().split('?')[1]).get('position');
      return pick(JSON.parse(inflateSync(Buffer.from(position, 'base64url')).toString()).board);
    },
    { timeout: 15_000 },
  );

async function apply(page) {
  await press(page, 'Apply');
  await button(page, 'Discard').and(page.locator(':disabled')).waitFor();
}

async function faultBeside(control) {
  await control.and(control.page().locator('[aria-invalid=true]')).waitFor();
  return control.page().locator(`[id="${await control.getAttribute('aria-describedby')}"]`);
}

async function fillIn(within, values) {
  for (const [label, text] of Object.entries(values)) await field(within, label).first().fill(`${text}`);
}

/** Each field's place within the form. */
const layoutOf = (page) =>
  page.locator('.draft').evaluate((form) =>
    [...form.querySelectorAll('input, select')].map((control) => {
      const [{ x, y }, corner] = [control.getBoundingClientRect(), form.getBoundingClientRect()];
      return [control.name, Math.round(x - corner.x), Math.round(y - corner.y)];
    }),
  );

browserTest('half a number is never stored, no field moves, and a fault stands beside its field', async () => {
  const page = await setUp('dark-age', DUEL);
  await field(page, 'MAL').waitFor();
  const layout = await layoutOf(page);
  await field(page, 'MAL').fill('');
  expect(await layoutOf(page)).toEqual(layout);
  await typeInto(field(page, 'MAL'), '19');
  await typeInto(field(page, 'RF'), '2');
  await typeInto(field(page, 'AR'), '1o');
  expect(await layoutOf(page)).toEqual(layout);

  await press(page, 'Apply');
  const fault = await faultBeside(field(page, 'AR'));
  expect(await fault.innerText()).toContain('whole number');
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
  await expect
    .poll(() => fault.evaluate((it) => it.closest('.panel').offsetTop < it.getBoundingClientRect().y))
    .toBe(true);

  await typeInto(field(page, 'AR'), '10');
  await apply(page);
  await stored(page, ({ models: [it] }) => [it.stats.ar, it.weapons[0].mal, it.weapons[0].rf]).toEqual([10, 19, 2]);
  await press(page, 'Undo');
  await stored(page, ({ models: [it] }) => [it.stats.ar, it.weapons[0].mal]).toEqual([15, 20]);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

browserTest('a draft outlasts other edits, a drag, Undo, a reload and a cut connection, and is told of', async () => {
  const page = await setUp('dark-age', DUEL);
  await typeInto(field(page, 'AS'), '11');
  await tap(model(page, 'bob'));
  await textOf(page.locator('.unapplied')).toContain('Ann');
  await typeInto(field(page, 'DF'), '6');
  await apply(page);
  await textOf(targetNumber(page)).toBe('13');
  await press(page, 'Undo');
  await textOf(targetNumber(page)).toBe('11');
  await drag(page, await placeOf(page, 'ann'), { x: 13, y: 10 });
  await textOf(targetNumber(page)).toBe('12');

  await press(page, 'Play');
  await textOf(page.getByRole('dialog')).toContain('Ann');
  await page.goBack();
  await page.reload();
  await press(page, 'Ann');
  expect(await field(page, 'AS').inputValue()).toBe('11');

  const mend = await cut(page);
  await press(page, 'Apply');
  await textOf(page.getByRole('alert')).toContain('The server does not answer');
  await mend();
  await slowDown(page, 300, '**/validate');
  await press(page, 'Apply');
  await typeInto(field(page, 'PW'), '7');
  await textOf(targetNumber(page)).toBe('15');
  await stored(page, ({ models: [it] }) => [Math.round(it.x), it.weapons[0].pw]).toEqual([13, 5]);
  expect(await field(page, 'PW').inputValue()).toBe('7');

  await press(page, 'Play');
  await press(page, 'Play without them');
  await button(page, 'Roll').waitFor();
});

browserTest('a blank model gets its weapons, abilities and side without JSON', async () => {
  const page = await setUp('dark-age', DUEL);
  await edit(page, 'sides');
  await press(page, 'Add to: Sides');
  await field(page, 'Name').last().fill('Dust Devils');
  await apply(page);

  await field(page, 'Add a model…').selectOption('blank');
  await press(page, 'Add to: Weapons');
  await press(page, 'Apply');
  await faultBeside(field(page, 'HP'));
  await fillIn(part(page, 'Weapon'), { AS: 6, PW: 4, Name: 'Torch' });
  await fillIn(page, { Name: 'Cleo', AP: 3, DF: 3, AR: 12, MV: 4, PS: 11, HP: 2 });
  await field(page, 'Side').selectOption({ label: 'Dust Devils' });
  await field(page, 'Pattern').selectOption('spray');

  await tap(button(part(page, 'Torch'), 'Add to: Abilities'));
  await typeInto(page.getByLabel('Search'), 'knockb');
  await tap(page.getByRole('button', { name: /^Knockback/ }));
  await field(page, 'Number (x)').fill('12');
  await tap(button(part(page, 'Torch'), 'Add'));
  await textOf(part(page, 'Knockback (12)')).toContain('needing 12');
  await tap(button(page, 'Add to: Abilities').last());
  await page.getByLabel('Search').fill('Parrry');
  await press(page, 'Add “Parrry” as typed');
  await textOf(part(page, 'Parrry')).toMatch(/does not apply.*Parry/);

  await apply(page);
  await stored(page, ({ models }) => models[2]).toMatchObject({
    name: 'Cleo',
    side: 'side',
    abilities: ['Parrry'],
    weapons: [{ name: 'Torch', pattern: { type: 'spray' }, abilities: ['Knockback (12)'] }],
  });
  await edit(page, 'sides');
  await press(page, 'Remove: Dust Devils');
  await press(page, 'Apply');
  await textOf(page.getByRole('alert')).toMatch(/^Cleo would have no side/);
});

browserTest(
  'a sample shows all its rules, is copied and put in reserve, and a double tap removes one thing',
  async () => {
    const page = await setUp('dark-age', DUEL);
    await field(page, 'Add a model…').selectOption({ label: 'Torchbearer' });
    await expect.poll(() => field(page, 'Pattern').inputValue()).toBe('spray');
    await press(page, 'Duplicate');
    await textOf(field(page, 'Edit').locator(':checked')).toBe('Torchbearer 2');
    await press(page, 'Put in reserve');
    await stored(page, ({ models }) => models.map(({ x }) => x !== undefined)).toEqual([true, true, true, false]);
    await press(page, 'Put on the table');
    await button(page, 'Put in reserve').waitFor();

    await tapTwice(button(page, 'Remove'), () => field(page, 'Play in turns').waitFor());
    await stored(page, ({ models }) => models.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Torchbearer']);
    await tap(field(page, 'Play in turns'));
    await field(page, 'Width').fill('36');
    await apply(page);
    await edit(page, 'scenario');
    await press(page, 'Add to: Objectives');
    await apply(page);
    await stored(page, ({ turn, table, scenario }) => [turn, table.width, scenario?.objectives[0].x]).toEqual([
      { round: 0 },
      36,
      18,
    ]);
  },
);

browserTest('health and AP follow their maximums, and a model at 0 is brought back', async () => {
  const fallen = { ...bob, x: 10, state: { hp: 0 } };
  const page = await setUp('dark-age', { board: { models: [{ ...ann, state: { hp: 2 } }, fallen] } });
  await edit(page, 'model:ann');
  await typeInto(field(page, 'HP'), '12');
  await typeInto(field(page, 'AP'), '4');
  await field(page, 'Add to: Counters…').selectOption({ label: 'Fire' });
  await apply(page);
  await stored(page, ({ models }) => models[0].state).toEqual({ hp: 2, ap: 4, counters: { fire: 1 } });
  await typeInto(field(page, 'HP'), '1');
  expect(await field(page, 'HP left').inputValue()).toBe('1');
  await typeInto(field(page, 'HP left'), '5');
  await apply(page);
  await textOf(page.locator('.caveats')).toMatch(/Ann.*5/);

  await edit(page, 'model:bob');
  await press(page, 'Bring back');
  await stored(page, ({ models }) => models[1].state).toEqual({ hp: 9, ap: 3 });
  await press(page, 'Undo');
  await button(page, 'Bring back').waitFor();
  await typeInto(field(page, 'HP left'), '4');
  await apply(page);
  await stored(page, ({ models }) => models[1].state).toEqual({ hp: 4, ap: 3 });
});

browserTest('a drag counts only once the API has passed it', async () => {
  const page = await setUp('dark-age', DUEL);
  await textOf(targetNumber(page)).toBe('11');
  const mend = await cut(page, '**/validate');
  await drag(page, await placeOf(page, 'ann'), { x: 13, y: 10 });
  await textOf(targetNumber(page)).toBe('');
  await textOf(page.getByRole('alert')).toContain('The server does not answer');
  await stored(page, ({ models }) => models[0].x).toBe(10);
  await mend();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await stored(page, ({ models }) => Math.round(models[0].x)).toBe(13);

  const refusal = { status: 422, code: 'invalid-board', detail: 'there is no room' };
  await page.route('**/validate', (route) => route.fulfill({ status: 422, json: refusal }));
  await drag(page, await placeOf(page, 'ann'), { x: 11, y: 10 });
  await textOf(page.getByRole('alert')).toContain('there is no room');
  expect(Math.round((await placeOf(page, 'ann')).x)).toBe(13);
});

browserTest('definitions and specials are told in words, kept by other edits, and removed in parts', async () => {
  const board = boardWith('anima-tactics', 'cards');
  const clauses = [{ type: 'standing', change: { damage: 2 } }];
  board.models[0].specials = [{ id: 'lunge', name: 'Lunge', kind: 'attack', ap: 3, clauses }];
  const page = await setUp('anima-tactics', { board, action: ATTACK });
  await textOf(part(page, 'Keen Eye')).toContain('+');
  await textOf(part(page, 'Clause 1')).toContain('+2');
  await typeInto(field(part(page, 'Lunge'), 'AP'), '4');
  await textOf(field(page, 'In words')).toContain('for 4 AP');

  await unfold(part(page, 'Clause 1'), 'Rewrite as JSON');
  await field(part(page, 'Clause 1'), 'JSON').fill('{"type": ');
  await press(page, 'Apply');
  await textOf(await faultBeside(field(part(page, 'Clause 1'), 'JSON'))).toBe('This is not JSON.');
  await press(page, 'Remove: Clause 1');
  await apply(page);
  await stored(page, ({ models: [{ specials, abilities }] }) => ({ specials, abilities })).toEqual({
    specials: [{ id: 'lunge', name: 'Lunge', kind: 'attack', ap: 4 }],
    abilities: board.models[0].abilities,
  });
});

browserTest(
  'a distance, a modifier and an effect count once declared, stay in sight, and can be taken off',
  async () => {
    const page = await open(tableAt('dark-age', DUEL));
    await unfold(page, 'Declare a distance');
    await typeInto(field(page, 'Distance'), '9x');
    await press(page, 'Add to: Modifiers');
    await typeInto(field(page, 'Change'), '3');
    await press(page, 'Declare');
    await faultBeside(field(page, 'Distance'));
    await page.reload();
    await textOf(targetNumber(page)).toBe('11');
    await typeInto(field(page, 'Distance'), '9');
    await press(page, 'Declare');
    await textOf(targetNumber(page)).toBe('13');
    await tap(page.locator('summary', { hasText: 'Declare a distance' }));
    await press(page, 'Remove: AS +3');
    await textOf(targetNumber(page)).toBe('10');
    await textOf(page.locator('.declared')).toContain('Distance: 9″');

    await unfold(page, 'Declare an effect');
    await typeInto(field(page, 'Amount'), '2');
    await press(page, 'Declare');
    await press(page, 'Do it');
    await textOf(verdict(page)).toContain('Bob loses 2 HP');
  },
);

browserTest('an effect that was never declared does not follow the players to another table', async () => {
  const page = await open(tableAt('dark-age', DUEL));
  await unfold(page, 'Declare an effect');
  await typeInto(field(page, 'Amount'), '2');
  await textOf(page.locator('.undeclared')).toContain('not declared yet');
  await page.goto(`${site.origin}/#/table?ruleset=dark-age&example=charge`);
  await textOf(verdict(page)).toContain('Scrapper needs');
  expect(await page.locator('.undeclared').count()).toBe(0);
});

browserTest('a side with models cannot be removed, and the fault does not outlast its language', async () => {
  const sides = [{ id: 'red' }, { id: 'blue', name: 'Wolves' }, { id: 'green' }];
  const page = await setUp('dark-age', { board: { ...DUEL.board, sides } });
  await edit(page, 'sides');
  await press(page, 'Remove: Wolves');
  await press(page, 'Apply');
  await textOf(page.getByRole('alert')).toContain('Bob would have no side');
  await press(page, 'RU: Русский');
  await textOf(page.getByRole('alert')).toBe('');
  await press(page, 'Применить');
  await textOf(page.getByRole('alert')).toContain('Bob останется без стороны');
});

browserTest('numbers are taken as a card prints them', async () => {
  const page = await setUp('dark-age', DUEL);
  await fillIn(page, { PW: '6х2', RN: '12"' });
  await apply(page);
  await stored(page, ({ models }) => models[0].weapons[0]).toMatchObject({ pw: 6, multiplier: 2, rn: 12 });
});
