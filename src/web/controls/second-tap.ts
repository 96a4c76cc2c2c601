/** A tap changes what lies under the finger, so the second half of a double tap must land on nothing. */

const DOUBLE_TAP_MS = 450;
const SAME_PLACE_PIXELS = 30;

/** A control that is meant to be tapped again and again, such as a stepper, has `data-repeats`. */
const GUARDED = ':is(button, a, summary, label, .board > svg):not([data-repeats])';

export function ignoreSecondTaps(): void {
  const { dataset } = document.body;
  let [tapped, timer] = [{ x: 0, y: 0 }, 0];
  const release = () => delete dataset.tapped;

  addEventListener(
    'click',
    ({ target, detail, x, y }) => {
      const isByKeyboard = detail === 0;
      if (isByKeyboard || !(target instanceof Element && target.closest(GUARDED))) return;
      // The style sheet makes every control deaf to the pointer meanwhile.
      dataset.tapped = '';
      tapped = { x, y };
      clearTimeout(timer);
      timer = setTimeout(release, DOUBLE_TAP_MS);
    },
    { capture: true },
  );
  for (const type of ['pointerdown', 'pointermove'] as const)
    addEventListener(type, ({ x, y }) => Math.hypot(x - tapped.x, y - tapped.y) > SAME_PLACE_PIXELS && release());
  addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault());
}
