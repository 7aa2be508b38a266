import { type Device, MOUSE, PAD } from "../../../input/controls.ts";
import { nameOfKey } from "../../../input/input.ts";
import { watchPadPresses } from "../../../input/pads.ts";
import { isTouching } from "../../../input/touching.ts";

/** These cannot be bound: they pause, move the focus, or belong to the browser's shortcuts. */
const RESERVED = /^(Ctrl\+(Shift\+)?)?(Tab|CapsLock|Control|Meta|Alt|F\d|$)/i;

/** Waits for a key, a mouse button or a pad's button. Escape or Start gives null. Returns a function that stops waiting. */
export function capturePress(
  { kind }: Device,
  takesMouse: boolean,
  done: (input: string | number | null) => void,
): () => void {
  const life = new AbortController();
  const options = { signal: life.signal, capture: true };
  addEventListener(
    "keydown",
    (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.code === "Escape") done(null);
      else if (kind === "keys" && !event.repeat && !RESERVED.test(nameOfKey(event)))
        done(nameOfKey(event));
    },
    options,
  );
  for (const [name, button] of [
    ["click", MOUSE.left],
    ["contextmenu", MOUSE.right],
  ]) {
    const onPress = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      // A tap, or a click on some other control, is a way out.
      const isElsewhere =
        event.target instanceof Element && event.target.closest("button:not([data-waiting])");
      done(kind === "keys" && takesMouse && !isTouching() && !isElsewhere ? button : null);
    };
    addEventListener(name, onPress, options);
  }

  const onPad = (button: number): void =>
    done(kind === "pad" && button !== PAD.start ? button : null);
  watchPadPresses(onPad, life.signal);
  return () => life.abort();
}
