import type { Frame, Renderer } from "../../../contract/view.ts";
import { LEGIBLE_PIXELS } from "../../../gfx/brush.ts";
import { toWorld } from "../../../gfx/camera.ts";
import { SizeCache } from "../../../gfx/layer.ts";
import { faded, INK } from "../../../gfx/palette.ts";
import type { Point } from "../../../point.ts";
import { cornerButtonsSize } from "../../../ui/page/corner-buttons.ts";
import type { GameEvent } from "../rules/events.ts";
import { TOP_FLOOR } from "../rules/options.ts";
import type { Run } from "../rules/state.ts";
import { isBossFloor } from "../rules/tuning.ts";
import { crosshair } from "./art/signs.ts";
import { SpriteCanvas } from "./art/sprite-canvas.ts";
import { showEvent } from "./effects/reactions.ts";
import { Scarf } from "./effects/scarf.ts";
import { PANEL_PITCH } from "./hud/banners.ts";
import { drawPanel } from "./hud/gauges.ts";
import { Hud, type HudFrame } from "./hud/hud.ts";
import { Lessons } from "./hud/lessons.ts";
import type { FactoryInput } from "./input/input.ts";
import { backdropOf } from "./scene/backdrop.ts";
import { scaleFor } from "./scene/camera.ts";
import { drawDawn } from "./scene/dawn.ts";
import { PORTRAIT_NECK } from "./scene/draw-hero.ts";
import { drawLift } from "./scene/lift.ts";
import { Scene } from "./scene/scene.ts";

const HUD_AREA = 1280 * 720;
/** In the HUD's units. */
const SMALLEST_LABEL = 18;
/** Long enough for the ground in view to be painted. */
const FADE_SECONDS = 0.55;

/** The sprite canvases for one size of window: the HUD's, and the world's. */
interface Canvases extends Pick<HudFrame, "canvas" | "labels" | "size"> {
  readonly world: SpriteCanvas;
}

export class FactoryRenderer implements Renderer<Run, GameEvent> {
  private scene: Scene;
  private lessons = new Lessons();
  private hud = new Hud();
  /** The hero's scarf in the lift and on the roof. */
  private readonly scarf = new Scarf();
  private readonly canvases = new SizeCache<Canvases>();
  /** The time since the backdrop last changed. */
  private seconds = 0;

  /** `input` is null where nobody is playing. */
  constructor(
    private readonly input: Pick<FactoryInput, "cursor" | "peopleIn"> | null,
    private readonly isAttract: boolean,
    private readonly isOnline: boolean,
    private readonly isPaused: () => boolean,
  ) {
    this.scene = new Scene(!input);
  }

  beforeTick(run: Run): void {
    if (backdropOf(run) === "floor") this.scene.beforeTick(run);
  }

  onEvent(event: GameEvent, run: Run): void {
    if (event.type === "floorBegan") this.beginFloor(run);
    const isLeaving = backdropOf(run) === "lift" || run.phase === "escape";
    if (event.type === "phaseBegan" && isLeaving) this.seconds = 0;
    showEvent(this.scene, event, run);
    this.hud.onEvent(event);
    const person = this.input?.peopleIn(run).at(0);
    if (person) this.lessons.onEvent(event, run, person.hero);
  }

  onCorrected(before: Run, after: Run): void {
    this.scene.animations.onCorrected(before, after);
  }

  reset(): void {
    this.beginFloor();
    this.hud = new Hud();
    this.lessons = new Lessons();
  }

  draw(run: Run, frame: Frame, confirmed: Run): void {
    const canvases = this.canvases.get(frame, () =>
      this.createCanvases(frame, this.canvases.latest),
    );
    const { world, canvas: hud, labels, size } = canvases;
    for (const each of [world, hud, labels]) each.beginFrame();
    const backdrop = this.isAttract ? "floor" : backdropOf(run);
    this.seconds += frame.seconds;
    world.hasFlashes = hud.hasFlashes = !frame.reducedMotion;

    if (backdrop === "floor") {
      this.scene.draw(run, frame, world);
      const own = this.input?.peopleIn(run).map(({ hero }) => hero) ?? run.heroes;
      const buttonsWidth = (cornerButtonsSize(this.isOnline).width * frame.pixelRatio) / hud.scale;
      const hudFrame = { ...canvases, buttonsWidth, seconds: frame.seconds, own };
      if (!this.isAttract) this.hud.draw(hudFrame, run, confirmed, this.scene);
    } else if (backdrop === "lift") {
      const seconds = frame.reducedMotion ? 0 : this.seconds;
      this.scarf.advance(frame.seconds, PORTRAIT_NECK, -160);
      drawLift(hud, size, run, this.scarf, seconds);
      for (const hero of run.heroes)
        drawPanel(hud, { x: 0, y: hero.seat * PANEL_PITCH }, run, hero, seconds);
    } else {
      this.scarf.advance(frame.seconds, PORTRAIT_NECK, -320);
      drawDawn(hud, size, run, this.scarf, this.seconds, frame.besideResults.height / hud.scale);
    }
    this.drawGuidance(run, hud, size);

    if (this.input && this.seconds < FADE_SECONDS && !this.isPaused()) {
      frame.context.fillStyle = faded(INK, 1 - (this.seconds / FADE_SECONDS) ** 3);
      frame.context.fillRect(0, 0, frame.width, frame.height);
    }
  }

  /** The place on the floor that a pixel shows, in painting units. */
  placeAt(pixel: Point): Point {
    return toWorld(this.scene.camera, pixel);
  }

  private beginFloor(run?: Run): void {
    this.scene = new Scene(!this.input);
    // A boss's sprites are large, and are not needed again.
    if (run && isBossFloor(run.tuning, run.floor.number - 1 || TOP_FLOOR)) this.canvases.clear();
    this.seconds = 0;
  }

  private drawGuidance(run: Run, canvas: SpriteCanvas, size: Point): void {
    const { input } = this;
    if (!input) return;
    const isInPlay = run.phase === "fight" || run.phase === "cleared";
    const cursor = isInPlay && !this.isPaused() ? input.cursor : null;
    const people = input.peopleIn(run);
    if (isInPlay && people.length > 0) this.lessons.draw(canvas, run, size, people);
    if (cursor) canvas.draw(crosshair(), cursor.x / canvas.scale, cursor.y / canvas.scale);
    canvas.context.canvas.style.cursor = cursor ? "none" : "";
  }

  private createCanvases(
    { context, width, height, pixelRatio }: Frame,
    former: Canvases | null,
  ): Canvases {
    const scale = Math.sqrt((width * height) / HUD_AREA);
    const worldScale = scaleFor({ x: width, y: height }, this.isAttract, pixelRatio);
    return {
      size: { x: width / scale, y: height / scale },
      world:
        former?.world.scale === worldScale
          ? former.world
          : new SpriteCanvas(context, worldScale, former?.world),
      canvas: new SpriteCanvas(context, scale, former?.canvas),
      labels: new SpriteCanvas(
        context,
        Math.max(scale, (LEGIBLE_PIXELS * pixelRatio) / SMALLEST_LABEL),
        former?.labels,
      ),
    };
  }
}
