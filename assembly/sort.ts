/** Heapsorts the first `count` keys in place. The standard library's sort allocates; this does not. */
export function sortAscending(keys: StaticArray<u64>, count: i32): void {
  for (let root = (count >> 1) - 1; root >= 0; root--) sink(keys, root, keys[root], count);
  for (let end = count - 1; end > 0; end--) {
    const displaced = keys[end];
    keys[end] = keys[0];
    sink(keys, 0, displaced, end);
  }
}

function sink(keys: StaticArray<u64>, hole: i32, key: u64, end: i32): void {
  for (let child = hole * 2 + 1; child < end; child = hole * 2 + 1) {
    if (child + 1 < end && keys[child + 1] > keys[child]) child++;
    if (keys[child] <= key) break;
    keys[hole] = keys[child];
    hole = child;
  }
  keys[hole] = key;
}
