import { expect } from 'vitest';
import { latinIn } from '../support/latin.ts';
import { browserTest, PHONE, REFUSALS, textOf, useSite } from './browser.ts';
import { cut, hang, slowDown } from './connection.ts';
import { button, model, pause, press, tap, tapTwice, targetNumber, typeInto, unfold, verdict } from './table.ts';

const site = useSite();
const open = (address, more) => site.open(address, { ...PHONE, expectedErrors: REFUSALS, ...more });

const link = (page, name) => page.getByRole('link', { name, exact: true });
const fieldOf = (page, label) => page.locator('.field', { has: page.getByLabel(label) });
const finding = (page) => page.locator('.finding');
const outcome = (page) => page.locator('.outcome-of-dice');
const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);
const apiGives = async (path) => (await site.app.inject({ url: path, headers: { accept: 'application/json' } })).json();

async function ask(page, question) {
  await typeInto(page.locator('#question'), question);
  await page.keyboard.press('Enter');
}

browserTest('a question in words is answered, and Back steps through questions, rules and languages', async () => {
  const { answer } = (await apiGives('/v1/anima-tactics/ask?q=can I counter a counterattack?')).found;
  const page = await open('/#/ask?ruleset=anima-tactics');
  const mend = await slowDown(page, 100);
  await typeInto(page.locator('#question'), 'can I counter a counterattack?');
  await tapTwice(button(page, 'Ask'));
  await textOf(page.locator('main')).toContain(
    `Umpire is sure that this is your question\n\n${answer.question}\n\n${answer.answer}`,
  );
  await mend();

  await ask(page, 'zzyzx');
  await textOf(page.locator('.caution')).toContain('Umpire knows nothing about that');
  expect(await finding(page).count()).toBe(0);
  await press(page, 'RU: Русский');
  await page.goBack();
  await textOf(finding(page)).toContain('Umpire уверен');
  expect(await page.locator('#question').inputValue()).toBe('can I counter a counterattack?');

  await tap(finding(page).getByRole('link').first());
  await page.reload();
  await textOf(page.getByRole('dialog')).toContain('Разобранный пример');
  await page.goBack();
  await expect.poll(() => page.locator('dialog').count()).toBe(0);
  await page.goBack();
  await expect.poll(() => page.locator('#question').inputValue()).toBe('');
  expect(await finding(page).count()).toBe(0);
});

browserTest('the rulebook is searched, and a rule leads to its questions and to the table', async () => {
  const page = await open('/#/ask');
  await tap(link(page, 'Rulebook'));
  await expect.poll(() => page.locator('.entries a').count(), { timeout: 15_000 }).toBeGreaterThan(200);
  await typeInto(page.getByLabel('Search the rules'), 'disengage');
  await page.reload();
  await tap(page.locator('.entries a', { hasText: 'Break' }).first());
  const rule = await apiGives('/v1/dark-age/rules/break-away');
  const dialog = page.getByRole('dialog');
  await textOf(dialog).toContain(rule.example.ruling.summary);
  await tap(dialog.getByRole('link', { name: rule.questions[0].question }));
  await textOf(finding(page)).toContain(rule.questions[0].answer);
  expect(await widthOf(page)).toBe(375);
  await tap(link(page, 'Open on the table'));
  await page.locator('circle[data-model]').first().waitFor();
});

browserTest('real dice stand beside the answer, and what is refused or out of date makes none', async () => {
  const page = await open('/#/ask?ruleset=dark-age&question=attack&as=8&df=4&distance=10&cover=light&aim&pw=5&ar=14');
  await textOf(targetNumber(page)).toBe('10');
  const dice = page.getByLabel('Real dice');
  await typeInto(dice, '77');
  await textOf(fieldOf(page, 'Real dice')).toContain('77');
  expect([await outcome(page).innerText(), await targetNumber(page).innerText()]).toEqual(['', '10']);
  await typeInto(dice, '7');
  await textOf(outcome(page)).toContain('needs 9 or less');
  await press(page, 'Next die');
  await page.keyboard.type('12');
  await page.reload();
  await textOf(outcome(page)).toContain('Target loses 1 HP');
  const { y, height } = await outcome(page).boundingBox();
  expect(y + height).toBeLessThan(600);

  const attack = page.getByLabel("the weapon's AS", { exact: true });
  await typeInto(attack, '1o');
  await textOf(page.locator('.field', { has: attack })).toContain('must be a whole number');
  expect([await verdict(page).count(), await outcome(page).innerText()]).toEqual([0, '']);
  await typeInto(attack, '9');
  await textOf(targetNumber(page)).toBe('11');

  let mend = await hang(page);
  await typeInto(attack, '7');
  await textOf(page.locator('.answer')).toBe('Working it out…');
  expect(await page.locator('.odds:visible').count()).toBe(0);
  await mend();
  mend = await cut(page);
  await typeInto(attack, '6');
  await textOf(page.locator('.answer')).toContain('The server does not answer.');
  await mend();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await textOf(targetNumber(page)).toBe('8');

  await unfold(page, 'More');
  await typeInto(page.getByLabel("a charger's MV", { exact: true }), '4');
  await textOf(page.getByRole('alert')).toContain('matters only for a charge');
  await page.keyboard.press('Backspace');
  await tap(link(page, 'Open on the table'));
  await model(page, 'attacker').waitFor();
});

browserTest('numbers and house rulings outlast another question or game, and a link carries its own', async () => {
  const shot = '/#/ask?ruleset=dark-age&question=attack&as=8&df=4&distance=8&aim=yes&pw=6&ar=13';
  // The first heavy question starts a worker, which on a busy machine outlasts the page's patience.
  await apiGives((await apiGives('/v1/anima-tactics/ask')).items[0].example);
  const page = await open(shot);
  const {
    title,
    meanings,
    default: usual,
  } = (await apiGives('/v1/rulesets')).items[0].options.find(({ name }) => name === 'rangeBands');
  const other = meanings.find(({ value }) => value !== usual);
  await textOf(targetNumber(page)).toMatch(/\d/);
  const before = await targetNumber(page).innerText();
  await page.locator('.caveats').getByLabel(title).selectOption({ label: other.title });
  const switched = await apiGives(`/v1/dark-age/ask/attack?as=8&df=4&distance=8&aim&rangeBands=${other.value}`);
  const after = String(switched.check.need.targetNumber);
  expect(after).not.toBe(before);
  await textOf(targetNumber(page)).toBe(after);

  await page.getByLabel('Question', { exact: true }).selectOption('save');
  await textOf(targetNumber(page)).toBe('7');
  await page.getByLabel('Rules', { exact: true }).selectOption('anima-tactics');
  await textOf(page.locator('.answer')).toContain('d10');
  await page.getByLabel('Rules', { exact: true }).selectOption('dark-age');
  await textOf(targetNumber(page)).toBe('7');
  await page.getByLabel('Question', { exact: true }).selectOption('attack');
  await textOf(targetNumber(page)).toBe(after);

  // As over plain HTTP, where there is no `navigator.clipboard`.
  await page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    addEventListener('copy', ({ clipboardData }) => Object.assign(window, { copied: clipboardData.getData('text') }));
  });
  await press(page, 'Copy link');
  await button(page, 'Copied').waitFor();
  await textOf(targetNumber(await open(await page.evaluate(() => window.copied)))).toBe(after);

  await page.goto(site.origin + shot);
  await textOf(targetNumber(page)).toBe(before);
  await pause(page);
  await tap(link(page, 'Use ours'));
  await textOf(targetNumber(page)).toBe(after);
  await press(page, 'Clear');
  await page.reload();
  await textOf(page.locator('.answer')).toBe('Fill in the numbers from the cards.');
});

browserTest('a common question is answered by the house ruling that is switched under it', async () => {
  const answers = (await apiGives('/v1/dark-age/faq')).items.map(
    ({ id }) =>
      () =>
        apiGives(`/v1/dark-age/faq/${id}`),
  );
  let found;
  while (typeof found?.changedBy[0]?.setTo !== 'string') found = await answers.shift()();
  const [{ setTo, answer }] = found.changedBy;
  const page = await open(`/#/ask?ruleset=dark-age&faq=${found.id}`);
  await textOf(page.locator('.short-answer')).toBe(found.answer);
  await page.locator('.house-ruling select').first().selectOption(setTo);
  await page.reload();
  await textOf(page.locator('.short-answer')).toBe(answer);
  await textOf(finding(page)).toContain(`Without it: ${found.answer}`);
});

browserTest(
  'every calculator of every game is wholly Russian, with its notes and errors, and fits a phone',
  async () => {
    const page = await open('/#/ask', { locale: 'ru-RU' });
    const expectRussian = async () => {
      const text = await page.locator('main').innerText();
      expect([latinIn(text), await widthOf(page)]).toEqual([[], 375]);
    };
    for (const { id: ruleset } of (await apiGives('/v1/rulesets')).items) {
      for (const { id, example } of (await apiGives(`/v1/${ruleset}/ask`)).items) {
        await page.goto(`${site.origin}/#/ask?ruleset=${ruleset}&question=${id}`);
        await textOf(verdict(page)).toContain((await apiGives(`${example.replace(/&faces.*/, '')}&lang=ru`)).summary);
        await page
          .locator('summary')
          .evaluateAll((folds) => folds.map(({ parentElement }) => (parentElement.open = true)));
        await page.locator('.form .house-ruling').first().waitFor();
        await expectRussian();
      }
    }
    for (const [query, shown] of [
      ['ruleset=dark-age&question=attack&as=8&df=4&pw=5', 'нужно указать вместе с «PW'],
      ['ruleset=anima-tactics&question=attack&attack=5&defense=9&targetAttack=4', 'Не учтено: «Атака цели»'],
      ['ruleset=anima-tactics&question=attack&attack=5&defense=9&reaction=counterattack', 'добавьте «Атака цели»'],
    ]) {
      await page.goto(`${site.origin}/#/ask?${query}`);
      await textOf(page.locator('main')).toContain(shown);
      await expectRussian();
    }
  },
);

browserTest('a die of a roll that needs more is shown, and a bonus is called one', async () => {
  const page = await open('/#/ask?ruleset=dark-age&question=attack&as=6&df=4&pw=5x2&ar=14&faces=2+20');
  await textOf(outcome(page)).toMatch(/20\s+so far\. Roll 1 more\./);
  await page.goto(`${site.origin}/#/ask?ruleset=anima-tactics&question=attack&attack=8&defense=9`);
  await textOf(page.locator('.figure').first()).toMatch(/^\+8\s+bonus$/);
});
