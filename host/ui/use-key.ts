import { useLayoutEffect } from "preact/hooks";

/** A shortcut, by physical key, for as long as the component is on screen. Typing is left alone. */
export function useKey(code: string, onPress: () => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { target, repeat, ctrlKey, metaKey, altKey } = event;
      const isTyping = target instanceof Element && target.matches("input[type=text], textarea");
      if (event.code !== code || repeat || ctrlKey || metaKey || altKey || isTyping) return;
      event.preventDefault();
      onPress();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [code, onPress]);
}
