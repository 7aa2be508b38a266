import type { ComponentChildren } from "preact";
import type { Speaker } from "../../audio/mixer.ts";
import { useArcade } from "../arcade.ts";
import type { Game } from "../catalogue.ts";
import { demoReel } from "../play/reel.ts";
import { Stage } from "../play/stage.ts";
import { useStage } from "../play/use-stage.ts";
import { drawSeed } from "../seed.ts";

interface AttractProps {
  readonly game: Game;
  readonly hasMusic?: boolean;
}

/** A game playing itself for ever, with no effects. With motion reduced, it is a still picture. */
export function Attract({ game: { logic, front }, hasMusic }: AttractProps): ComponentChildren {
  const { mixer } = useArcade();
  const canvas = useStage((element, hooks, signal) => {
    const speaker: Speaker = {
      play: () => undefined,
      setMuffled: () => undefined,
      setSong: (song) => hasMusic && mixer.setSong(song),
    };
    signal.addEventListener("abort", () => hasMusic && mixer.stopSong());
    const view = front.createView({ speaker, live: null, isAttract: true });
    const afterFrame = (): void => {
      stage.speed = hooks.isMotionReduced() ? 0 : 1;
      if (!stage.reel.isOver) return;
      stage.reel = demoReel(logic, drawSeed());
      view.reset();
    };
    const reel = demoReel(logic, drawSeed());
    const stage = new Stage(element, reel, view, { ...hooks, afterFrame }, signal);
  });
  return <canvas ref={canvas} class="stage" aria-hidden="true" />;
}
