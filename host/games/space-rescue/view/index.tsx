import type { GameUi, Launch } from "../../../contract/game-ui.ts";
import { SIDES } from "../../../kernels/circuit.ts";
import { InputError } from "../../../sim/formats/input-error.ts";
import { counted } from "../../../ui/format.ts";
import type { Board } from "../rules/board.ts";
import { readCode } from "../rules/formats/links.ts";
import type { SeatEvent, State } from "../rules/race.ts";
import { type Command, mapLevel, type Options, rescueFrom } from "../rules/state.ts";
import { sectorOf } from "../rules/star-map/sectors.ts";
import type { Tasks } from "../rules/tasks.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import { paintMascots } from "./art/astronaut.ts";
import { SpaceRescueInput } from "./input/input.ts";
import { SpaceRescueRenderer } from "./renderer.ts";
import { DRAFTS, PREFERENCES, SAVING } from "./saving.ts";
import { showOneRun } from "./scene/shown-run.ts";
import { Workshop } from "./screens/editor/workshop.tsx";
import { FreeSetup } from "./screens/free-setup.tsx";
import { HowToPlay } from "./screens/how-to-play.tsx";
import { LOBBY } from "./screens/lobby.tsx";
import { countStars, isOpen, MAP_PROGRESS, trackProgress } from "./screens/star-map/progress.ts";
import { StarMap } from "./screens/star-map/star-map.tsx";
import { soundtrack } from "./sound/soundtrack.ts";
import { summarise } from "./words.ts";
import "./hud/overlay.css";
import "./screens/editor/workshop.css";
import "./screens/star-map/star-map.css";

/** A race is played only in a room, so only a run is ever saved or summarised. */
export const ui: GameUi<State, Command, SeatEvent, Options, Tasks, Board> = {
  createView({ play, isAttract }) {
    const input = play?.players.length ? new SpaceRescueInput(play) : null;
    const renderer = new SpaceRescueRenderer(!isAttract, input);
    return showOneRun({ renderer, input, soundtrack }, play?.room ?? null);
  },
  launch,
  launchChallenge: (options) => (["custom", "race"].includes(options.mode) ? null : { options }),
  online: LOBBY,
  async isReached(options, store) {
    if (options.mode === "map")
      return isOpen(await store.read(MAP_PROGRESS), sectorOf(options.level));
    return options.mode !== "rescue" || options.firstLevel === 1;
  },
  trackProgress,
  async progress(store) {
    const stars = countStars((await store.read(MAP_PROGRESS)).best);
    return stars === 0 ? null : counted(stars, "star");
  },
  saving: SAVING,
  countCreations: async (store) => ({ draft: await DRAFTS.count(store) }),
  setup(mode, props) {
    if (mode === "free") return <FreeSetup {...props} />;
    if (mode === "map") return <StarMap {...props} />;
    return mode === "custom" ? <Workshop {...props} /> : null;
  },
  howToPlay: () => <HowToPlay />,
  summarise,
  achievements: ACHIEVEMENTS,
  paintMascots,
  formats: () => [PREFERENCES, DRAFTS.format, MAP_PROGRESS],
};

/** An address with a seed deals the plain boards that it has always dealt. */
function launch(
  mode: string,
  level: number | undefined,
  board?: string,
  seed?: number,
): Launch<Options, Board> {
  const mixesKinds = seed === undefined;
  if (mode === "attack") return { options: { mode } };
  if (mode === "daily") return { options: { mode, ...(mixesKinds && { mixesKinds }) } };
  if (mode === "map") return { options: mapLevel(level) };
  if (mode === "custom" || board !== undefined)
    return { mode: "custom", options: { mode: "custom" }, viewData: readCode(board ?? "") };
  if (mode !== "free") return { options: rescueFrom(level, mixesKinds) };
  const side = level ?? PREFERENCES.initial.side;
  if (side < SIDES.least || side > SIDES.most) {
    throw new InputError(
      `in free play the level is the board's side, from ${SIDES.least} to ${SIDES.most}, not ${side}`,
    );
  }
  return { options: { mode, side, difficulty: PREFERENCES.initial.difficulty } };
}
