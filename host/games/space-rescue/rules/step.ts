import type { Circuit } from "../../../kernels/circuit.ts";
import { copyData } from "../../../sim/copy.ts";
import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { type Board, isSound } from "./board.ts";
import type { Command } from "./commands.ts";
import type { Emit } from "./events.ts";
import { scoreLevel } from "./score.ts";
import { isAlarmed, type Run, timeLimitOf } from "./state.ts";
import { STAGES, TUNING } from "./tuning.ts";
import { type Bench, grab, hint, move, release, restart, travel } from "./wiring.ts";

export function step(run: Run, commands: readonly Command[], circuit: Circuit, emit: Emit): void {
  for (const command of commands) obey(run, command, circuit, emit);
  run.phaseTicks++;
  if (run.phase === "play" && run.board) countDown({ run, board: run.board, circuit, emit });
  else moveOn(run, emit);
}

/** Whether the game is waiting to be told to go on. */
export function awaitsNext({ options, phase, phaseTicks, lives }: Run): boolean {
  const isBetween = phase === "cleared" || (phase === "failed" && lives > 0);
  return options.mode === "rescue" && isBetween && phaseTicks >= TUNING.fanfareTicks;
}

function obey(run: Run, command: Command, circuit: Circuit, emit: Emit): void {
  const { board, phase } = run;
  if (command.do === "load") {
    if (phase === "charging" && isSound(command.board))
      beginAttempt(run, copyData(command.board), emit);
  } else if (command.do === "next") {
    if (board && awaitsNext(run)) leaveLevel(run, board, emit);
  } else if (board && phase === "play") {
    work({ run, board, circuit, emit }, command);
    if (!run.connected.every(Boolean)) return;
    scoreLevel(run, board);
    begin(run, "cleared", emit);
  }
}

function work(bench: Bench, command: Command): void {
  if (command.do === "grab") grab(bench, command.cell, command.cutsTails);
  else if (command.do === "move") move(bench, command.cell);
  else if (command.do === "hint") hint(bench, command.wire);
  else if (command.do === "release") release(bench);
  else if (command.do === "restart") restart(bench);
  else travel(bench, command.do === "undo" ? "undone" : "redone");
}

function beginAttempt(run: Run, board: Board, emit: Emit): void {
  run.board = board;
  run.wires = board.pairs.map(() => []);
  run.connected = board.pairs.map(() => false);
  run.past = [];
  run.future = [];
  run.attempt = { ticks: 0, moves: 0, hints: 0 };
  if (run.options.mode === "rescue") run.ticksLeft = timeLimitOf(run);
  begin(run, "play", emit);
}

function countDown(bench: Bench): void {
  const { run, emit } = bench;
  run.attempt.ticks++;
  run.totals.ticks++;
  if (run.ticksLeft === null) return;
  run.ticksLeft = Math.max(0, run.ticksLeft - 1);
  if (run.ticksLeft > 0) {
    const secondsLeft = run.ticksLeft / TICKS_PER_SECOND;
    if (isAlarmed(run) && Number.isInteger(secondsLeft)) emit({ type: "counted", secondsLeft });
    return;
  }
  release(bench);
  run.lives = run.options.mode === "rescue" ? Math.max(0, run.lives - 1) : 0;
  begin(run, "failed", emit);
}

function leaveLevel(run: Run, board: Board, emit: Emit): void {
  if (run.phase === "failed") return beginAttempt(run, board, emit);
  if (run.options.mode === "rescue" && run.level === STAGES.length)
    return begin(run, "homecoming", emit);
  run.level++;
  begin(run, "charging", emit);
}

/** The changes of phase that wait for nobody. */
function moveOn(run: Run, emit: Emit): void {
  const { phase, phaseTicks, board } = run;
  const { mode } = run.options;
  if (phase === "homecoming" && phaseTicks >= TUNING.homecomingTicks) begin(run, "won", emit);
  if (phase === "cleared" && mode === "attack" && board && phaseTicks >= TUNING.fanfareTicks) {
    return leaveLevel(run, board, emit);
  }
  if (phaseTicks < TUNING.lingerTicks) return;
  if (phase === "cleared" && mode !== "rescue") begin(run, "won", emit);
  if (phase === "failed" && run.lives === 0) {
    begin(run, mode === "attack" && run.totals.levels > 0 ? "won" : "lost", emit);
  }
}

function begin(run: Run, phase: Run["phase"], emit: Emit): void {
  run.phase = phase;
  run.phaseTicks = 0;
  emit({ type: "phaseBegan", phase });
}
