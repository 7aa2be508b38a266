import * as v from "valibot";
import type { Circuit } from "../../../kernels/circuit.ts";
import { integer, list } from "../../../sim/formats/schemas.ts";
import { parseChoice } from "../../../sim/formats/text.ts";
import { fromSeat } from "../../../sim/game/commands.ts";
import {
  BOT_LEVELS,
  type BotLevel,
  type Bots,
  checkRounds,
  type OnlineRules,
} from "../../../sim/game/online.ts";
import { Bot } from "./bot.ts";
import { predictRace, type Race, raceVerdictOf, type SeatEvent } from "./race.ts";
import { type Command, type Options, raceKindSchema, type RaceOptions } from "./state.ts";
import type { Tasks } from "./tasks.ts";
import { RACE } from "./tuning.ts";

/** What the owner of a room chooses. */
export interface Settings {
  /** For each seat, if no person takes it. */
  readonly bots: readonly (BotLevel | "empty")[];
  readonly boards: number;
  /** Without it, the boards are plain. */
  readonly kind?: RaceOptions["kind"];
}

/** A bot knows the answer, so its pace is its whole strength. One that stands in must be no help. */
const TICKS_PER_CELL: Record<BotLevel, number> = { easy: 90, normal: 45, hard: 20 };

export function createOnlineRules(
  circuit: Circuit,
  tasks: Tasks,
): OnlineRules<Race, Command, SeatEvent, Options, Settings> {
  return {
    settingsSchema: v.object({
      bots: list(v.picklist([...BOT_LEVELS, "empty"]), RACE.seats),
      boards: integer(1, RACE.boards.length),
      kind: v.optional(raceKindSchema),
    }),
    firstSettings: ({ rounds = RACE.boardsToWin, mode }) => ({
      bots: Array.from({ length: RACE.seats }, () => "empty"),
      boards: checkRounds(rounds, RACE.boards.length),
      ...(mode !== undefined && { kind: parseChoice("the mode", mode, raceKindSchema.options) }),
    }),
    optionsFor({ bots, boards, kind }, isTaken) {
      const seats = bots.map((bot, seat) => (isTaken[seat] ? "human" : bot));
      while (seats.filter((who) => who !== "empty").length < 2)
        seats[seats.indexOf("empty")] = "normal";
      return { mode: "race", seats, boards, ...(kind && { kind }) };
    },
    predict: (race, commands, emit) => predictRace(race, commands, { circuit, tasks, emit }),
    isDecisive: ({ type }) => type === "raceWon",
    createBots: (_seed, level = "easy") => createBots(tasks, level),
    verdictFor: raceVerdictOf,
  };
}

function createBots(tasks: Tasks, standIn: BotLevel): Bots<Race, Command> {
  /** By seat. Each lasts for one board. */
  const bots = new Map<number, Bot>();
  return {
    commands: ({ runs, options }, seats) =>
      runs.flatMap((run, seat) => {
        if (run?.phase !== "play" || !seats.includes(seat)) {
          bots.delete(seat);
          return [];
        }
        const level = BOT_LEVELS.find((each) => each === options.seats[seat]) ?? standIn;
        const bot = bots.get(seat) ?? new Bot(tasks, TICKS_PER_CELL[level]);
        bots.set(seat, bot);
        return fromSeat(seat, bot.commands(run));
      }),
  };
}
