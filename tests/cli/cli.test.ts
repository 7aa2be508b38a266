import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { gridcade, scratchFolder, serve } from "../support/cli.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

function expectRefusal(result, status, message) {
  expect([result.status, result.stdout]).toEqual([status, ""]);
  expect(result.stderr).toMatch(/^gridcade: .*\n$/);
  expect(result.stderr).toMatch(message);
}

test("--help and --version work", () => {
  expect(gridcade("--version").stdout).toBe(`${manifest.version}\n`);
  expect(gridcade("sim", "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("gridcade replay FILE"),
  });
});

describe("sim and replay", () => {
  const file = scratch.path("round.json");
  let played;
  beforeAll(() => {
    played = gridcade(
      "sim",
      "bomber-friends",
      "--seed",
      "7",
      "--bots",
      "hard,easy,easy,easy",
      "--record",
      file,
      "--json",
    );
  });

  test("sim plays a round to its end", () => {
    const result = JSON.parse(played.stdout);
    const outcome = { null: "draw", 0: "won" }[result.winner] ?? "lost";
    expect(played.status).toBe(0);
    expect([null, 0, 1, 2, 3]).toContain(result.winner);
    expect(result).toEqual({
      game: "bomber-friends",
      seed: 7,
      ticks: expect.any(Number),
      outcome,
      score: expect.any(Number),
      hash: expect.stringMatching(/^[0-9a-f]{8}$/),
      winner: result.winner,
    });
  });

  test("replay gives the same line, or a sentence for people", () => {
    expect(gridcade("replay", file, "--json")).toMatchObject({ status: 0, stdout: played.stdout });
    expect(gridcade("replay", file).stdout).toMatch(/^Verified\. bomber-friends, seed 7: /);
  });

  test("--ticks stops early, and --level and --difficulty set the arena and the bots", () => {
    const short = scratch.path("short.json");
    const flags = [
      "--ticks",
      "200",
      "--level",
      "3",
      "--difficulty",
      "hard",
      "--record",
      short,
      "--json",
    ];
    expect(JSON.parse(gridcade("sim", "bomber-friends", ...flags).stdout)).toMatchObject({
      ticks: 200,
      outcome: "running",
      winner: null,
    });
    expect(JSON.parse(readFileSync(short, "utf8")).options).toMatchObject({
      arena: "pond",
      seats: Array(4).fill("hard"),
    });
  });

  test("an altered replay is a negative answer", () => {
    const altered = scratch.path("altered.json");
    writeFileSync(altered, readFileSync(file, "utf8").replace('"seed": 7', '"seed": 8'));
    expectRefusal(
      gridcade("replay", altered, "--json"),
      1,
      /altered\.json, line \d+: the replay has been altered/,
    );
  });

  test("a truncated, huge or missing file cannot be read", () => {
    const bad = scratch.path("bad.json");
    expectRefusal(gridcade("replay", bad), 2, /bad\.json: no such file/);
    writeFileSync(bad, readFileSync(file).subarray(0, 900));
    expectRefusal(gridcade("replay", bad), 2, /bad\.json, line \d+: the file is cut short/);
    truncateSync(bad, 40_000_000);
    expectRefusal(gridcade("replay", bad), 2, /at most 16 MB/);
    expectRefusal(gridcade("replay", scratch.path("")), 2, /folder/);
    expectRefusal(gridcade("replay", "-"), 2, /the standard input, line 1: the file is empty/);
  });
});

test.each([
  ["dance", /no command "dance"/],
  ["sim", /GAME is missing/],
  [
    "sim chess",
    /no game "chess"; the games are: socket-bot, the-factory, space-rescue, bomber-friends, shapez-mini/,
  ],
  ["sim shapez-mini --level 0", /level must be from 1 to 1000/],
  ["sim socket-bot --mode dayly", /the mode must be one of climb, daily, endless, not "dayly"/],
  ["sim space-rescue --mode attack", /the mode must be one of rescue, mixed, map/],
  ["sim the-factory --mode coop", /the mode must be run, not "coop"/],
  ["sim shapez-mini --mode sandbox", /the mode must be campaign/],
  ["relay --connections x", /from 1 to 100000/],
  ["sim bomber-friends extra", /"extra" was not expected/],
  ["sim bomber-friends --speed 2", /Unknown option '--speed'/],
  ["sim bomber-friends --seed", /--seed/],
  ["sim bomber-friends --seed -1", /--seed/],
  ["sim bomber-friends --seed 1.5", /--seed must be a whole number/],
  ["sim bomber-friends --level 11", /from 1 to 10/],
  ["sim bomber-friends --bots hard", /from 2 to 8 bots/],
  ["sim bomber-friends --bots hard,brutal", /not "brutal"/],
  ["sim bomber-friends --ticks 1 --record no/such/folder/file.json", /cannot be written/],
  ["--port 70000", /--port must be/],
])("`gridcade %s` is bad usage", (words, message) => {
  expectRefusal(gridcade(...words.split(" ")), 2, message);
});

test("a run that fails leaves no empty recording, and spoils none that was there", () => {
  const [fresh, old] = [scratch.path("fresh.json"), scratch.path("old.json")];
  writeFileSync(old, "kept");
  for (const file of [fresh, old]) {
    const result = gridcade("sim", "bomber-friends", "--bots", "easy,./none.mjs", "--record", file);
    expectRefusal(result, 2, /none\.mjs/);
  }
  expect([existsSync(fresh), readFileSync(old, "utf8")]).toEqual([false, "kept"]);
});

test("sim names the star map's board as its level", () => {
  const { stdout } = gridcade("sim", "space-rescue", "--mode", "map", "--level", "20", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ outcome: "won", level: 20 });
});

describe("serve", () => {
  let server;
  beforeAll(async () => (server = await serve("--port", "0")) && server.stop);

  test("with no command it serves the arcade on 127.0.0.1", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(server.url)).text()).toContain("<title>Gridcade</title>");
  });

  test("it serves nothing outside the site", async () => {
    for (const path of ["package.json", "..%2f..%2fpackage.json", "%2e%2e%2fnode%2fcli.js", "%"]) {
      expect((await fetch(server.url + path)).status).toBe(404);
    }
  });

  test("a port in use gets a plain message", () => {
    expectRefusal(gridcade("serve", "--port", new URL(server.url).port), 2, /is in use/);
  });
});
