// Whether the player is using their fingers: true from a touch until the next key, pad button or mouse move.

let isInUse = false;
let report: (isTouching: boolean) => void = () => undefined;

export const isTouching = (): boolean => isInUse;

export function setTouching(value: boolean): void {
  if (value !== isInUse) report((isInUse = value));
}

export function watchTouching(onChange: (isTouching: boolean) => void): void {
  report = onChange;
  setTouching(matchMedia("(pointer: coarse)").matches);
  const options = { capture: true };
  addEventListener(
    "pointerdown",
    ({ pointerType }) => setTouching(pointerType === "touch"),
    options,
  );
  addEventListener(
    "pointermove",
    ({ pointerType, movementX }) =>
      pointerType === "mouse" && movementX !== 0 && setTouching(false),
    options,
  );
  // A keyboard on the screen sends keys too, to a field.
  addEventListener(
    "keydown",
    ({ target }) =>
      (target instanceof Element && target.matches("input, textarea")) || setTouching(false),
    options,
  );
}
