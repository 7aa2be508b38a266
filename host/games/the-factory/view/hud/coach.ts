import { drawCaption } from "../../../../gfx/prompt.ts";
import { around } from "../../../../gfx/sprite.ts";
import type { Device } from "../../../../input/controls.ts";
import { spellKeys } from "../../../../input/prompts.ts";
import { CONTROLS } from "../../index.ts";
import { BESTIARY, isBoss } from "../../rules/enemies/bestiary.ts";
import type { GameEvent } from "../../rules/events.ts";
import { isNear, type Point } from "../../rules/geometry.ts";
import { weaponsOf } from "../../rules/hero/gunfire.ts";
import { INDUCTION_FLOOR } from "../../rules/options.ts";
import type { EnemyKind, Run } from "../../rules/state.ts";
import { isBossFloor } from "../../rules/storeys.ts";
import { cellsWhere, isSwitch, PIT } from "../../rules/terrain.ts";
import { TILE, ticks, tiles } from "../../rules/units.ts";
import { figures } from "../art/figure.ts";
import type { Easel } from "../scene/easel.ts";
import { rowsOf } from "./rows.ts";

/** An action in braces is shown as the key that does it. */
const LESSONS = {
  walk: "{move} Walk onto the switch",
  fire: "Aim with {aim} and hold {fire} to fire",
  leap: "Run at the gap and {roll} to roll over it",
  shield: "A shield stops shots. {kick} kicks it away",
  barrel: "Shoot a barrel, or {kick} to kick it at them",
  slow: "Hold {slow} to slow time. Fighting recharges it",
  lift: "That is all. Step onto the lift",
  basics: "{move} move   {fire} fire",
  roll: "{roll} rolls through shots",
  swap: "{swap} changes gun",
  tank: "{kick} Kick its plough down, or lure it into a wall",
  duellist: "She dodges every shot, unless you hold {slow}",
};
type Lesson = keyof typeof LESSONS;

const TOUCH_LESSONS: Partial<Record<Lesson, string>> = {
  walk: "Drag on the left to walk onto the switch",
  basics: "Drag on the left to move, and hold {fire}",
  fire: "Hold {fire} to shoot, and drag it to aim",
  leap: "Run at the gap and {roll} over it",
  shield: "A shield stops shots. {kick} it away",
  barrel: "Shoot a barrel, or {kick} it at them",
  roll: "{roll} through shots",
  swap: "{swap} to another gun",
  tank: "{kick} its plough down, or lure it into a wall",
  slow: "Tap {slow} to slow time. Fighting recharges it",
  duellist: "She dodges every shot, unless you use {slow}",
};

const SHOWN_TICKS = ticks(5);

const MOST_ROOM = 960;

const caption = figures(around(MOST_ROOM / 2, 30), (brush, words: string, room: number) =>
  drawCaption(brush, words, 0.8, room),
);

/** Teaches one line at a time: all through the induction, and in a run as each thing comes up. */
export class Coach {
  private readonly taught = new Set<Lesson>();
  private current: { readonly lesson: Lesson; readonly until: number } | null = null;

  onEvent(event: GameEvent, run: Run): void {
    if (event.type === "rolled") this.taught.add("roll");
    if (event.type === "slowed") this.taught.add("slow");
    if (event.type === "swapped") this.taught.add("swap");
    if (event.type === "heroHurt") this.teach(this.taught.has("roll") ? "slow" : "roll", run);
    if (event.type === "collected" && weaponsOf(run.hero).length > 2) this.teach("swap", run);
    if (event.type === "dodged") this.teach("duellist", run);
    if (event.type !== "blocked") return;
    const blocker = run.floor.enemies.find(
      (enemy) => isNear(enemy, event.at, tiles(1.5)) && BESTIARY[enemy.kind].shield > 0,
    );
    if (blocker) this.teach(isBoss(blocker.kind) ? "tank" : "shield", run);
  }

  draw(easel: Easel, run: Run, size: Point, device: Device): void {
    if (run.floor.number === 1 && run.ticks < SHOWN_TICKS) this.teach("basics", run);
    const due = this.current && run.ticks < this.current.until ? this.current.lesson : null;
    const lesson = run.floor.number === INDUCTION_FLOOR ? inductionLesson(run) : due;
    if (lesson)
      easel.draw(
        caption(wordsOf(lesson, device), Math.min(MOST_ROOM, Math.floor(size.x) - 20)),
        size.x / 2,
        rowsOf(size, isBossFloor(run.floor.number)).caption,
      );
  }

  private teach(lesson: Lesson, run: Run): void {
    if (this.taught.has(lesson)) return;
    this.taught.add(lesson);
    this.current = { lesson, until: run.ticks + SHOWN_TICKS };
  }
}

/** It follows from the state alone: the first thing, from the west, that is still to be done. */
export function inductionLesson({ floor, hero }: Run): Lesson {
  if ([...floor.tiles].some(isSwitch)) return "walk";
  const gap =
    TILE * Math.min(...cellsWhere(floor, (tile) => tile === PIT).map((cell) => cell % floor.width));
  const isLeft = (kind: EnemyKind): boolean => floor.enemies.some((enemy) => enemy.kind === kind);
  if (floor.enemies.some(({ x }) => x < gap)) return "fire";
  if (hero.footing.x < gap) return "leap";
  if (isLeft("warden")) return "shield";
  if (isLeft("gunner")) return "barrel";
  return isLeft("sprinkler") ? "slow" : "lift";
}

function wordsOf(lesson: Lesson, device: Device): string {
  const words = (device.kind === "touch" && TOUCH_LESSONS[lesson]) || LESSONS[lesson];
  const aim = device.kind === "keys" ? "the mouse" : "[Right stick]";
  return spellKeys(words.replace("{aim}", aim), CONTROLS, device);
}
