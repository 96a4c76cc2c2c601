/** What a player does at the table page. */

export const model = (page, id) => page.locator(`circle[data-model="${id}"]`);
export const verdict = (page) => page.locator('.verdict:visible');
export const targetNumber = (page) => page.getByTitle('Target number');
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The page ignores a second tap that comes at once. A person pauses between taps; a test need not wait as long. */
export const pause = (page) => page.evaluate(() => delete document.body.dataset.tapped);

export async function tap(locator) {
  await locator.click();
  await pause(locator.page());
}

export const press = (page, name) => tap(button(page, name));

/** Two taps on the same place, the second as soon as `ready` holds, which is when it would do most harm. */
export async function tapTwice(locator, ready = async () => {}) {
  await locator.click({ trial: true });
  const page = locator.page();
  await pause(page);
  const { x, y, width, height } = await locator.boundingBox();
  // However slow this machine is, the second tap must count as quick, so the guard's timer is held.
  await page.evaluate(() => {
    const { setTimeout: start } = window;
    const hold = () => Object.assign(window, { setTimeout: () => 0 });
    const letGo = () => Object.assign(window, { setTimeout: start });
    addEventListener('mouseup', hold, { once: true });
    document.addEventListener('click', letGo, { once: true, capture: true });
  });
  await page.mouse.click(x + width / 2, y + height / 2);
  await ready();
  await page.mouse.click(x + width / 2, y + height / 2);
  await pause(page);
}

export async function unfold(page, title) {
  const summary = page.locator('summary', { hasText: title });
  if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await tap(summary);
}

/** One key at a time, over what the field holds. */
export async function typeInto(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

export const placeOf = async (page, id) => ({
  x: Number(await model(page, id).getAttribute('cx')),
  y: Number(await model(page, id).getAttribute('cy')),
});

/** Where a point of the table, in inches, is on the screen. */
export const onScreen = (page, point) =>
  page.locator('.board > svg').evaluate((svg, inches) => {
    const { x, y } = DOMPoint.fromPoint(inches).matrixTransform(svg.getScreenCTM());
    return { x, y };
  }, point);

export async function tapTable(page, point) {
  const { x, y } = await onScreen(page, point);
  await page.mouse.click(x, y);
  await pause(page);
}

export async function drag(page, from, to) {
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
  await pause(page);
}

export async function dragByFinger(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await onScreen(page, from));
  await touch('touchMove', await onScreen(page, to));
  await touch('touchEnd');
}

export async function enterFaces(page, die, faces) {
  await typeInto(page.getByLabel(`d${die}, as rolled`), faces);
  await page.keyboard.press('Enter');
}

export async function loadFile(page, content) {
  await unfold(page, 'Another table');
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await page
    .locator('input[name=position]')
    .setInputFiles({ name: 'board.json', mimeType: 'application/json', buffer });
}

/** Whether a finger could reach all of it without scrolling: it is on the screen, and nothing covers it. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const middle = (left + right) / 2;
    return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(middle, y)));
  });
