import type { Kernels } from "../../../../kernels/kernels.ts";
import { createRandom } from "../../../../sim/random.ts";
import type { Player } from "../../../../sim/rules.ts";
import { type Command, hold } from "../buttons.ts";
import { SEATS } from "../options.ts";
import type { Match } from "../state.ts";
import { Bot } from "./bot.ts";
import { Router } from "./routes.ts";
import { SKILLS } from "./skills.ts";

/** Plays every seat that is not a person's, through the same commands that people send. */
export function createBots(kernels: Kernels, seed: number): Player<Match, Command> {
  const router = new Router(kernels);
  const dice = Array.from({ length: SEATS }, (_, seat) => createRandom(seed, seat + 1));
  const bots = new Map<number, Bot>();

  const commands = (match: Match): Command[] => {
    const { round, phase } = match;
    if (phase !== "fight") bots.clear();
    return round.bombers.flatMap((bomber) => {
      const { seat, player, hasFallen } = bomber;
      if (player === "human") return [];
      if (phase !== "fight" || hasFallen) return hold(match, seat, 0);
      if (round.hitStopTicks > 0) return [];
      const bot = bots.get(seat) ?? new Bot(kernels.flames, router, SKILLS[player], dice[seat]);
      bots.set(seat, bot);
      return hold(match, seat, bot.buttons(round, bomber, match.seats[seat].held));
    });
  };
  return { commands };
}
