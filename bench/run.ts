// `npm run bench -- [FILTER]`: times the public wrappers, copies included, against the references.

import { deepStrictEqual } from "node:assert";
import { Bench } from "tinybench";
import { loadKernels } from "../host/kernels/index.ts";
import { TICKS_PER_SECOND } from "../host/sim/rules.ts";
import { createScenes, type Scene } from "./scenes.ts";
import { STRESS_NAME, timeStressTicks } from "./stress.ts";

const ROUNDS = 7;
const MS_PER_ROUND = 100;

/** How many times as fast as the reference the kernel is, in one short race. */
function race({ wasm, reference }: Scene): number {
  const bench = new Bench({
    time: MS_PER_ROUND,
    iterations: 5,
    warmupTime: 30,
    warmupIterations: 2,
  });
  const [wasmMs, referenceMs] = bench
    .add("wasm", wasm)
    .add("reference", reference)
    .runSync()
    .map(({ result }) => (result.state === "completed" ? result.latency.p50 : NaN));
  return referenceMs / wasmMs;
}

const filter = process.argv[2] ?? "";
console.log(`Speed of the kernel over its JavaScript reference: median (range) of ${ROUNDS} races`);
for (const scene of createScenes(await loadKernels()).filter(({ name }) => name.includes(filter))) {
  deepStrictEqual(scene.wasm(), scene.reference(), `${scene.name}: the answers differ`);
  const ratios = Array.from({ length: ROUNDS }, () => race(scene)).sort((a, b) => a - b);
  const [least, median, most] = [0, ROUNDS >> 1, ROUNDS - 1].map((rank) => ratios[rank].toFixed(2));
  console.log(`${scene.name.padEnd(32)} ${median}× (${least} to ${most})`);
}

if (STRESS_NAME.includes(filter)) {
  const [median, slow] = timeStressTicks(await loadKernels());
  const share = ((median * TICKS_PER_SECOND) / 10).toFixed(0);
  console.log(
    `${STRESS_NAME}: ${median.toFixed(2)} ms a tick, which is ${share}% of a frame; 99th percentile ${slow.toFixed(2)} ms`,
  );
}
