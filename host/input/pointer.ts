/** Something that a pointer did, at a position in the canvas's own pixels. */
export interface PointerSample {
  readonly kind: "down" | "move" | "up" | "leave" | "wheel";
  readonly x: number;
  readonly y: number;
  /** The buttons that are down afterwards, as in `PointerEvent.buttons`. */
  readonly buttons: number;
  /** For the wheel: positive towards the user. */
  readonly scroll: number;
}

/** Reports every position that a pointer passes through, so that a fast drag skips nothing. */
export function watchPointer(
  canvas: HTMLCanvasElement,
  report: (sample: PointerSample) => void,
  signal: AbortSignal,
): void {
  const sample = (kind: PointerSample["kind"], event: MouseEvent, scroll = 0): void => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const x = ((event.clientX - left) * canvas.width) / width;
    const y = ((event.clientY - top) * canvas.height) / height;
    report({ kind, x, y, buttons: event.buttons, scroll });
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    sample("down", event);
  });
  on("pointermove", (event) => {
    // Browsers merge the moves of one frame, and give the parts only to secure pages.
    const parts = "getCoalescedEvents" in event ? event.getCoalescedEvents() : [];
    for (const part of parts.length > 0 ? parts : [event]) sample("move", part);
  });
  on("pointerup", (event) => sample("up", event));
  on("pointercancel", (event) => sample("leave", event));
  on("pointerleave", (event) => sample("leave", event));
  on("wheel", (event) => {
    // With Control, the wheel zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    sample("wheel", event, event.deltaY);
  });
  on("contextmenu", (event) => event.preventDefault());
}
