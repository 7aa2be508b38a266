// Imported by both the circuit kernel and the host, so it holds only whole numbers.

export const MAX_CELLS = 10000;

// How a search stands.
export const SEARCHING = 0;
export const FOUND = 1;
export const EXHAUSTED = 2;

// What is known of a board's tidy solutions.
export const TIDY_UNKNOWN = 0;
export const TIDY_NONE = 1;
export const TIDY_SOME = 2;
export const TIDY_ONE = 3;
export const TIDY_SEVERAL = 4;

export const EASY = 0;
export const NORMAL = 1;
export const HARD = 2;
