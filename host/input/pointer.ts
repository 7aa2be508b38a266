/** Something that a pointer did, at a position in the canvas's own pixels. */
export interface PointerSample {
  /** A second finger is a `leave` for the first, and then each move of either is a `pinch`, at their middle. */
  readonly kind: "down" | "move" | "up" | "leave" | "wheel" | "pinch";
  readonly x: number;
  readonly y: number;
  /** The buttons that are down afterwards, as in `PointerEvent.buttons`. */
  readonly buttons: number;
  /** For the wheel: positive towards the user. */
  readonly scroll: number;
  /** For a pinch: the pixels between the fingers. */
  readonly spread?: number;
}

type Place = Pick<PointerSample, "x" | "y">;

/** Reports every position that a pointer passes through, so that a fast drag skips nothing. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  report: (sample: PointerSample) => void,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Place>();
  /** From the second finger's landing until the last has lifted. */
  let isPinching = false;

  const placeOf = ({ clientX, clientY }: MouseEvent): Place => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return {
      x: ((clientX - left) * canvas.width) / width,
      y: ((clientY - top) * canvas.height) / height,
    };
  };
  const sample = (kind: PointerSample["kind"], event: MouseEvent, scroll = 0): void => {
    if (!isPinching || kind === "leave")
      report({ kind, ...placeOf(event), buttons: event.buttons, scroll });
  };
  const pinch = (): void => {
    if (fingers.size !== 2) return;
    const [one, other] = fingers.values();
    const spread = Math.hypot(one.x - other.x, one.y - other.y);
    report({
      kind: "pinch",
      x: (one.x + other.x) / 2,
      y: (one.y + other.y) / 2,
      buttons: 0,
      scroll: 0,
      spread,
    });
  };
  const lift = (kind: "up" | "leave", event: PointerEvent): void => {
    sample(isPinching ? "leave" : kind, event);
    fingers.delete(event.pointerId);
    isPinching &&= fingers.size > 0;
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") fingers.set(event.pointerId, placeOf(event));
    isPinching ||= fingers.size > 1;
    sample(isPinching ? "leave" : "down", event);
    pinch();
  });
  on("pointermove", (event) => {
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, placeOf(event));
    // Browsers merge the moves of one frame, and give the parts only to secure pages.
    const parts = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    for (const part of parts.length > 0 ? parts : [event]) sample("move", part);
    pinch();
  });
  on("pointerup", (event) => lift("up", event));
  on("pointercancel", (event) => lift("leave", event));
  on("pointerleave", (event) => sample("leave", event));
  on("wheel", (event) => {
    // With Control, the wheel zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    sample("wheel", event, event.deltaY);
  });
  on("touchmove", preventFling);
  on("contextmenu", (event) => event.preventDefault());
}

/** Chromium takes a quick drag for a fling even where nothing scrolls, and the next tap only stops it. */
export function preventFling(move: TouchEvent): void {
  move.preventDefault();
}
