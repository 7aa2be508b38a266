import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const run = (code) =>
  spawnSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" });

test("the built library exports loadKernels, WIRE and nothing else", () => {
  expect(run('console.log(Object.keys(await import("gridcade")).join())').stdout).toBe(
    "WIRE,loadKernels\n",
  );
});

test("the example in docs/library.md prints what it says it does", () => {
  const [, example] = readFileSync("docs/library.md", "utf8").match(/```js\n(.*?)```/s);
  const promised = [...example.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, output]) => output);
  expect(promised.length).toBeGreaterThan(2);
  expect(run(example).stdout.trimEnd().split("\n")).toEqual(promised);
});
