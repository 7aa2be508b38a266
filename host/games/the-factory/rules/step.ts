import { moveBarrels } from "./barrels.ts";
import { moveBullets } from "./bullets.ts";
import { BUTTONS, type Command } from "./commands.ts";
import { jostle } from "./crowd.ts";
import { moveEnemies } from "./enemies/enemies.ts";
import { callReserves } from "./enemies/squads.ts";
import type { Emit } from "./events.ts";
import { bendTime, moveHero } from "./hero/footwork.ts";
import { fire, swapWeapon } from "./hero/gunfire.ts";
import { kick } from "./hero/kick.ts";
import { collectPickups } from "./pickups.ts";
import { ascend, beginPhase, judge } from "./run.ts";
import { paceOf, type Scene } from "./scene.ts";
import { coolCombo } from "./score.ts";
import type { Run } from "./state.ts";
import type { Surveyor } from "./survey.ts";
import { TUNING } from "./tuning.ts";
import { countDown } from "./units.ts";

export function step(run: Run, commands: readonly Command[], surveyor: Surveyor, emit: Emit): void {
  for (const command of commands) obey(run, command, emit);
  if (run.hitStopTicks > 0) {
    run.hitStopTicks--;
    return;
  }
  run.phaseTicks++;
  bendTime(run, emit);
  const { floor, hero, hands } = run;
  switch (run.phase) {
    case "fight":
    case "cleared":
      run.ticks++;
      play({ run, floor, hero, survey: surveyor(floor), pace: paceOf(hero), emit });
      break;
    case "dying":
      if (run.phaseTicks >= TUNING.dyingTicks) beginPhase(run, "lost", emit);
      break;
    case "escape":
      if (run.phaseTicks >= TUNING.escapeTicks) beginPhase(run, "won", emit);
      break;
    case "lift":
    case "lost":
    case "won":
      break;
  }
  hands.rollPressTicks = countDown(hands.rollPressTicks);
  hands.kickPressTicks = countDown(hands.kickPressTicks);
}

function play(scene: Scene): void {
  moveHero(scene);
  kick(scene);
  fire(scene);
  collectPickups(scene);
  moveEnemies(scene);
  moveBullets(scene);
  moveBarrels(scene);
  scene.floor.enemies = scene.floor.enemies.filter(({ health }) => health > 0);
  jostle(scene);
  callReserves(scene);
  coolCombo(scene);
  judge(scene);
}

function obey(run: Run, command: Command, emit: Emit): void {
  const { hands, hero } = run;
  if ("aim" in command) hero.aim = command.aim;
  else if ("choose" in command) ascend(run, command.choose, emit);
  else {
    const pressed = command.hold & ~hands.held;
    hands.held = command.hold;
    if (pressed & BUTTONS.roll) hands.rollPressTicks = TUNING.hero.pressTicks;
    if (pressed & BUTTONS.kick) hands.kickPressTicks = TUNING.hero.pressTicks;
    if (!(pressed & BUTTONS.swap)) return;
    swapWeapon(hero);
    emit({ type: "swapped" });
  }
}
