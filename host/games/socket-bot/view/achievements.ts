import type { Achievement } from "../../../contract/achievement.ts";
import { chapterOf, CHAPTERS } from "../rules/campaign.ts";
import type { GameEvent } from "../rules/events.ts";
import { EAST, NORTH, SOUTH, WEST } from "../rules/level/tiles.ts";
import type { Game } from "../rules/state.ts";

const STRAIGHTS = [NORTH | SOUTH, EAST | WEST];

const hasLeft = (event: GameEvent, { options }: Game): boolean =>
  event.type === "phaseBegan" && event.phase === (options.mode === "climb" ? "cleared" : "won");
const isAtPar = ({ moves, mains }: Game): boolean => moves <= (mains.station.level.par ?? -1);

export const ACHIEVEMENTS: readonly Achievement<Game, GameEvent>[] = [
  {
    id: "roof",
    title: "Lights On",
    task: "Reach the roof.",
    watch: () => (event) => event.type === "phaseBegan" && event.phase === "ending",
  },
  {
    id: "streak",
    title: "On a Roll",
    task: "Finish four different rooms running at par.",
    watch() {
      const rooms = new Set<number>();
      return (event, game) => {
        if (!hasLeft(event, game)) return false;
        if (isAtPar(game)) rooms.add(game.level);
        else rooms.clear();
        return rooms.size >= 4;
      };
    },
  },
  {
    id: "sure",
    title: "Measure Twice",
    task: "Finish a room of the Relay Tower at par, with no undo or restart.",
    watch() {
      let isSure = true;
      return (event, game) => {
        if (event.type === "undone" || event.type === "restarted") isSure = false;
        if (event.type === "phaseBegan" && event.phase === "play") isSure = true;
        return (
          hasLeft(event, game) &&
          isSure &&
          isAtPar(game) &&
          chapterOf(game.level) === CHAPTERS.length - 1
        );
      };
    },
  },
  {
    id: "souvenir",
    title: "Souvenir",
    task: "Leave a room of the climb with a straight panel in hand.",
    watch: () => (event, game) =>
      hasLeft(event, game) &&
      game.options.mode !== "custom" &&
      STRAIGHTS.includes(game.situation.setting.carried),
  },
  {
    id: "architect",
    title: "Architect",
    task: "Finish a room from the editor at a par of five or more.",
    watch: () => (event, game) =>
      hasLeft(event, game) && game.options.mode === "custom" && isAtPar(game) && game.moves >= 5,
  },
];
