import type { GameUi, Launch } from "../../../contract/game-ui.ts";
import { InputError } from "../../../sim/formats/input-error.ts";
import { STAGES } from "../rules/adventure/stages.ts";
import { PLACES } from "../rules/arena-map.ts";
import type { Command } from "../rules/buttons.ts";
import type { Opening } from "../rules/daily.ts";
import type { Tasks } from "../rules/index.ts";
import { arenaOfLevel, playableCode, seatsOf, stageOfLevel } from "../rules/requests.ts";
import type { GameEvent, Match } from "../rules/state.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import { DRAFTS, optionsToTry } from "./saving/drafts.ts";
import { firstLineUp, launchChallenge, launchOf, LINE_UP } from "./saving/line-up.ts";
import { ADVENTURE_PROGRESS, isReached, PROGRESS, SAVING, trackProgress } from "./saving/saving.ts";
import { AdventureSetup } from "./screens/adventure-setup.tsx";
import { ArenaEditor } from "./screens/editor/editor.tsx";
import { HowToPlay } from "./screens/how-to-play.tsx";
import { LadderSetup } from "./screens/ladder-setup.tsx";
import { LOBBY } from "./screens/lobby.tsx";
import { paintMascots } from "./screens/pictures.tsx";
import { VersusSetup } from "./screens/versus-setup.tsx";
import "./screens/screens.css";
import { LATEST_TUNING } from "../rules/tuning.ts";
import { BomberFriendsInput } from "./input/input.ts";
import { BomberFriendsRenderer } from "./renderer.ts";
import { createSoundtrack } from "./sound/soundtrack.ts";
import { summarise } from "./words.ts";

export const ui: GameUi<Match, Command, GameEvent, Opening, Tasks> = {
  createView({ play, isAttract }) {
    const renderer = new BomberFriendsRenderer(play, isAttract);
    const isTurned = (): boolean => renderer.isTurned;
    const input = play && new BomberFriendsInput(play, isTurned);
    const soundtrack = createSoundtrack(isAttract, play?.room ?? null, isTurned);
    return { renderer, input, soundtrack };
  },
  launch,
  launchChallenge,
  online: LOBBY,
  isReached,
  saving: SAVING,
  trackProgress,
  setup(mode, props) {
    if (mode === "versus") return <VersusSetup {...props} />;
    if (mode === "adventure") return <AdventureSetup {...props} />;
    if (mode === "custom") return <ArenaEditor {...props} />;
    return mode === "ladder" ? <LadderSetup {...props} /> : null;
  },
  howToPlay: () => <HowToPlay />,
  summarise,
  async progress(store) {
    const { stagesCleared } = await store.read(ADVENTURE_PROGRESS);
    if (stagesCleared > 0) return `Adventure: ${stagesCleared} of ${STAGES.length}`;
    const { rungsCleared } = await store.read(PROGRESS);
    return rungsCleared > 0 ? `Ladder: ${rungsCleared} of ${LATEST_TUNING.rungs.length}` : null;
  },
  countCreations: async (store) => ({ arena: await DRAFTS.count(store) }),
  achievements: ACHIEVEMENTS,
  paintMascots,
  formats: () => [PROGRESS, ADVENTURE_PROGRESS, LINE_UP, DRAFTS.format],
};

function launch(mode: string, level: number | undefined, board?: string): Launch<Opening> {
  if (mode === "daily") return { options: { kind: "daily" } };
  if (mode === "custom") return { options: optionsToTry(playableCode(board ?? "")) };
  if (mode === "adventure")
    return {
      options: { kind: "adventure", firstStage: stageOfLevel(level), seats: seatsOf(["human"]) },
    };
  const arena = arenaOfLevel(level);
  if (mode === "versus") return launchOf({ ...firstLineUp(), arena });
  if (mode === "ladder") {
    const firstRung = LATEST_TUNING.rungs.findIndex((rung) => rung.arena === arena);
    if (firstRung < 0)
      throw new InputError(`the ladder has arenas 1 to ${PLACES.length}, not ${level}`);
    return { options: { kind: "ladder", firstRung } };
  }
  return {
    options: { kind: "match", seats: ["human", "normal", "easy", "easy"], teams: null, arena },
  };
}
