// What the benchmark reports, to its command and to its page.

export interface Row {
  readonly entrant: string;
  /** For one job: the median of the rounds. */
  readonly microseconds: number;
  /**
   * Its time over the kernel's in the same round: the median, and the two extremes. Above 1, the
   * kernel is faster.
   */
  readonly ratio: number;
  readonly least: number;
  readonly most: number;
  readonly preparingMs: number | null;
}

export interface Result {
  readonly scene: string;
  readonly rounds: number;
  /** The kernel's is first. */
  readonly rows: readonly Row[];
}

/** From the benchmark's worker, which begins as soon as it is made. */
export type BenchmarkMessage =
  | {
      readonly kind: "racing";
      readonly scene: string;
      readonly done: number;
      readonly total: number;
    }
  | { readonly kind: "result"; readonly result: Result }
  | { readonly kind: "finished" }
  | { readonly kind: "failed"; readonly message: string };
