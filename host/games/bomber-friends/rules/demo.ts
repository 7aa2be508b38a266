import { InputError } from "../../../sim/input-error.ts";
import type { DemoRequest } from "../../../sim/logic.ts";
import { ARENA_IDS, type ArenaId } from "./arenas.ts";
import { BOT_LEVELS, type BotLevel, type MatchOptions, SEATS } from "./options.ts";

/** One round between bots. */
export function demoOptions({ level, difficulty = "normal", bots }: DemoRequest): MatchOptions {
  const everyone = botLevelNamed(difficulty);
  const levels = bots?.map(botLevelNamed) ?? Array.from({ length: SEATS }, () => everyone);
  if (levels.length < 2 || levels.length > SEATS) {
    throw new InputError(`a round takes from 2 to ${SEATS} bots, not ${levels.length}`);
  }
  const seats = Array.from({ length: SEATS }, (_, seat) => levels.at(seat) ?? "empty");
  return { kind: "round", seats, teams: null, arena: arenaOfLevel(level) };
}

/** On the command line and in page addresses, a level is an arena's number. */
export function arenaOfLevel(level = 1): ArenaId {
  if (level >= 1 && level <= ARENA_IDS.length) return ARENA_IDS[level - 1];
  throw new InputError(`the level is an arena from 1 to ${ARENA_IDS.length}, not ${level}`);
}

function botLevelNamed(name: string): BotLevel {
  const level = BOT_LEVELS.find((candidate) => candidate === name);
  if (level) return level;
  throw new InputError(`a bot is easy, normal or hard, not ${JSON.stringify(name)}`);
}
