export const EXIT = { done: 0, negativeAnswer: 1, badInput: 2 } as const;
