import type { Summary } from "../../../contract/game-ui.ts";
import { counted } from "../../../ui/format.ts";
import { chapterOf, climbFrom, medalFor, MEDALS, TUTORIAL } from "../rules/campaign.ts";
import type { Level } from "../rules/level/level.ts";
import type { Game } from "../rules/state.ts";
import { CHAPTER_NAMES, type Tuning } from "../rules/tuning.ts";

export const NOTICES = {
  stuck: "There is no way out from here. {undo} takes a step back.",
  thinking: "Thinking…",
  gaveUp: "This room is too large to work out from here.",
  noSolver: "The solver could not be loaded. {hint} tries again.",
  building: "Wiring up a new room…",
  noRoom: "The room maker could not be loaded. Trying again…",
};
export type Notice = keyof typeof NOTICES;

export const PRAISE = { gold: "At par!", silver: "Well wired!", bronze: "Through!" };
const MEDAL_NAMES = { gold: "Gold", silver: "Silver", bronze: "Bronze" };

/** By room of the station: words that replace a sign's own. */
type Rewordings = Partial<Record<number, Level["notes"]>>;

/** The first rooms' text is released, and speaks only of keys. */
export const SIGNS_FOR_KEYS: Rewordings = {
  [TUTORIAL]: { 1: "Roll with {left} and {right}. Or click where you want to go." },
};

export const SIGNS_FOR_TOUCH: Rewordings = {
  [TUTORIAL]: {
    1: "Tap a place, and you roll there.",
    2: "This panel feeds the force field. Tap it to take it out.",
    3: "A rack only stores a panel. Tap it to swap for yours.",
    4: "Hold a finger on a socket to see what your panel would do. Let go to put it in.",
    5: "Tap the floor above, and you take the elevator.",
    6: "Tap a button that has power, and its doors open.",
    7: "A spring! Now you can reach that panel.",
    8: "You duck under low gaps by yourself.",
    9: "The red elevator is the way out. Tap it.",
  },
  1: { 1: "Tap {undo} as often as you like, or {hint} if you are stuck." },
};

export const titleOf = ({ layout }: Game): string => layout.level.title || "Untitled";

/** The climb does not take rooms in the order of their numbers, so a player is told the place in the chapter. */
export function placeOf(tuning: Tuning, level: number): string {
  if (level === TUTORIAL) return "Tutorial";
  const chapter = chapterOf(tuning, level);
  const rooms = chapter.rooms.filter((room) => room !== TUTORIAL);
  const place = rooms.includes(level)
    ? `${rooms.indexOf(level) + 1} of ${rooms.length}`
    : "Side room";
  return `${CHAPTER_NAMES[chapter.id]} · ${place}`;
}

/** The line above a room's title. */
export function captionOf({ tuning, options, level }: Game): string {
  switch (options.mode) {
    case "climb":
    case "single":
      return placeOf(tuning, level);
    case "custom":
      return "From the editor";
    case "pack":
      return `Room ${level + 1} of ${options.texts.length}`;
    case "daily":
      return "Daily room";
    case "endless":
      return `Endless · Room ${level + 1}`;
  }
}

export const formatMoves = (count: number): string => counted(count, "move");

export function summarise({ tuning, options, score, moves, layout }: Game): Summary {
  const ofMany = (headline: string, rooms: number): Summary => ({
    headline,
    facts: [
      ["Rooms", String(rooms)],
      ["Stars", `${score} of ${rooms * MEDALS.length}`],
    ],
    isRanked: false,
  });
  if (options.mode === "pack") return ofMany("Pack finished!", options.texts.length);
  if (options.mode === "climb") {
    const isAttic = chapterOf(tuning, options.level).id === "attic";
    return ofMany(
      isAttic ? "The Attic is done!" : "Power restored!",
      climbFrom(tuning, options.level).length,
    );
  }
  const { par } = layout.level;
  const medal = par === null ? null : medalFor(tuning, moves, par);
  const facts: [string, string][] = [["Moves", String(moves)]];
  if (medal) facts.push(["Par", String(par)], ["Medal", MEDAL_NAMES[medal]]);
  const sequel = {
    title: "Play endless",
    launch: { mode: "endless", options: { mode: "endless" } },
  };
  return {
    headline: PRAISE[medal ?? "bronze"],
    facts,
    isRanked: false,
    ...(options.mode === "daily" && { sequel }),
  };
}
