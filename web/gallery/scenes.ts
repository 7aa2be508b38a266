// Scenes that a short rehearsal never comes to, each drawn whole.

import type { Frame } from "../../host/contract/view.ts";
import { newMatch } from "../../host/games/bomber-friends/rules/match.ts";
import { VictoryScene } from "../../host/games/bomber-friends/view/victory.ts";
import { Ending } from "../../host/games/socket-bot/view/scene/ending.ts";
import { Landing } from "../../host/games/space-rescue/view/scene/landing.ts";
import { optionsFrom } from "../../host/games/the-factory/rules/options.ts";
import { newRun } from "../../host/games/the-factory/rules/run.ts";
import { drawDawn } from "../../host/games/the-factory/view/scene/dawn.ts";
import { Easel } from "../../host/games/the-factory/view/scene/easel.ts";
import { drawLift } from "../../host/games/the-factory/view/scene/lift.ts";
import { Scarf } from "../../host/games/the-factory/view/scene/scarf.ts";
import { SpriteSheet } from "../../host/gfx/sprite.ts";
import { TICKS_PER_SECOND } from "../../host/sim/rules.ts";

const [width, height] = [640, 360];
/** By this time all have played out. */
const SECONDS = 10;

type Scene = (frame: Frame) => void;

const inTheFactory =
  (draw: typeof drawDawn): Scene =>
  ({ context }) => {
    const size = { x: 2 * width, y: 2 * height };
    draw(new Easel(context, 0.5), size, newRun(optionsFrom(), 1), new Scarf(), SECONDS);
  };

const SCENES: Partial<Record<string, Record<string, Scene>>> = {
  "socket-bot": {
    roof: ({ context }) =>
      new Ending(width, height, false).draw(context, SECONDS * TICKS_PER_SECOND, SECONDS),
  },
  "the-factory": { lift: inTheFactory(drawLift), dawn: inTheFactory(drawDawn) },
  "space-rescue": {
    landing: ({ context }) => new Landing(width, height, false).draw(context, SECONDS),
  },
  "bomber-friends": {
    podium(frame) {
      const match = newMatch({ kind: "ladder", firstRung: 0 }, 1);
      match.round.winner = 0;
      new VictoryScene(match, frame, false).draw(frame, SECONDS);
    },
  },
};

export function scenesOf(game: string): [SpriteSheet, string][] {
  const still = { width, height, pixelRatio: 1, between: 1, seconds: 0, reducedMotion: false };
  const bounds = { left: 0, top: 0, right: width, bottom: height };
  return Object.entries(SCENES[game] ?? {}).map(([name, draw]) => [
    new SpriteSheet(1, bounds, 1, ({ context }) => draw({ ...still, context })),
    name,
  ]);
}
