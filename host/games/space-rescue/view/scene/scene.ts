import type { Frame } from "../../../../contract/view.ts";
import { Brush, type Context } from "../../../../gfx/brush.ts";
import { Layer } from "../../../../gfx/layer.ts";
import { clamp, easeOut, overshoot } from "../../../../gfx/motion.ts";
import { faded, INK, RAMPS } from "../../../../gfx/palette.ts";
import { box, oval } from "../../../../gfx/shapes.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import type { Board } from "../../rules/board.ts";
import { isAlarmed, type Run } from "../../rules/state.ts";
import { paintSockets, paintWiring } from "../art/cables.ts";
import { middleOf, paintCard, paintShutter } from "../art/cards.ts";
import { paintShip } from "../art/cockpit.ts";
import { rampOf } from "../art/insignia.ts";
import { NOZZLE, paintGauges, paintMonitor } from "../art/instruments.ts";
import { paintFlame } from "../art/rocket.ts";
import { BANK, FACE, Lattice, type Layout, layOut } from "../layout.ts";
import { CARD_DELAY_TICKS, gaugesOf, monitorOf, shownCardOf } from "../readouts.ts";
import { damageBetween, type Wiring } from "./damage.ts";
import type { Effects } from "./effects.ts";
import { Outside } from "./outside.ts";

const SHUTTER_SECONDS = 0.3;
/** A card is printed a row at a time. */
const ROW_SECONDS = 0.1;
/** The cabin is this dark with nothing connected. */
const GLOOM = 0.2;
/** The ship is painted this far past the window's edge, so that a shake shows no gap. */
const BLEED = 14;

/** The cockpit at one size of window. */
export class Scene {
  readonly layout: Layout;
  private readonly outside: Outside;
  private readonly layers: Record<"ship" | "sockets" | "wiring" | "gauges" | "monitor", Layer>;
  private wiring: Wiring | null = null;
  private gloom = GLOOM;

  constructor(
    width: number,
    height: number,
    private readonly hasInstruments: boolean,
  ) {
    const layout = (this.layout = layOut(width, height, hasInstruments));
    const layerOf = (across: number, down = across): Layer => new Layer(across, down, layout.scale);
    this.outside = new Outside(layout);
    this.layers = {
      ship: layerOf(layout.width + 2 * BLEED, layout.height + 2 * BLEED),
      sockets: layerOf(FACE + 16),
      wiring: layerOf(FACE + 16),
      gauges: layerOf(BANK.width, BANK.height),
      monitor: layerOf(BANK.width, BANK.height),
    };
  }

  /** `drawOnBoard` gets a context in units, about the middle of the board. */
  draw(
    run: Run,
    effects: Effects,
    frame: Frame,
    isHidden: boolean,
    drawOnBoard: (brush: Brush, lattice: Lattice) => void,
  ): void {
    const { layout, layers } = this;
    const { context, reducedMotion } = frame;
    const { scale } = layout;
    const brush = new Brush(context);
    const shake = reducedMotion
      ? {}
      : { x: Math.round(effects.shake.x * scale), y: Math.round(effects.shake.y * scale) };
    const middle = { x: layout.width / 2, y: layout.height / 2 };
    const seconds = (run.phaseTicks + frame.between) / TICKS_PER_SECOND;
    const onPanel = (paint: () => void): void =>
      brush.at({ x: layout.panel.x * scale, y: layout.panel.y * scale, scale }, paint);

    this.outside.draw(brush, run, effects, reducedMotion);
    brush.at(shake, () => {
      layers.ship.draw(context, middle, [], (ship) =>
        ship.at({ x: -middle.x, y: -middle.y }, () => paintShip(ship, layout, this.hasInstruments)),
      );
      this.drawLighting(brush, run, effects, frame);
      if (this.hasInstruments) this.drawInstruments(brush, run, effects);

      const { board } = run;
      const opening =
        run.phase === "play" && !reducedMotion ? easeOut(seconds / SHUTTER_SECONDS) : 1;
      const open = isHidden || ["charging", "failed", "lost"].includes(run.phase) ? 0 : opening;
      if (board && open > 0) {
        const lattice = new Lattice(board);
        layers.sockets.draw(context, layout.panel, [board], (sockets) =>
          paintSockets(sockets, lattice, board),
        );
        this.drawWiring(context, lattice, board, run);
        onPanel(() => {
          if (!reducedMotion) effects.draw(brush, lattice, run);
          drawPartner(brush, lattice, board, run, reducedMotion ? 0 : effects.now);
          drawOnBoard(brush, lattice);
        });
      }
      if (open < 1) onPanel(() => paintShutter(brush, open));
      if (this.hasInstruments) this.drawCard(brush, run, seconds, reducedMotion);
    });
  }

  private drawCard(brush: Brush, run: Run, seconds: number, isStill: boolean): void {
    const { layout } = this;
    const card = shownCardOf(run);
    if (!card) return;
    const age = seconds - CARD_DELAY_TICKS / TICKS_PER_SECOND;
    brush.at({ scale: layout.scale }, () =>
      brush.at({ ...middleOf(card, layout), scale: isStill ? 1 : overshoot(age * 4) }, () =>
        paintCard(brush, card, layout, age / ROW_SECONDS),
      ),
    );
  }

  private drawWiring(context: Context, lattice: Lattice, board: Board, run: Run): void {
    const { wires, connected } = run;
    const damage =
      this.wiring?.board === board ? damageBetween(lattice, this.wiring, run) : undefined;
    this.wiring = { board, wires, connected };
    const paint = (brush: Brush): void => paintWiring(brush, lattice, board, wires, connected);
    this.layers.wiring.draw(context, this.layout.panel, [wires], paint, damage);
  }

  /** The lights come up as pairs connect, and throb red at the end of the air. */
  private drawLighting(
    brush: Brush,
    run: Run,
    { now }: Effects,
    { width, height, seconds, reducedMotion }: Frame,
  ): void {
    const isDown = run.phase === "failed" || run.phase === "lost";
    const share =
      run.phase === "charging" ? 0 : run.connected.filter(Boolean).length / run.connected.length;
    this.gloom += ((isDown ? 2.5 * GLOOM : GLOOM * (1 - share)) - this.gloom) * clamp(seconds * 8);
    const screen = box(-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED);
    if (this.gloom > 0.01) brush.fill(screen, faded(RAMPS.grape.deep, this.gloom));
    if (isAlarmed(run))
      brush.fill(
        screen,
        faded(RAMPS.cherry.shade, 0.18 + (reducedMotion ? 0 : 0.12 * Math.sin(now * 6))),
      );
  }

  private drawInstruments(brush: Brush, run: Run, { now, thrust }: Effects): void {
    const { layout, layers } = this;
    const { scale } = layout;
    const [gauges, monitor] = [gaugesOf(run), monitorOf(run)];
    layers.gauges.draw(brush.context, layout.gauges, [JSON.stringify(gauges)], (bank) =>
      paintGauges(bank, gauges),
    );
    layers.monitor.draw(brush.context, layout.monitor, [JSON.stringify(monitor)], (bank) =>
      paintMonitor(bank, monitor),
    );
    const nozzle = {
      x: (layout.monitor.x + NOZZLE.x) * scale,
      y: (layout.monitor.y + NOZZLE.y) * scale,
      scale,
    };
    if (thrust > 0)
      brush.at(nozzle, () => paintFlame(brush, thrust * (42 + 6 * Math.sin(now * 40))));
  }
}

/** Rings the terminal that the wire in hand has to reach. */
function drawPartner(
  brush: Brush,
  lattice: Lattice,
  board: Board,
  { grip, wires }: Run,
  now: number,
): void {
  if (!grip) return;
  const [one, other] = board.pairs[grip.pair];
  const { x, y } = lattice.middleOf(wires[grip.pair][0] === one ? other : one);
  const ring = oval(x, y, lattice.pitch * (0.5 + 0.04 * Math.sin(now * 8)));
  brush.stroke(ring, INK, lattice.pitch * 0.1);
  brush.stroke(ring, rampOf(grip.pair).light, lattice.pitch * 0.055);
}
