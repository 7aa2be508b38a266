import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { watchPadConnections } from "../../input/pads.ts";
import { isTyping } from "../page/focus.ts";

/** A shortcut, by physical key, for as long as the component is on screen. Typing is left alone. */
export function useKey(code: string, onPress: () => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { repeat, ctrlKey, metaKey, altKey } = event;
      if (event.code !== code || repeat || ctrlKey || metaKey || altKey || isTyping(event)) return;
      event.preventDefault();
      onPress();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [code, onPress]);
}

/** Renders the component again when a pad comes or goes. */
export function usePadConnections(): void {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => watchPadConnections(() => setChanges((count) => count + 1)), []);
}

/** Whether so long has passed since the component appeared. */
export function useElapsed(milliseconds: number): boolean {
  const [hasElapsed, setElapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setElapsed(true), milliseconds);
    return () => clearTimeout(timer);
  }, []);
  return hasElapsed;
}

/** A signal that is aborted as the component goes. */
export function useLifetime(): AbortSignal {
  const [life] = useState(() => new AbortController());
  useLayoutEffect(() => () => life.abort(), []);
  return life.signal;
}
