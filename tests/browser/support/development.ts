import { resolve } from "node:path";
import { createServer } from "vite";
import { afterAll, beforeAll } from "vitest";

/** Runs the server of `npm run dev` for a suite. Returns a function that gives a page's address on it. */
export function withDevelopmentServer() {
  let server;
  beforeAll(async () => {
    server = await createServer({
      logLevel: "silent",
      // Apart from the cache of any `npm run dev` that is running.
      cacheDir: resolve("node_modules/.vite-tests"),
      server: { host: "127.0.0.1", port: 0, watch: null },
    });
    await server.listen();
  });
  afterAll(() => server?.close());
  return (path) => server.resolvedUrls.local[0] + path;
}
