import type { GameUi, Launch } from "../../../contract/game-ui.ts";
import { checkLevelNumber, lastLevelOf, TUTORIAL } from "../rules/campaign.ts";
import { readCode } from "../rules/level/link.ts";
import { writeLevel } from "../rules/level/text.ts";
import {
  type Command,
  type Game,
  type GameEvent,
  isInStation,
  type Options,
} from "../rules/state.ts";
import type { Tasks } from "../rules/tasks.ts";
import { LATEST_TUNING } from "../rules/tuning.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import { paintMascots } from "./art/icons.ts";
import { SocketBotInput } from "./input/input.ts";
import { SocketBotRenderer } from "./renderer.ts";
import {
  DRAFTS,
  isOpen,
  nextLevel,
  PROGRESS,
  SAVING,
  trackProgress,
  type ViewData,
} from "./saving.ts";
import { Editor } from "./screens/editor/editor.tsx";
import { HowToPlay } from "./screens/how-to-play.tsx";
import { LevelSelect } from "./screens/level-select.tsx";
import { createSoundtrack } from "./sound/soundtrack.ts";
import { placeOf, summarise } from "./words.ts";
import "./screens/screens.css";
import "./screens/editor/editor.css";

export const ui: GameUi<Game, Command, GameEvent, Options, Tasks, ViewData> = {
  createView(context) {
    const input = context.play && new SocketBotInput(context.play, context.speaker);
    const soundtrack = createSoundtrack(() => input?.hints.notice === "stuck");
    return { renderer: new SocketBotRenderer(context, input), input, soundtrack };
  },
  launch,
  isReached: async (options, store) =>
    !isInStation(options) || isOpen(await store.read(PROGRESS), options.level),
  saving: SAVING,
  trackProgress,
  setup: (mode, props) =>
    mode === "custom" ? (
      <Editor {...props} />
    ) : mode === "climb" ? (
      <LevelSelect {...props} />
    ) : null,
  howToPlay: () => <HowToPlay />,
  summarise,
  async firstGame(store) {
    const level = nextLevel(await store.read(PROGRESS));
    const caption = level === TUTORIAL ? "From the beginning" : placeOf(LATEST_TUNING, level);
    return { launch: launch("climb", level), caption };
  },
  countCreations: async (store) => ({ draft: await DRAFTS.count(store) }),
  async progress(store) {
    const rooms = (await store.read(PROGRESS)).best
      .slice(1)
      .filter((moves) => moves !== null).length;
    return rooms > 0 ? `${rooms} of ${lastLevelOf(LATEST_TUNING)} rooms` : null;
  },
  achievements: ACHIEVEMENTS,
  paintMascots,
  formats: () => [PROGRESS, DRAFTS.format],
};

function launch(
  mode: string,
  level: number | undefined,
  board?: string,
): Launch<Options, ViewData> {
  if (mode === "custom" || board !== undefined) {
    const texts = readCode(board ?? "").map(writeLevel);
    const options: Options =
      texts.length > 1 ? { mode: "pack", texts } : { mode: "custom", text: texts[0] };
    return { mode: "custom", options, viewData: { isFromLink: true } };
  }
  if (mode === "daily" || mode === "endless") return { mode, options: { mode } };
  return { options: { mode: "climb", level: checkLevelNumber(LATEST_TUNING, level ?? TUTORIAL) } };
}
