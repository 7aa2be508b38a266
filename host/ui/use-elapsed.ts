import { useEffect, useState } from "preact/hooks";

/** Whether so long has passed since the component appeared. */
export function useElapsed(milliseconds: number): boolean {
  const [hasElapsed, setElapsed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setElapsed(true), milliseconds);
    return () => clearTimeout(timer);
  }, []);
  return hasElapsed;
}
