/** Calls back whenever the window loses the focus or the tab is hidden. */
export function whenUnattended(callback: () => void, signal: AbortSignal): void {
  addEventListener("blur", callback, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && callback(), { signal });
}
