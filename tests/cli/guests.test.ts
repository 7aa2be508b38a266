import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { intervalOf } from "../../host/cli/tournament/standings.ts";
import { gridcade, scratchFolder } from "../support/cli.ts";
import { examplesIn } from "../support/package.ts";
import { codeOf, joinAsBot, serverFor } from "../support/relay.ts";

const scratch = scratchFolder();
afterAll(scratch.remove);

function botWith(name, code) {
  writeFileSync(scratch.path(`${name}.mjs`), code);
  return scratch.path(`${name}.mjs`);
}
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const BLOWS_UP = botWith("blows-up", "export default () => () => 16;");
const WAITS = botWith("waits", "export default () => () => 0;");

test("the manual's bot is thirty lines at most, and beats an easy one", () => {
  const [{ code }] = examplesIn("docs/bots.md");
  expect(code.trimEnd().split("\n").length).toBeLessThanOrEqual(30);
  const bots = `${botWith("digger", code)},easy`;
  const [digger, easy] = linesOf(gridcade("tournament", "--bots", bots, "--rounds", "8", "--json"));
  expect(digger.wins).toBeGreaterThan(easy.wins);
});

test("a tournament rotates the seats, credits the bot and not the seat, and records rounds that verify", () => {
  const folder = scratch.path("rounds/new");
  const flags = ["--bots", `${BLOWS_UP},${WAITS}`, "--rounds", "4", "--seed", "5"];
  const played = gridcade("tournament", ...flags, "--record", folder, "--json", "--progress");
  expect(linesOf(played)).toMatchObject([
    { bot: BLOWS_UP, rounds: 4, wins: 0, draws: 0, faults: 0, winRateLow: 0 },
    { bot: WAITS, rounds: 4, wins: 4, winRate: 1, winRateLow: 0.5101 },
  ]);
  expect(played.stderr).toMatch(/^Played 1 of 4 rounds/);
  const replays = readdirSync(folder).map((name) =>
    JSON.parse(readFileSync(`${folder}/${name}`, "utf8")),
  );
  expect(replays.map(({ seed, commands }) => [seed, commands[0][1]])).toEqual([
    [5, [0, 16]],
    [6, [1, 16]],
    [7, [0, 16]],
    [8, [1, 16]],
  ]);
  expect(linesOf(gridcade("replay", `${folder}/round-2.json`, "--json"))).toMatchObject([
    { winner: 0 },
  ]);
  expect(gridcade("tournament", ...flags).stdout).toMatch(
    /waits\.mjs +4 +4 +100\.0% +51\.0% to 100\.0% +0 +0/,
  );
});

test("its results do not depend on how many threads play it", () => {
  const [one, three] = ["1", "3"].map(
    (jobs) =>
      gridcade("tournament", "--bots", "easy,easy", "--rounds", "5", "--jobs", jobs, "--json")
        .stdout,
  );
  expect([one, linesOf({ stdout: one }).length]).toEqual([three, 2]);
});

test("the interval is Wilson's", () => {
  expect(intervalOf(150, 200).map((share) => share.toFixed(4))).toEqual(["0.6857", "0.8049"]);
});

test.each([
  ["throws", '() => () => { throw new Error("oops"); }', /it threw Error: oops/],
  ["throws at the start", '() => { throw "no"; }', /it threw 'no'/],
  ["returns nonsense", '() => () => "left"', /it returned 'left'/],
  ["returns too many buttons", "() => () => 80", /it returned 80/],
  ["is async", "() => async () => { throw 1; }", /it returned Promise/],
  ["never returns", "() => ({ tick }) => { while (tick > 0); return 0; }", /no answer in 100 ms/],
  ["exits", "() => () => process.exit(3)", /it ended its thread/],
  ["throws in a timer", "() => (setTimeout(() => { throw 7; }), () => 0)", /it threw 7/],
])("a bot that %s stands still and has faults, and the rest go on", (_, code, message) => {
  const path = botWith(
    "faulty",
    `process.stdout.write("hel"); console.log("lo"); export default ${code};`,
  );
  const played = gridcade(
    "tournament",
    "--bots",
    `${path},${BLOWS_UP}`,
    "--rounds",
    "2",
    "--jobs",
    "1",
    "--json",
  );
  const [faulty, other] = linesOf(played);
  expect([played.status, faulty.wins, other.faults]).toEqual([0, 2, 0]);
  expect(faulty.faults).toBeGreaterThanOrEqual(2);
  expect(played.stderr).toMatch(message);
  expect(played.stderr).toMatch(/^hello/);
});

test("a bot that is late once goes on, and is told its seat and the seed", () => {
  const code = `export default ({ seat, seed }) => ({ tick }) => {
    for (const end = Date.now() + 150; tick === 5 && Date.now() < end; );
    return tick > 5 && seat === 1 && seed === 9 ? 16 : 0;
  };`;
  const played = gridcade(
    "sim",
    "bomber-friends",
    "--seed",
    "9",
    "--bots",
    `${WAITS},${botWith("late", code)}`,
    "--json",
  );
  const [{ winner, faults, ticks }] = linesOf(played);
  expect([winner, faults > 0, ticks < 80 * 60]).toEqual([0, true, true]);
});

test.each([
  [
    `--bots easy,${botWith("broken", "export default (")}`,
    /broken\.mjs will not load: SyntaxError/,
  ],
  [`--bots easy,${botWith("unnamed", "export const bot = 1;")}`, /default export is no function/],
  ["--bots easy,nowhere.mjs", /path of a module, not "nowhere.mjs"/],
  ["--bots easy", /from 2 to 8 bots/],
  ["--bots easy,easy --rounds 0", /--rounds must be a whole number from 1 to/],
  ["--bots easy,easy --mode tag", /the mode is/],
  ["--rounds 3", /--bots is missing/],
])("tournament refuses bad usage %# in one line", (flags, message) => {
  const { status, stdout, stderr } = gridcade("tournament", ...flags.split(" "));
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(message);
});

test("modules join a room, and are made afresh for each round", async () => {
  const server = await serverFor("serve");
  const loser = joinAsBot(
    `${server.url}#/online/bomber-friends?players=2&rounds=2`,
    "--bot",
    botWith("once", "export default () => { let asked = 0; return () => (asked++ ? 0 : 16); };"),
  );
  const winner = joinAsBot(`${server.url}#/room/${codeOf(await loser.link)}`, "--bot", WAITS);
  const [lost, won] = await Promise.all([loser.result, winner.result]);
  expect([lost.outcome, won.outcome, won.hash]).toEqual(["lost", "won", lost.hash]);
  expect(lost.ticks).toBeLessThan(30 * 60);
  await expect(
    joinAsBot(`${server.url}#/online/space-rescue`, "--bot", WAITS).link,
  ).rejects.toThrow("not a module");
});
