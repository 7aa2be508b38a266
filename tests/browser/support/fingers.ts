export const SCREENS = {
  "an upright phone": [390, 844],
  "a phone on its side": [844, 390],
  "a tablet": [820, 1180],
};
export const touchScreen = (name, more) => ({
  viewport: { width: SCREENS[name][0], height: SCREENS[name][1] },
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
  return {
    down: (...fingers) => send("touchStart", fingers),
    move: (...fingers) => send("touchMove", fingers),
    lift: () => send("touchEnd", []),
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
