import type { Flames } from "../../../kernels/flames.ts";
import { moveBombs } from "./bomb-motion.ts";
import { burnFuses, useBombs } from "./bombs.ts";
import { agePresses, type Command, readButtons } from "./buttons.ts";
import { spreadCurses } from "./curses.ts";
import type { Emit } from "./events.ts";
import { ageFlames, spreadFlames } from "./flames.ts";
import { carryBombers } from "./floors.ts";
import { hurtBombers } from "./harm.ts";
import { beginNextRound, beginPhase, isDecided, judgeRound } from "./match.ts";
import { collectPowerUps } from "./power-ups.ts";
import type { Match } from "./state.ts";
import { runClock } from "./sudden-death.ts";
import { TUNING } from "./tuning.ts";
import { moveBombers } from "./walking.ts";

export function step(match: Match, commands: readonly Command[], kernel: Flames, emit: Emit): void {
  readButtons(match, commands);
  if (match.round.hitStopTicks > 0) {
    match.round.hitStopTicks--;
    return;
  }
  match.phaseTicks++;
  switch (match.phase) {
    case "ready":
      if (match.phaseTicks >= TUNING.readyTicks) beginPhase(match, "fight", emit);
      break;
    case "fight":
      fight(match, kernel, emit);
      break;
    case "verdict":
      ageFlames(match.round, emit);
      if (match.phaseTicks < TUNING.verdictTicks) break;
      beginPhase(match, isDecided(match) ? "over" : "scoreboard", emit);
      break;
    case "scoreboard":
      if (hasSeenScoreboard(match)) beginNextRound(match, emit);
      break;
    case "over":
      break;
  }
  agePresses(match);
}

function fight(match: Match, kernel: Flames, emit: Emit): void {
  const { round } = match;
  ageFlames(round, emit);
  burnFuses(round);
  useBombs(match, emit);
  moveBombers(match, emit);
  carryBombers(round, emit);
  moveBombs(round, emit);
  collectPowerUps(match, emit);
  spreadCurses(round, emit);
  spreadFlames(match, kernel, emit);
  runClock(round, emit);
  hurtBombers(match, emit);
  judgeRound(match, emit);
}

function hasSeenScoreboard({ phaseTicks, seats }: Match): boolean {
  const isSkipped = seats.some(({ bombPressTicks }) => bombPressTicks > 0);
  return phaseTicks >= (isSkipped ? TUNING.scoreboardHoldTicks : TUNING.scoreboardTicks);
}
