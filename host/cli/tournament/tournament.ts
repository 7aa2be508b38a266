import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { InputError } from "../../sim/formats/input-error.ts";
import { parseWholeNumber } from "../../sim/formats/text.ts";
import type { Logic } from "../../sim/game/logic.ts";
import { MAX_SEED } from "../../sim/state/random.ts";
import { readArguments } from "../arguments.ts";
import { causeOf, writeText } from "../files.ts";
import { logicOf } from "../games.ts";
import { reportFaults, splitList } from "../guests/line-up.ts";
import { EXIT, print, ProgressLine } from "../output.ts";
import { GAME, type Plan, type Reply, requestFor, type RoundResult } from "./rounds.ts";
import { standingsOf, tableOf } from "./standings.ts";

const DEFAULT_ROUNDS = 100;
const MAX_ROUNDS = 1_000_000;
const MAX_JOBS = 256;

export async function tournament(args: string[]): Promise<number> {
  const text = { type: "string" } as const;
  const { values } = readArguments(args, [], {
    bots: text,
    rounds: text,
    level: text,
    mode: text,
    seed: text,
    jobs: text,
    record: text,
    json: { type: "boolean" },
    progress: { type: "boolean" },
  });
  if (values.bots === undefined) throw new InputError("--bots is missing; see gridcade --help");
  if (values.mode === "adventure")
    throw new InputError("a tournament's mode is last, crown or paint");
  const rounds = parseWholeNumber("--rounds", values.rounds, MAX_ROUNDS, 1) ?? DEFAULT_ROUNDS;
  const jobs = parseWholeNumber("--jobs", values.jobs, MAX_JOBS, 1) ?? availableParallelism();
  const folder = values.record;
  const plan: Plan = {
    names: splitList(values.bots),
    firstSeed: parseWholeNumber("--seed", values.seed, MAX_SEED) ?? 1,
    level: parseWholeNumber("--level", values.level),
    mode: values.mode,
    isRecorded: folder !== undefined,
  };
  // A bad request is refused here, before any thread is made.
  const logic = (await logicOf(GAME)) as Logic;
  logic.demo(requestFor(logic, plan, 0));

  const results: RoundResult[] = [];
  const progress = new ProgressLine(values.progress);
  await playRounds(plan, rounds, Math.min(jobs, rounds), async (round, { replay, ...result }) => {
    results.push({ ...result, replay: null });
    const name = `round-${String(round + 1).padStart(String(rounds).length, "0")}.json`;
    if (folder !== undefined && replay !== null) await record(folder, name, replay);
    progress.update(() => `Played ${results.length} of ${rounds} rounds`);
  }).finally(() => progress.clear());

  const standings = standingsOf(plan.names, results);
  for (const [index, { bot: path, faults }] of standings.entries()) {
    const first = results.find((result) => result.faults[index].faults > 0);
    reportFaults({ path, faults, firstFault: first?.faults[index].firstFault ?? null });
  }
  await print(
    values.json ? standings.map((it) => JSON.stringify(it)).join("\n") : tableOf(standings),
  );
  return EXIT.done;
}

async function record(folder: string, name: string, replay: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`the folder ${folder} cannot be made: ${causeOf(error)}`);
  }
  await writeText(join(folder, name), replay);
}

/** Each thread takes the next round as it finishes one. */
async function playRounds(
  plan: Plan,
  rounds: number,
  jobs: number,
  onResult: (round: number, result: RoundResult) => Promise<void>,
): Promise<void> {
  const script = new URL("./round-worker.js", import.meta.url);
  const workers = Array.from({ length: jobs }, () => new Worker(script, { workerData: plan }));
  let next = 0;
  const work = async (worker: Worker): Promise<void> => {
    while (next < rounds) {
      const round = next++;
      worker.postMessage(round);
      const [reply] = (await once(worker, "message")) as [Reply];
      if ("refusal" in reply) throw new InputError(reply.refusal);
      await onResult(round, reply);
    }
  };
  try {
    await Promise.all(workers.map(work));
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
