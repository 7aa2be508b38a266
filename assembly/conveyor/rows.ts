// Every reading of the factory is a table of 32-bit words, written here for the host to copy.

import { Words } from "./pool";

export const rows = new Words();

export function conveyorRowsAddress(): usize {
  return rows.address;
}

export function pushRow(first: i32, second: i32, third: i32): void {
  const address = rows.extend(3);
  store<i32>(address, first);
  store<i32>(address, second, 4);
  store<i32>(address, third, 8);
}
