import { isPlain } from "../../../kernels/circuit-graph.ts";
import type { Kernels } from "../../../kernels/kernels.ts";
import { parseChoice } from "../../../sim/formats/text.ts";
import { commandsOfSeat, inSeat } from "../../../sim/game/commands.ts";
import { type DemoRequest, type Logic, ruleVersions } from "../../../sim/game/logic.ts";
import { type Rules, TICKS_PER_SECOND, type Verdict } from "../../../sim/game/rules.ts";
import { hashData } from "../../../sim/state/hash.ts";
import { areaOf, type Board } from "./board.ts";
import { Bot } from "./bot.ts";
import { makeText } from "./making/command.ts";
import { createOnlineRules } from "./online.ts";
import { isRace, newRace, raceVerdictOf, type SeatEvent, type State, stepRace } from "./race.ts";
import { copyOf, load, type Save, saveSchema, storedFormOf } from "./save.ts";
import {
  type Command,
  commandSchema,
  mapLevel,
  newRun,
  type Options,
  optionsSchema,
  rescueFrom,
  type Run,
} from "./state.ts";
import { step } from "./step.ts";
import { createTasks, type Tasks, withRecentBoards } from "./tasks.ts";
import { RACE, TUNINGS } from "./tuning.ts";

/** An attract screen begins where the boards are large enough for winding wires. */
const ATTRACT_LEVEL = 4;

/** Of an event on the largest board in a race. */
const RACE_WORK = 81 / 32;

/** The kernel is given the graph of a board that is not plain each time that it is asked about it. */
const workOn = (board: Board): number =>
  isPlain(board) ? areaOf(board) / 32 : areaOf(board) / 2 + (board.walls?.length ?? 0);

const verdictOf = ({ phase, score, level, options }: Run): Verdict => ({
  outcome: phase === "won" || phase === "lost" ? phase : "running",
  score,
  details: { level: options.mode === "map" ? options.level : level },
});

function demoOptionsOf({ level, mode = "rescue", isAttract }: DemoRequest): Options {
  if (isAttract) return rescueFrom(ATTRACT_LEVEL, true);
  const chosen = parseChoice("the mode", mode, ["rescue", "mixed", "map"]);
  return chosen === "map" ? mapLevel(level) : rescueFrom(level, chosen === "mixed");
}

export function createLogic({
  circuit,
}: Kernels): Logic<State, Command, SeatEvent, Options, Tasks> {
  const tasks = withRecentBoards(createTasks(circuit));
  return {
    ...ruleVersions(
      TUNINGS,
      (tuning, version): Rules<State, Command, SeatEvent, Options, Save> => ({
        game: "space-rescue",
        version,
        seats: RACE.seats,
        optionsSchema,
        commandSchema,
        saveSchema,
        replayTicks: 60 * 60 * TICKS_PER_SECOND,
        start: (options, seed) =>
          options.mode === "race" ? newRace(tuning, options, seed) : newRun(tuning, options, seed),
        step: (state, commands, emit) =>
          isRace(state)
            ? stepRace(state, commands, { circuit, tasks, emit })
            : step(state, commandsOfSeat(0, commands), circuit, emit),
        save: (state) => copyOf(storedFormOf(state)),
        load: (save) => load(tuning, save),
        hash: (state) => hashData(storedFormOf(state)),
        workOf: (_, state) => (isRace(state) ? RACE_WORK : state.board ? workOn(state.board) : 0),
        verdict: (state) => (isRace(state) ? raceVerdictOf(state) : verdictOf(state)),
      }),
    ),
    online: createOnlineRules(circuit, tasks),
    tasks,
    make: (request) => makeText(tasks, request),
    demo: (request) => ({
      options: demoOptionsOf(request),
      player: inSeat(0, new Bot(tasks)),
    }),
  };
}
