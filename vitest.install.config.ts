import { defineConfig } from "vitest/config";

/** Packing builds `dist` again, which would pull it from under the other tests. */
export default defineConfig({
  test: { include: ["tests/install/*.test.ts"], testTimeout: 900_000 },
});
