import type { Ponder } from "../contract/view.ts";

export interface Errand {
  readonly game: string;
  readonly question: unknown;
}

export type Reply = { readonly answer: unknown } | { readonly failure: string };

/** Each question has a worker of its own, since ending it is the only way to interrupt a kernel. */
export function ponderIn(startWorker: () => Worker, game: string): Ponder {
  return (question, signal) =>
    new Promise((resolve, reject) => {
      if (signal.aborted) return;
      const worker = startWorker();
      const stop = (): void => {
        worker.terminate();
        signal.removeEventListener("abort", stop);
      };
      signal.addEventListener("abort", stop);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        stop();
        if ("answer" in data) resolve(data.answer);
        else reject(new Error(data.failure));
      };
      worker.onerror = () => {
        stop();
        reject(new Error("A part of the game could not be loaded."));
      };
      worker.postMessage({ game, question } satisfies Errand);
    });
}
