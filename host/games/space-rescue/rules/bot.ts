import type { Circuit } from "../../../kernels/circuit.ts";
import type { Player } from "../../../sim/rules.ts";
import type { Command } from "./commands.ts";
import { answer } from "./questions.ts";
import { orderFor } from "./orders.ts";
import type { Run } from "./state.ts";
import { awaitsNext } from "./step.ts";

const TICKS_PER_CELL = 6;
const TICKS_PER_THOUGHT = 24;

/** Solves the board that it is shown, and lays the wires a cell at a time. */
export class Electrician implements Player<Run, Command> {
  private plan: Command[] = [];
  private restTicks = 0;

  constructor(private readonly circuit: Circuit) {}

  commands(run: Run): Command[] {
    if (this.restTicks-- > 0) return [];
    const order = run.phase === "charging" ? orderFor(run, run.level) : null;
    if (order)
      return [{ do: "load", board: answer(this.circuit, { ask: "generate", order }).board }];
    if (awaitsNext(run)) return [{ do: "next" }];
    if (run.phase !== "play" || !run.board) return [];

    if (this.plan.length === 0) {
      this.plan = this.circuit
        .solve(run.board)
        .wires.flatMap((wire) =>
          wire.map((cell, step): Command =>
            step === 0 ? { do: "grab", cell, cutsTails: false } : { do: "move", cell },
          ),
        );
    }
    this.restTicks = this.plan.at(1)?.do === "move" ? TICKS_PER_CELL : TICKS_PER_THOUGHT;
    return this.plan.splice(0, 1);
  }
}
