import { useLayoutEffect } from "preact/hooks";
import { isTyping } from "./focus.ts";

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
