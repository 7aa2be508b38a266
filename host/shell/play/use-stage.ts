import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asError } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import type { StageHooks } from "./stage.ts";

/**
 * Gives a canvas to `start` for as long as the component is on screen; `signal` says when that ends.
 * An error in the game loop goes to the nearest error boundary.
 */
export function useStage(
  start: (canvas: HTMLCanvasElement, hooks: StageHooks, signal: AbortSignal) => void,
): RefObject<HTMLCanvasElement | null> {
  const arcade = useArcade();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [failure, setFailure] = useState<Error | null>(null);

  useLayoutEffect(() => {
    const life = new AbortController();
    const hooks: StageHooks = {
      isMotionReduced: () => arcade.preferences.isMotionReduced,
      onError: (error) => setFailure(asError(error)),
    };
    if (canvas.current) start(canvas.current, hooks, life.signal);
    return () => life.abort();
  }, []);

  if (failure) throw failure;
  return canvas;
}
