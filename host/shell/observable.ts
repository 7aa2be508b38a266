import { useEffect, useState } from "preact/hooks";

/** A value that lives outside the components, and that they can follow. */
export class Observable<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    for (const listener of this.listeners) listener(value);
  }

  /** Calls back now and on each change, until the returned function is called. */
  follow(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    listener(this.current);
    return () => this.listeners.delete(listener);
  }
}

export function useObserved<Value>(observable: Observable<Value>): Value {
  const [value, setValue] = useState(observable.value);
  useEffect(() => observable.follow(setValue), [observable]);
  return value;
}
