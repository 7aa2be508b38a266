// Scripts that run in a page before it loads, and make its frames cheap and repeatable.

/**
 * Replaces the display's frames with `window.runFrames(count, hertz)`. With `hertz`, frames also
 * come by themselves at that rate. Each is a fixed step of game time, however busy the machine is.
 */
export function takeOverFrames(hertz) {
  const waiting = new Map();
  let [count, now] = [0, 0];
  window.requestAnimationFrame = (callback) => waiting.set(++count, callback) && count;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.runFrames = (frames, rate) => {
    for (let frame = 0; frame < frames; frame++) {
      now += 1000 / rate;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    }
  };
  if (hertz) setInterval(() => window.runFrames(1, hertz), 1000 / hertz);
}

/**
 * Makes the page transparent and still, and clips every canvas to nothing. All layout and drawing
 * code still runs, and the browser fills no pixels. While the root has `data-is-seen`, the page
 * is opaque and new canvases keep their text, which axe-core needs to judge colours.
 */
export function skipPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    html:not([data-is-seen]) :is(body, dialog), ::backdrop { opacity: 0 !important }
    *, ::before, ::after { animation: none !important; transition: none !important }`);
  document.adoptedStyleSheets.push(sheet);

  const { prototype } = HTMLCanvasElement;
  const { getContext } = prototype;
  const contexts = new WeakMap();
  const drawing = CanvasRenderingContext2D.prototype;
  const clipTo = drawing.clip;
  const clip = (canvas) => contexts.has(canvas) && clipTo.call(contexts.get(canvas), new Path2D());
  // The browser would still copy each path into a list of things to paint.
  drawing.fill = drawing.stroke = drawing.clip = Path2D.prototype.addPath = () => undefined;
  // A sprite sheet or a layer is in no layout, so it needs no memory either.
  const shrink = (canvas) => {
    for (const side of ["width", "height"]) {
      const value = canvas[side];
      canvas[side] = Math.min(value, 1);
      Object.defineProperty(canvas, side, { value, writable: true });
    }
  };
  prototype.getContext = function (...args) {
    if ("isSeen" in document.documentElement.dataset) return getContext.apply(this, args);
    if (!this.isConnected && !contexts.has(this)) shrink(this);
    contexts.set(this, getContext.apply(this, args));
    clip(this);
    return contexts.get(this);
  };
  // A new size resets the clip.
  for (const side of ["width", "height"]) {
    const property = Object.getOwnPropertyDescriptor(prototype, side);
    Object.defineProperty(prototype, side, {
      ...property,
      set(pixels) {
        property.set.call(this, pixels);
        clip(this);
      },
    });
  }
}

/** All sound is still made, at a sixth of the samples. */
export function thinSound() {
  if (!window.AudioContext) return;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 8000, latencyHint: "playback" });
    }
  };
}

/** Fixes the date, every seed and the effects' dice, and hides what comes by a timer. */
export function removeChance() {
  let seed;
  (window.reseed = () => (seed = 1))();
  Math.random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  crypto.getRandomValues = (words) => words.fill(7);
  Date.now = () => Date.UTC(2027, 2, 14, 12);
  performance.now = () => 0;
  // Sound would draw on the same dice, at times of its own.
  delete window.AudioContext;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".notices { display: none }");
  document.adoptedStyleSheets = [sheet];
}
