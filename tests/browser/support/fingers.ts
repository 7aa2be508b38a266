export const SCREENS = {
  "an upright phone": [390, 844],
  "a phone on its side": [844, 390],
  "a tablet": [820, 1180],
};
/** What is left of small phones under Safari's bars. */
export const PHONES = {
  "the smallest phone": [320, 568],
  "a phone with its bars": [390, 664],
  "a small phone on its side": [667, 375],
  "a phone on its side with its bars": [750, 340],
};
const SIZES = { ...SCREENS, ...PHONES };
export const touchScreen = (name, more) => ({
  viewport: { width: SIZES[name][0], height: SIZES[name][1] },
  hasTouch: true,
  isMobile: true,
  ...more,
});

/** Real touches. Each call gives every finger that is down, as `[x, y]`. */
export async function fingersOn(page) {
  const devTools = await page.context().newCDPSession(page);
  const send = (type, fingers) =>
    devTools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  let hasMoved = false;
  return {
    down: (...fingers) => send("touchStart", fingers),
    move: (...fingers) => ((hasMoved = true), send("touchMove", fingers)),
    async lift() {
      // A finger that is lifted while it moves starts a fling, and Chromium spends the next tap on stopping that.
      if (hasMoved) await page.waitForTimeout(120);
      hasMoved = false;
      await send("touchEnd", []);
    },
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Gives a page each of the screens in turn, and gathers what `inspect` finds. It begins with the
 * screen that the page has and ends on the one before, so a tour opens things on all of them.
 */
export async function onEachScreen(page, names, inspect) {
  const size = String(Object.values(page.viewportSize()));
  const first = names.findIndex((name) => String(SIZES[name]) === size);
  const found = [];
  for (const name of [...names.slice(first), ...names.slice(0, first)]) {
    if (name !== names[first]) {
      await page.setViewportSize(touchScreen(name).viewport);
      await page.evaluate(followResize, SIZES[name]);
    }
    found.push(...(await inspect(name)).map((each) => `on ${name}, ${each}`));
  }
  return found;
}

/** Runs in the page, until its observers know of the new size and a game has laid itself out for it. */
async function followResize([width, height]) {
  const rendering = () =>
    new Promise((done) => {
      const observer = new ResizeObserver(() => setTimeout(done, 0, observer.disconnect()));
      observer.observe(document.documentElement);
    });
  do await rendering();
  while (innerWidth !== width || innerHeight !== height);
  if (!window.gridcade.status().game) return;
  window.runFrames(1, 60);
  await rendering();
}
