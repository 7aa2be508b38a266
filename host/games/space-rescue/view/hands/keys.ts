// A cursor for the keyboard and the pad. While it holds a colour, it is the head of the wire.

import { clamp } from "../../../../gfx/motion.ts";
import type { Controller } from "../../../../input/input.ts";
import type { Action } from "../../index.ts";
import type { Board } from "../../rules/board.ts";
import type { Command } from "../../rules/commands.ts";
import type { Run } from "../../rules/state.ts";

const WAYS = [
  ["up", 0, -1],
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
] as const;
/** In ticks: how long a key is held before it repeats, and how often it then does. */
const REPEAT = { after: 16, every: 6 };

export class KeyHand {
  /** Null until a key is used on this board. */
  cursor: number | null = null;
  private heldTicks = 0;

  /** `onRoam` hears of each cell that the cursor goes to with no colour in hand. */
  constructor(
    private readonly keys: Controller<Action>,
    private readonly onRoam: (cell: number) => void,
  ) {}

  commands(run: Run, board: Board, cutsTails: boolean): Command[] {
    const { keys } = this;
    const head = run.grip && run.wires[run.grip.pair].at(-1);
    const way = this.way();
    const [isGrabbing, isSeeking] = [keys.wasPressed("grab"), keys.wasPressed("seek")];
    if (!way && !isGrabbing && !isSeeking) return [];

    const from = head ?? this.cursor ?? 0;
    if (isSeeking) {
      const open = board.pairs
        .filter((_, pair) => !run.connected[pair])
        .map(([first]) => first)
        .sort((one, other) => one - other);
      this.roam(open.find((cell) => cell > (this.cursor ?? -1)) ?? open[0]);
      return run.grip ? [{ do: "release" }] : [];
    }
    this.cursor = from;
    const commands: Command[] = isGrabbing
      ? [run.grip ? { do: "release" } : { do: "grab", cell: from, cutsTails }]
      : [];
    if (!way) return commands;
    const x = clamp((from % board.width) + way[1], 0, board.width - 1);
    const cell =
      clamp(Math.floor(from / board.width) + way[2], 0, board.height - 1) * board.width + x;
    if (!run.grip) this.roam(cell);
    return run.grip || isGrabbing ? [...commands, { do: "move", cell }] : commands;
  }

  private roam(cell: number): void {
    this.cursor = cell;
    this.onRoam(cell);
  }

  private way(): (typeof WAYS)[number] | undefined {
    const pressed = WAYS.find(([action]) => this.keys.wasPressed(action));
    const held = WAYS.find(([action]) => this.keys.isHeld(action));
    this.heldTicks = pressed || !held ? 0 : this.heldTicks + 1;
    return (
      pressed ??
      (this.heldTicks >= REPEAT.after && this.heldTicks % REPEAT.every === 0 ? held : undefined)
    );
  }
}
