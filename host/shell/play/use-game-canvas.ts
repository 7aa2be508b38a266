import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Manifest } from "../../contract/manifest.ts";
import { useLifetime } from "../../ui/hooks/events.ts";
import { asError } from "../../ui/hooks/loading.ts";
import { useArcade } from "../app/arcade.ts";
import type { LoopHooks } from "./game-loop.ts";
import { roomBesideResults } from "./results-layout.ts";

/**
 * Gives a canvas to `start` for as long as the component is on screen; `signal` says when that ends.
 * An error in the game loop goes to the nearest error boundary.
 */
export function useGameCanvas(
  manifest: Manifest,
  start: (canvas: HTMLCanvasElement, hooks: LoopHooks, signal: AbortSignal) => void,
): RefObject<HTMLCanvasElement | null> {
  const arcade = useArcade();
  const canvas = useRef<HTMLCanvasElement>(null);
  const life = useLifetime();
  const [failure, setFailure] = useState<Error | null>(null);

  useLayoutEffect(() => {
    const hooks: LoopHooks = {
      isMotionReduced: () => arcade.preferences.isMotionReduced,
      besideResults: (size) => roomBesideResults(size, manifest, devicePixelRatio),
      onError: (error) => setFailure(asError(error)),
    };
    if (canvas.current) start(canvas.current, hooks, life);
  }, []);

  if (failure) throw failure;
  return canvas;
}
