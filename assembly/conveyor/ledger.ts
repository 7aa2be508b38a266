// Counts every way in which an item can come or go.

import { CLEARED } from "./constants";

const columns = new StaticArray<f64>(CLEARED + 1);

export function enter(column: i32, count: i32 = 1): void {
  columns[column] += f64(count);
}

export function ledgerColumn(column: i32): f64 {
  return columns[column];
}
