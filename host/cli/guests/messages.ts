// What the command and a guest bot's thread say to each other.

import type { MessagePort } from "node:worker_threads";

export interface GuestSetup {
  readonly url: string;
  readonly port: MessagePort;
  /** Its one word is set to 1 once an answer has been sent. */
  readonly flag: Int32Array;
}

export interface Question {
  /** Set on a round's first question, for the module's default export. */
  readonly start: { readonly seat: number; readonly seed: number } | null;
  readonly observation: object;
}

/** `isLast` says that the thread is ending. */
export type Answer =
  | { readonly value: number }
  | { readonly fault: string; readonly isLast?: true };
