import type { Brush } from "../../../../gfx/brush.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { box } from "../../../../gfx/shapes.ts";
import type { Tile } from "../../rules/level/tiles.ts";
import { AT_EASE, paintBot, paintSpring } from "./bot.ts";
import * as devices from "./devices.ts";
import * as doors from "./doors.ts";
import { paintCar } from "./lifts.ts";
import { LEVEL, paintPanel, paintSocket, paintStore, paintWire } from "./wires.ts";

/** A tile by itself, as a menu shows it. */
export function paintTile(brush: Brush, tile: Tile, isOn: boolean): void {
  const paintLive = (wire: number): void => paintWire(brush, wire, isOn ? wire : 0);
  switch (tile.kind) {
    case "air":
      return paintLive(tile.wire);
    case "wall":
      brush.solid(box(-46, -46, 92, 92, 6), RAMPS.moss);
      return brush.solid(box(-48, -48, 96, 24, 4), RAMPS.mint, { depth: 4 });
    case "start":
      return brush.at({ y: 56 }, () => paintBot(brush, AT_EASE));
    case "spring":
      return paintSpring(brush, 0);
    case "lamp":
      paintLive(tile.wire);
      return devices.paintLamp(brush, isOn);
    case "lift":
    case "exit":
      return brush.at({ y: 16, scale: 0.68 }, () => paintCar(brush, tile.kind === "exit", true));
    case "socket":
    case "store":
      if (tile.kind === "socket") paintSocket(brush, LEVEL);
      else paintStore(brush);
      return tile.panel ? paintPanel(brush, tile.panel, isOn ? tile.panel : 0) : undefined;
    case "source":
      return devices.paintSource(brush, 0);
    case "emitter":
      return brush.at({ y: -10 }, () => devices.paintEmitter(brush, isOn));
    case "motor":
      return devices.paintMotor(brush, isOn, 0);
    case "relay":
      return brush.at({ angle: tile.wire === LEVEL ? 0 : Math.PI / 2 }, () =>
        devices.paintRelay(brush, 0.6, false),
      );
    case "door":
      return (tile.isOpen ? doors.paintDoorway : doors.paintLeaf)(brush, tile.colour, false);
    case "button":
      doors.paintButton(brush, tile.colour, isOn);
      return tile.closes === null
        ? undefined
        : brush.at({ y: 14 }, () => doors.paintPadlock(brush, tile.closes ?? 0));
    case "sign":
      return devices.paintSign(brush);
  }
}
