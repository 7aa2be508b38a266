import * as v from "valibot";
import type { Saving } from "../../../contract/saving.ts";
import type { Format, Store } from "../../../contract/storage.ts";
import type { TickListener } from "../../../contract/view.ts";
import { integer } from "../../../sim/formats/schemas.ts";
import { Drafts } from "../../../ui/editor/drafts.ts";
import { chapterOf, mainRoomsOf, TUTORIAL } from "../rules/campaign.ts";
import type { Level } from "../rules/level/level.ts";
import { readLevel, writeLevel } from "../rules/level/text.ts";
import { type Game, type GameEvent, isInStation, levelTextSchema } from "../rules/state.ts";
import { LATEST_TUNING, TUNINGS } from "../rules/tuning.ts";
import { formatMoves, titleOf } from "./words.ts";

/** A room that came from a link can be opened in the editor. */
export interface ViewData {
  readonly isFromLink: boolean;
}

export const SAVING: Saving<Game, GameEvent, ViewData> = {
  describe: (game) => `${titleOf(game)}, ${formatMoves(game.moves)}`,
  matters: ({ type }) => ["phaseBegan", "swapped", "turned", "undone", "restarted"].includes(type),
  // The station keeps its own record of finished rooms, and a pack or an endless game has none.
  hasProgress: ({ options, level, phase, moves }) =>
    (phase === "play" && moves > 0) || (!isInStation(options) && level > 0),
  isDecided: ({ phase }) => phase === "ending",
  viewDataSchema: v.object({ isFromLink: v.boolean() }),
};

export interface Progress {
  /** For each level, the fewest panel moves that it has been finished in, or null. */
  readonly best: readonly (number | null)[];
  /** The levels whose fuses have been brought out. */
  readonly fuses: readonly number[];
}

export const PROGRESS: Format<Progress> = {
  key: "socket-bot/progress",
  title: "Socket Bot progress",
  migrations: [(older) => ({ ...(older as object), fuses: [] })],
  schema: v.object({
    best: v.pipe(v.array(v.nullable(integer(0))), v.maxLength(37)),
    fuses: v.array(integer(0, 36)),
  }),
  initial: { best: [], fuses: [] },
};

export const isFinished = ({ best }: Progress, level: number): boolean =>
  (best.at(level) ?? null) !== null;

/** Two rooms are open beyond the last one finished, so that no single room can hold a player up. */
function isOpenAlong(path: readonly number[], progress: Progress, level: number): boolean {
  const reached = path.findLastIndex((each) => isFinished(progress, each));
  return path.slice(0, reached + 3).includes(level);
}

/** A room that was open in the first release's order stays open. */
export function isOpen(progress: Progress, level: number): boolean {
  const { rooms, sideRooms, fusesNeeded } = chapterOf(LATEST_TUNING, level);
  if (fusesNeeded > 0) return progress.fuses.length >= fusesNeeded;
  const gate = sideRooms.includes(level) ? rooms[rooms.length - 1] : level;
  return (
    isOpenAlong(mainRoomsOf(LATEST_TUNING), progress, gate) ||
    isOpenAlong(mainRoomsOf(TUNINGS[0]), progress, level)
  );
}

/** The first room on the way to the roof that is neither finished nor skipped, or else any that is left. */
export function nextLevel(progress: Progress): number {
  // Someone who played the first release has skipped none of the rooms that came after it.
  const furthest = mainRoomsOf(TUNINGS[0]).findLastIndex((level) => isFinished(progress, level));
  const ahead = mainRoomsOf(LATEST_TUNING).filter((level) => level > furthest);
  const rest = LATEST_TUNING.chapters
    .toReversed()
    .flatMap(({ rooms, sideRooms }) => [...rooms, ...sideRooms]);
  const isLeft = (level: number): boolean =>
    !isFinished(progress, level) && isOpen(progress, level);
  return [...ahead, ...rest].find(isLeft) ?? TUTORIAL;
}

export function recordFinish(
  store: Store,
  level: number,
  moves: number,
  hasFuse = false,
): Promise<Progress> {
  return store.update(PROGRESS, ({ best, fuses }) => ({
    best: Array.from({ length: Math.max(best.length, level + 1) }, (_, each) => {
      const former = best.at(each) ?? null;
      return each === level ? Math.min(former ?? moves, moves) : former;
    }),
    fuses: hasFuse && !fuses.includes(level) ? [...fuses, level] : fuses,
  }));
}

export const trackProgress = (store: Store): TickListener<Game, GameEvent> => ({
  onEvent(event, { options, level, moves, puzzle }) {
    const isFinish = event.type === "phaseBegan" && event.phase !== "ending" && puzzle.isFinished;
    if (isFinish && isInStation(options))
      void recordFinish(store, level, moves, puzzle.parts.hasFuse);
  },
});

export const BLANK_ROOM = String.raw`socket-bot: 1
title: My room

########################################^^##
##                                    ##^^##
##                                    ##^^##
##                                    ##^^##
##                                    ##^^##
##                                    ##^^##
##                                      ^^##
##    @@                                ^^##
############################################
`;

/** The editor's rooms. Each is stored as its text. */
export const DRAFTS = new Drafts<Level, { readonly text: string }>({
  key: "socket-bot/draft",
  title: "Socket Bot rooms",
  schema: v.object({ text: levelTextSchema }),
  blank: { text: BLANK_ROOM },
  read: ({ text }) => readLevel(text),
  write: (level) => ({ text: writeLevel(level) }),
  nameOf: (level) => (writeLevel(level) === BLANK_ROOM ? null : level.title || "Untitled"),
});

/** The draft that was there goes on the shelf. */
export async function openInEditor(store: Store, level: Level): Promise<void> {
  await DRAFTS.load(store);
  await DRAFTS.edit(store, level, { shelves: true });
  location.hash = "#/game/socket-bot?mode=custom";
}
