// What the pointer does: pan, zoom, place, lay belts, erase and select.

import type { PointerSample } from "../../../../input/pointer.ts";
import { isTouching } from "../../../../input/touching.ts";
import type { Command } from "../../rules/commands.ts";
import { pieceAt } from "../../rules/construction.ts";
import type { Area, Piece, Point } from "../../rules/pieces.ts";
import type { Factory } from "../../rules/state.ts";
import type { Beacon } from "../scene/beacon.ts";
import type { Camera } from "../scene/camera.ts";
import type { Hand } from "./hand.ts";
import { beltsAlong, cellAt, Stroke } from "./strokes.ts";

const BUTTON = { left: 1, right: 2, middle: 4 };
/** A notch of a wheel is about 100, and is one step. A trackpad sends many small amounts. */
const SCROLL_PER_STEP = 50;
/** In CSS pixels: less movement than this is a click. */
const CLICK_SLOP = { mouse: 4, finger: 10 };
/** About the ratio of one zoom to the next. */
const SPREAD_PER_STEP = 1.28;

export type Gesture =
  | { readonly type: "pan"; travel: number }
  | { readonly type: "belt"; readonly stroke: Stroke; pieces: Piece[] }
  | { readonly type: "erase"; readonly stroke: Stroke; readonly isByRightButton: boolean }
  /** A finger has no hover, and may be the first of two, so it builds only as it lifts. */
  | { readonly type: "place" }
  | { readonly type: "pinch"; spread: number }
  | { readonly type: "select"; readonly corner: Point };

export interface GestureHooks {
  readonly send: (command: Command) => void;
  readonly onStretch: () => void;
  readonly onRefusal: () => void;
  readonly onHubClick: () => void;
}

export class Gestures {
  /** The pointer's pixel, or null while it is off the map. */
  pixel: Point | null = null;
  current: Gesture | null = null;
  private buttons = 0;
  private scroll = 0;

  constructor(
    private readonly camera: Camera,
    private readonly beacon: Beacon,
    private readonly hand: Hand,
    private readonly hooks: GestureHooks,
  ) {}

  get cell(): Point | null {
    return this.pixel && cellAt(this.camera.toMap(this.pixel));
  }

  /** On the map, single cells are too small to aim at, so a click goes there instead. */
  get isTravelling(): boolean {
    const { type } = this.hand.tool;
    return this.camera.isOnMap && type !== "select" && type !== "blueprint";
  }

  read(factory: Factory, samples: readonly PointerSample[], isGrabbing: boolean): void {
    for (const sample of samples) this.follow(factory, sample, isGrabbing);
    // The camera may have moved under a pointer that has not.
    if (this.pixel) this.drag(factory, this.pixel);
  }

  private follow(factory: Factory, sample: PointerSample, isGrabbing: boolean): void {
    const { current, pixel: before } = this;
    const pixel = { x: sample.x, y: sample.y };
    if (sample.kind === "leave") {
      // Where a finger last was stays chosen, to be described and to show what is in hand.
      if (!isTouching()) this.pixel = null;
      this.current = null;
      this.buttons = 0;
      return;
    }
    this.pixel = pixel;
    if (sample.kind === "pinch") return this.pinch(before ?? pixel, pixel, sample.spread ?? 1);
    if (sample.kind === "wheel") return this.zoom(sample.scroll, pixel);
    if (current?.type === "pan" && before) {
      this.camera.pan(before.x - pixel.x, before.y - pixel.y);
      current.travel += Math.hypot(before.x - pixel.x, before.y - pixel.y);
    }
    this.drag(factory, pixel);

    const pressed = sample.buttons & ~this.buttons;
    this.buttons = sample.buttons;
    // A second button calls off what the first began.
    if (current && pressed) this.current = null;
    else if (sample.kind === "down") this.current = this.begin(factory, pixel, pressed, isGrabbing);
    else if (current && sample.buttons === 0) this.finish(factory, current, pixel);
  }

  private pinch(before: Point, middle: Point, spread: number): void {
    const { current, camera } = this;
    if (current?.type !== "pinch") {
      this.current = { type: "pinch", spread };
      return;
    }
    camera.pan(before.x - middle.x, before.y - middle.y);
    const steps = Math.trunc(
      Math.log((spread + 1) / (current.spread + 1)) / Math.log(SPREAD_PER_STEP),
    );
    if (steps === 0) return;
    camera.zoomBy(steps, middle);
    current.spread *= SPREAD_PER_STEP ** steps;
  }

  private zoom(scroll: number, pixel: Point): void {
    this.scroll = scroll * this.scroll < 0 ? scroll : this.scroll + scroll;
    if (Math.abs(this.scroll) < SCROLL_PER_STEP) return;
    this.camera.zoomBy(-Math.sign(this.scroll), pixel);
    this.scroll = 0;
  }

  private begin(
    factory: Factory,
    pixel: Point,
    button: number,
    isGrabbing: boolean,
  ): Gesture | null {
    const { camera, hand } = this;
    const { tool } = hand;
    const point = camera.toMap(pixel);
    const cell = cellAt(point);
    const isByRightButton = button === BUTTON.right;
    const erasing: Gesture = { type: "erase", stroke: new Stroke(point, false), isByRightButton };
    if (button === BUTTON.middle || isGrabbing) return { type: "pan", travel: Infinity };
    if (isByRightButton) {
      if (tool.type !== "blueprint" && !camera.isOnMap) return erasing;
      hand.take({ type: "none" });
    }
    if (button !== BUTTON.left) return null;
    if (this.beacon.covers(camera, pixel)) {
      camera.goHome();
      return null;
    }

    if (this.isTravelling) return { type: "pan", travel: 0 };

    switch (tool.type) {
      case "none":
        return { type: "pan", travel: 0 };
      case "erase":
        return erasing;
      case "select":
        hand.selection = spanning(cell, cell);
        return { type: "select", corner: cell };
      case "pipette":
        hand.pipette(factory, cell);
        return null;
      case "building":
      case "blueprint":
        if (tool.type === "building" && tool.kind === "belt") {
          return {
            type: "belt",
            stroke: new Stroke(point, true),
            pieces: beltsAlong(factory, [cell], hand.facing),
          };
        }
        if (isTouching()) return { type: "place" };
        if (!hand.place(factory, cell)) this.hooks.onRefusal();
        return null;
    }
  }

  private drag(factory: Factory, pixel: Point): void {
    const { current, hand } = this;
    const point = this.camera.toMap(pixel);
    if (current?.type === "select") hand.selection = spanning(current.corner, cellAt(point));
    if (current?.type === "erase") current.stroke.extend(point, 0);
    if (current?.type === "belt" && current.stroke.extend(point)) {
      current.pieces = beltsAlong(factory, current.stroke.cells, hand.facing);
      this.hooks.onStretch();
    }
  }

  private finish(factory: Factory, gesture: Gesture, pixel: Point): void {
    const { camera, hand, hooks } = this;
    this.current = null;
    if (gesture.type === "belt") {
      const last = gesture.pieces.at(-1);
      if (!last) return hooks.onRefusal();
      hooks.send({ do: "build", pieces: gesture.pieces });
      hand.facing = last.facing;
    }
    if (gesture.type === "place" && !hand.place(factory, cellAt(camera.toMap(pixel))))
      hooks.onRefusal();
    if (gesture.type === "erase") {
      const cells = gesture.stroke.cells.filter((cell) => pieceAt(factory, cell));
      // A right click on bare paper puts the tool down.
      if (cells.length > 0) hooks.send({ do: "erase", cells });
      else if (gesture.isByRightButton) hand.take({ type: "none" });
    }
    if (
      gesture.type === "pan" &&
      gesture.travel < CLICK_SLOP[isTouching() ? "finger" : "mouse"] * camera.pixelRatio
    ) {
      const point = camera.toMap(pixel);
      if (camera.isOnMap) camera.visit(point);
      else if (pieceAt(factory, cellAt(point))?.kind === "hub") hooks.onHubClick();
    }
  }
}

function spanning(one: Point, other: Point): Area {
  return {
    left: Math.min(one.x, other.x),
    top: Math.min(one.y, other.y),
    right: Math.max(one.x, other.x) + 1,
    bottom: Math.max(one.y, other.y) + 1,
  };
}
