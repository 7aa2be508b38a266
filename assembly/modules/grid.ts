// Kernels that work on one grid of walls. Each grid has an instance, and so a memory, of its own.
export * from "../path";
