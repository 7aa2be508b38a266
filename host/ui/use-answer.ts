import { useEffect, useState } from "preact/hooks";
import { asError } from "./use-loaded.ts";

/** Edits often come in a run, and only the last is worth a worker. */
const SETTLING_MS = 150;

/** The answer about a subject, or null until it comes. A new subject calls off the last question. */
export function useAnswer<Answer>(
  subject: unknown,
  ask: (signal: AbortSignal) => Promise<Answer> | null,
): Answer | Error | null {
  const [known, setKnown] = useState<readonly [unknown, Answer | Error] | null>(null);
  useEffect(() => {
    const life = new AbortController();
    const timer = setTimeout(() => {
      ask(life.signal)?.then(
        (answer) => setKnown([subject, answer]),
        (error: unknown) => setKnown([subject, asError(error)]),
      );
    }, SETTLING_MS);
    return () => {
      clearTimeout(timer);
      life.abort();
    };
  }, [subject]);
  return known && known[0] === subject ? known[1] : null;
}
