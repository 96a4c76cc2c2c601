/** A club's wifi. Each returns what mends it. */

async function spoil(page, pattern, handler) {
  await page.route(pattern, handler);
  return () => page.unroute(pattern, handler);
}

const API = '**/v1/**';

export const slowDown = (page, delay = 300, pattern = API) =>
  spoil(page, pattern, (route) => setTimeout(() => route.continue().catch(() => {}), delay));

/** Requests wait on their way, until the connection is mended. */
export async function stall(page, pattern = API) {
  let mend;
  const mended = new Promise((resolve) => (mend = resolve));
  await page.route(pattern, (route) => mended.then(() => route.continue()));
  return mend;
}

/** No request gets out. */
export const cut = (page, pattern = API) => spoil(page, pattern, (route) => route.abort());

/** No request is ever answered. */
export const hang = (page, pattern = API) => spoil(page, pattern, () => {});

/** The server gets each request, and the page no reply. */
export const loseReplies = (page, pattern = API) =>
  spoil(page, pattern, async (route) => {
    await route.fetch();
    await route.abort();
  });
