/** A stranger who presses whatever is there. */
import { pause } from './table.ts';

/** Longer than the page waits for the next key, or to write its address. */
const QUIET_MS = 150;

/** Runs in the page before its own script. */
export function watchActivity() {
  const activity = { requests: 0, last: 0 };
  const stir = (by = 0) => Object.assign(activity, { requests: activity.requests + by, last: performance.now() });
  const { fetch: send } = window;
  Object.assign(window, {
    activity,
    fetch: (...request) => {
      stir(1);
      return send(...request).finally(() => stir(-1));
    },
  });
  new MutationObserver(() => stir()).observe(document, { subtree: true, childList: true, characterData: true });
  for (const type of ['click', 'input', 'change', 'popstate']) addEventListener(type, () => stir(), true);
}

/** Runs in the page too. Its dice then follow the walk's seed, across reloads, so that a failure can be seen again. */
export function loadDice(seed) {
  crypto.getRandomValues = (words) => {
    for (const index of words.keys()) {
      words[index] = Math.imul(Number(sessionStorage.getItem('walk') ?? seed), 1664525) + 1013904223;
      sessionStorage.setItem('walk', words[index]);
    }
    return words;
  };
}

export const settle = (page) =>
  page.waitForFunction(
    (quiet) =>
      activity.requests === 0 && performance.now() - activity.last > quiet && document.querySelector('main > *'),
    QUIET_MS,
    { polling: 40 },
  );

/** What the page shows, but for a key that is half typed, and what only tells of the last press, such as an error. */
export const screenOf = (page) =>
  page.evaluate(() => {
    const passing = [...document.querySelectorAll('[role=alert], button[aria-live], label:has(textarea[readonly])')];
    for (const element of passing) element.style.display = 'none';
    // biome-ignore lint/performance/useDomNodeTextContent: only what is drawn counts.
    const text = document.body.innerText.split('\n').filter((line) => line.trim());
    for (const element of passing) element.style.display = '';
    const fields = [
      ...document.querySelectorAll(
        'input:not([type=file], [type=password], .faces *, .house-ruling *), select, textarea:not([readonly])',
      ),
    ];
    return {
      address: location.hash,
      view: document.querySelector('.board > svg')?.getAttribute('viewBox'),
      text,
      fields: fields.map((field) => (/radio|checkbox/.test(field.type) ? field.checked : field.value)),
      models: [...document.querySelectorAll('[data-model]')].map((base) =>
        ['cx', 'cy'].map((axis) => base.getAttribute(axis)),
      ),
    };
  });

const CONTROLS =
  ':is(button, summary, select, textarea, input:not([type=file]), a[href^="#"], a.rule, .board > svg):not(:disabled):visible';
const TYPED = ['7', '12', '77', '1o', '0', '', 'cover', 'укрытие', '<b>'];

async function controlsOf(page, random) {
  if (await page.locator('dialog').count()) return page.locator('dialog').locator(CONTROLS);
  // Left to chance, a walk would seldom get past the folds to the next step of a game.
  const parts = ['.dock', '.dock', '.board', '.picker', 'main', 'main', 'body'];
  const some = page.locator(random.pick(parts)).locator(CONTROLS);
  return (await some.count()) > 0 ? some : page.locator('main').locator(CONTROLS);
}

/** Returns what it did. It throws if there is nothing to use, or if a finger cannot reach what is there. */
export async function useSomething(page, random) {
  const controls = await controlsOf(page, random);
  const count = await controls.count();
  if (count === 0) throw new Error('A dead end: nothing can be used');
  const control = await controls.nth(random.between(0, count - 1)).elementHandle();
  const { tag, isText, name, options } = await control.evaluate((element) => ({
    tag: element.localName,
    isText: element.matches('textarea:not([readonly]), input:not([type=radio], [type=checkbox], [type=range])'),
    name: (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).slice(0, 40),
    options: [...(element.options ?? [])]
      .filter(({ hidden, disabled }) => !hidden && !disabled)
      .map(({ value }) => value),
  }));

  let value;
  if (tag === 'select') {
    value = random.pick(options);
    if (value !== undefined) await control.selectOption(value);
  } else if (isText) {
    value = random.pick(TYPED);
    await control.selectText();
    await page.keyboard.press('Backspace');
    await page.keyboard.type(value);
    await page.keyboard.press('Enter');
  } else if (tag === 'svg') {
    const bases = await page.locator('[data-model]').all();
    const base = random.chance(70) && (await random.pick(bases)?.boundingBox());
    const { x, y, width, height } = await control.boundingBox();
    const isInView = base && base.x > x && base.y > y && base.x < x + width - 60 && base.y + base.height < y + height;
    value = isInView
      ? [base.x + base.width / 2, base.y + base.height / 2]
      : [x + (width * random.between(10, 80)) / 100, y + (height * random.between(10, 90)) / 100];
    await page.mouse.click(...value);
  } else await control.click();
  await pause(page);
  return `${tag} "${name}" ${value ?? ''}`;
}
