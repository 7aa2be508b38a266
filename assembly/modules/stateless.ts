// Kernels that keep nothing between calls, so one instance serves a whole page.
export * from "../flame";
export * from "../shape-calls";
