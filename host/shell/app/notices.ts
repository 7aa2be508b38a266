import { signal } from "@preact/signals";

const SAVED_MS = 1400;
/** A game that saves every few seconds says so only this often. */
const QUIET_MS = 30_000;

/** What the player is told from outside a game. */
export class Notices {
  /** Shown until dismissed. Each is shown once a visit. */
  readonly messages = signal<readonly string[]>([]);
  readonly isSavedShown = signal(false);
  /** The titles of achievements that have just been earned. They are shown in turn. */
  readonly awards = signal<readonly string[]>([]);
  private readonly told = new Set<string>();
  private readonly savedAtMs = new Map<string, number>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly add = (message: string): void => {
    if (!this.told.has(message)) this.messages.value = [...this.messages.value, message];
    this.told.add(message);
  };

  dismiss(message: string): void {
    this.messages.value = this.messages.value.filter((other) => other !== message);
  }

  celebrate(title: string): void {
    this.awards.value = [...this.awards.value, title];
  }

  dismissAward(): void {
    this.awards.value = this.awards.value.slice(1);
  }

  readonly noteSaved = (key: string): void => {
    if (performance.now() < (this.savedAtMs.get(key) ?? -Infinity) + QUIET_MS) return;
    this.savedAtMs.set(key, performance.now());
    this.isSavedShown.value = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.isSavedShown.value = false), SAVED_MS);
  };
}
