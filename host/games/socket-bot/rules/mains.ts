// Asks the power kernel what a station's panels feed.

import type { Kernels } from "../../../kernels/kernels.ts";
import { type Network, WIRE } from "../../../kernels/power.ts";
import { cellBeside } from "./level/level.ts";
import { SIDES } from "./level/tiles.ts";
import { NOWHERE, type Station } from "./station.ts";

/** For each of `Station.devices`, whether it has power. A relay that has is open. */
export type Supply = readonly boolean[];

/** A neighbour of a device, and the arm of it that would point at the device. */
interface Inlet {
  readonly cell: number;
  readonly arm: number;
}

export class Mains {
  private readonly network: Network;
  private readonly inlets: readonly (readonly Inlet[])[];

  constructor(
    kernels: Pick<Kernels, "power">,
    readonly station: Station,
  ) {
    const { level, devices } = station;
    const wires = Uint8Array.from(level.tiles, ({ kind, wire }) =>
      kind === "source" ? wire | WIRE.source : wire,
    );
    this.network = kernels.power(level.width, level.height, wires);
    this.inlets = devices.map((device) =>
      SIDES.filter(({ arm }) => !(level.tiles[device].wire & arm))
        .map(({ dx, dy, facing }) => ({ cell: cellBeside(level, device, dx, dy), arm: facing }))
        .filter(({ cell }) => cell !== NOWHERE),
    );
  }

  /**
   * Relays can cut each other's coils, so power is flooded until they agree. Opening relays can only
   * take power away, so the rounds close in from both sides, on an answer or on a pair of answers. A
   * relay that would chatter between the two, such as one that cuts its own coil, stays open.
   */
  supply(panels: readonly number[]): Supply {
    const { level, sockets, relays, devices, deviceAt } = this.station;
    for (const [index, cell] of sockets.entries()) {
      if (level.tiles[cell].kind === "socket") this.network.setWire(cell, panels[index]);
    }
    let surelyOpen = relays.map(() => false);
    for (;;) {
      const maybeOpen = this.coilsFedWith(surelyOpen);
      const next = this.coilsFedWith(maybeOpen);
      if (next.some((isOpen, index) => isOpen !== surelyOpen[index])) {
        surelyOpen = next;
        continue;
      }
      const supply = devices.map((_, device) => this.isFed(device));
      for (const [index, cell] of relays.entries()) supply[deviceAt[cell]] = maybeOpen[index];
      return supply;
    }
  }

  /** The arms that had power in the last `supply`. */
  liveArms(): Uint8Array {
    return this.network.liveArms();
  }

  private coilsFedWith(open: readonly boolean[]): boolean[] {
    const { level, relays, deviceAt } = this.station;
    for (const [index, cell] of relays.entries()) {
      this.network.setWire(cell, open[index] ? 0 : level.tiles[cell].wire);
    }
    return relays.map((cell) => this.isFed(deviceAt[cell]));
  }

  private isFed(device: number): boolean {
    return this.inlets[device].some(({ cell, arm }) => this.network.liveArmsAt(cell) & arm);
  }
}

export function isPowered({ deviceAt }: Station, supply: Supply, cell: number): boolean {
  return supply[deviceAt[cell]];
}
