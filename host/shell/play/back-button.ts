// A swipe from the edge of a phone is Back, and thumbs stray there. So play adds a step to the
// history, which Back takes in place of leaving.

import { useEffect } from "preact/hooks";

const SPARE_STEP = "play";

/** While the game is in play, Back pauses it. From the pause, Back leaves. */
export function useBackToPause(isPlaying: boolean, pause: () => void): void {
  useEffect(() => {
    if (!isPlaying) return undefined;
    if (history.state !== SPARE_STEP) history.pushState(SPARE_STEP, "");
    addEventListener("popstate", pause);
    return () => removeEventListener("popstate", pause);
  }, [isPlaying]);
}

/** For a menu at the address where a game was played: one press of Back still leaves it. */
export function useBackPastPlay(): void {
  useEffect(() => {
    if (history.state !== SPARE_STEP) return undefined;
    const { hash } = location;
    const goOn = (): void => void (location.hash === hash && history.back());
    addEventListener("popstate", goOn, { once: true });
    return () => removeEventListener("popstate", goOn);
  }, []);
}
