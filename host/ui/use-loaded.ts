import { useEffect, useState } from "preact/hooks";

/** What a promise gives, or undefined until it has. A rejection goes to the nearest error boundary. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
): Value | undefined {
  const [result, setResult] = useState<{ value?: Value; error?: Error }>({});

  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setResult({ value }),
      (error: unknown) => isCurrent && setResult({ error: asError(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);

  if (result.error) throw result.error;
  return result.value;
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
