import type { ComponentChildren } from "preact";
import { SILENCE } from "../../audio/mixer.ts";
import type { Game } from "../catalogue.ts";
import { demoReel } from "../play/reel.ts";
import { Stage } from "../play/stage.ts";
import { useStage } from "../play/use-stage.ts";
import { drawSeed } from "../seed.ts";

/** A game playing itself, silently and for ever. With motion reduced, it is a still picture. */
export function Attract({ game: { logic, front } }: { readonly game: Game }): ComponentChildren {
  const canvas = useStage((element, hooks, signal) => {
    const view = front.createView({ speaker: SILENCE, live: null, isAttract: true });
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
