/** What a player does at the table page. */

export const model = (page, id) => page.locator(`circle[data-model="${id}"]`);
export const verdict = (page) => page.locator('.verdict:visible');
export const targetNumber = (page) => page.getByTitle('Target number');
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const unfold = (page, title) => page.locator('summary', { hasText: title }).click();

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

export async function drag(page, from, to) {
  const [start, end] = [await onScreen(page, from), await onScreen(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

export async function dragByFinger(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await onScreen(page, from));
  await touch('touchMove', await onScreen(page, to));
  await touch('touchEnd');
}

export async function enterFaces(page, die, faces) {
  await page.getByLabel(`d${die}, as rolled`).fill(faces);
  await page.keyboard.press('Enter');
}

export async function loadFile(page, content) {
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await page.locator('input[type=file]').setInputFiles({ name: 'board.json', mimeType: 'application/json', buffer });
}
