import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { bindImports } from "./tests/support/bind-imports.ts";

/** These replace modules or globals, so each file has a process of its own. */
const ISOLATED = ["tests/shell/*.test.ts", "tests/games/shapez-mini/view.test.ts"];
/**
 * Vitest starts the largest files first. These start before them, in this order, or a run would end
 * on one of them alone. Other browser tests come next.
 */
const SLOW = [
  "browser/phones",
  "browser/saving",
  "install/install",
  "browser/online",
  "contract",
  "browser/walk",
  "online/relay",
  "online/network",
  "browser/",
];

class SlowFilesFirst extends BaseSequencer {
  async sort(files) {
    const placeOf = ({ moduleId }) =>
      [...SLOW, ""].findIndex((start) => moduleId.includes(`/tests/${start}`));
    return (await super.sort(files)).sort((one, other) => placeOf(one) - placeOf(other));
  }
}

export default defineConfig({
  plugins: [bindImports],
  test: {
    projects: [
      {
        extends: true,
        test: { name: "shared", include: ["tests/**/*.test.ts"], exclude: ISOLATED },
      },
      { extends: true, test: { name: "isolated", include: ISOLATED, isolate: true } },
    ],
    // A worker keeps what it has loaded from file to file.
    isolate: false,
    sequence: { sequencer: SlowFilesFirst },
    // A browser test waits for much of its time, so there are more workers than cores.
    maxWorkers: 2 * availableParallelism(),
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
