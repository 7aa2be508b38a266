import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { refuseFocus } from "../../../../ui/page/focus.ts";
import type { Factory } from "../../rules/state.ts";
import { TRACKS } from "../../rules/tuning.ts";
import { canAfford } from "../../rules/upgrades.ts";
import type { ShapezMiniInput } from "../input/input.ts";
import { MIDDLE } from "../scene/camera.ts";
import { ActionButton } from "./action-button.tsx";
import { Caption } from "./caption.tsx";
import { lessonFor } from "./lessons.ts";
import { nearMissOf } from "./near-miss.ts";
import { Notes } from "./notes.tsx";
import { Order } from "./order.tsx";
import { Actions } from "./panels/actions.tsx";
import { ConstantPicker } from "./panels/constant.tsx";
import { Blueprints } from "./panels/blueprints.tsx";
import { Diploma } from "./panels/diploma.tsx";
import { Graphs } from "./panels/graphs.tsx";
import { ShapeViewer } from "./panels/shape-viewer.tsx";
import { Upgrades } from "./panels/upgrades.tsx";
import type { HudProps } from "./props.ts";
import { PinnedRecipe } from "./recipe-steps.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useCovered } from "./use-covered.ts";

/** The HUD's counts are updated this often, and at once when the player does something. */
const REFRESH_TICKS = 12;
/** With a little room round it. */
const HUB_RADIUS_CELLS = 2.2;
const PANELS = {
  shapes: ShapeViewer,
  upgrades: Upgrades,
  graphs: Graphs,
  blueprints: Blueprints,
  actions: Actions,
  constant: ConstantPicker,
};

/** Chooses the lesson and renders the HUD, if a refresh is due. */
export function updateHud(factory: Factory, input: ShapezMiniInput): void {
  const { hud, tools, play } = input;
  if (hud.ticksToRefresh > 0) return;
  hud.ticksToRefresh = REFRESH_TICKS;
  const lesson = lessonFor(factory, tools.tool);
  hud.lesson = lesson?.action === "wires" && tools.isOnWires ? null : lesson;
  hud.nearMiss = nearMissOf(factory, hud.rates);
  play.showOverlay(!factory.result && <Hud game={{ factory, input, hud }} />);
}

function Hud({ game }: HudProps): ComponentChildren {
  const { factory, input, hud } = game;
  const { tools, camera } = input;
  const root = useCovered(camera);
  // After `useCovered`, which has then measured the lesson's own words too.
  useLayoutEffect(() => {
    if (!hud.lesson?.inView) return;
    camera.reveal(hud.lesson.inView);
    camera.uncover(MIDDLE, HUB_RADIUS_CELLS);
  }, [hud.lesson?.words]);
  const isGuiding = !factory.contract && Boolean(hud.lesson?.from ?? hud.lesson?.action);
  const Panel = hud.panel && PANELS[hud.panel];
  const hasUpgrade =
    !factory.options.isSandbox && TRACKS.some((track) => canAfford(factory, track));
  return (
    <>
      <div ref={root} class="shapez-hud" onMouseDown={refuseFocus}>
        <div class="cards">
          <Order game={game} />
          {hud.recipe.isPinned && <PinnedRecipe game={game} />}
        </div>
        <Notes game={game} />
        <nav class={isGuiding ? "tray views guiding" : "tray views"} aria-label="Views">
          {!factory.contract && <ActionButton game={game} action="upgrades" hasNews={hasUpgrade} />}
          <ActionButton game={game} action="graphs" />
          <ActionButton game={game} action="blueprints" />
          {!factory.contract && <ActionButton game={game} action="map" isOn={camera.isOnMap} />}
          {!factory.contract && <ActionButton game={game} action="hub" />}
        </nav>
        <Caption game={game} />
        <div class="tray edits">
          <ActionButton game={game} action="erase" isOn={tools.tool.type === "erase"} />
          <ActionButton game={game} action="select" isOn={tools.tool.type === "select"} />
          <ActionButton game={game} action="pipette" isOn={tools.tool.type === "pipette"} />
          <ActionButton game={game} action="paste" isDisabled={tools.clipboard.length === 0} />
        </div>
        <Toolbar game={game} />
        <div class="tray time">
          <ActionButton game={game} action="undo" isDisabled={factory.history.past.length === 0} />
          <ActionButton
            game={game}
            action="redo"
            isDisabled={factory.history.future.length === 0}
          />
          <ActionButton game={game} action="halt" isOn={factory.speed === 0} />
          <ActionButton game={game} action="hurry" isOn={factory.speed > 1} />
        </div>
      </div>
      {Panel && <Panel game={game} />}
      {hud.isDiplomaShown && <Diploma game={game} />}
    </>
  );
}
