// Copies in localStorage, which is written at once where a closing page cannot finish with IndexedDB.
// They are only a second line of defence, and the first has its own warnings, so a failure is silent.

const PREFIX = "gridcade/";

export function writeStash(key: string, stash: object | null): void {
  try {
    if (stash === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(stash));
  } catch {
    return;
  }
}

export function readStash(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}
