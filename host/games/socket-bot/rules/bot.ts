import { hashData } from "../../../sim/hash.ts";
import type { Player } from "../../../sim/rules.ts";
import { BUTTON, type Command } from "./commands.ts";
import { solve, type Step } from "./solver.ts";
import type { Game } from "./state.ts";
import { isOnFloor } from "./step.ts";
import { CELL } from "./tuning.ts";

/** It stands still this long before each press, so that a watcher can follow it. */
const PAUSE_TICKS = 14;

/** Plays a level by working the buttons along the solver's plan. */
export class Mechanic implements Player<Game, Command> {
  private plan: Step[] | null = null;
  private stillTicks = 0;

  commands(game: Game): Command[] {
    if (game.phase !== "play") {
      this.plan = null;
      return game.phase === "cleared" ? [{ do: "next" }] : [];
    }
    const hold = (buttons: number): Command[] =>
      buttons === game.held ? [] : [{ do: "hold", buttons }];
    const move = this.nextStep(game)?.move;
    if (!move || !isOnFloor(game) || game.body.neck !== game.situation.stretch * CELL)
      return hold(0);
    if (move === "left" || move === "right") return hold(BUTTON[move]);

    if (game.held || game.body.speedX || ++this.stillTicks < PAUSE_TICKS) return hold(0);
    this.stillTicks = 0;
    return move === "use" ? [{ do: "use" }] : hold(BUTTON[move]);
  }

  private nextStep({ mains, situation }: Game): Step | undefined {
    if (!this.plan) {
      const solution = solve(mains, { from: situation });
      this.plan = solution.status === "solved" ? [...solution.steps] : [];
    }
    const [next] = this.plan as (Step | undefined)[];
    if (next && hashData(next.after) === hashData(situation)) this.plan.shift();
    return this.plan.at(0);
  }
}
