import type { Live } from "../../../../contract/view.ts";
import type { Brush } from "../../../../gfx/brush.ts";
import { clamp } from "../../../../gfx/motion.ts";
import { drawCaption } from "../../../../gfx/prompt.ts";
import type { Device } from "../../../../input/controls.ts";
import { promptFor } from "../../../../input/keymap.ts";
import { CONTROLS } from "../../index.ts";
import { peopleIn } from "../../rules/board.ts";
import type { GameEvent } from "../../rules/events.ts";
import { ROWS } from "../../rules/geometry.ts";
import type { Bomber, Match } from "../../rules/state.ts";
import { CAST } from "../cast.ts";
import { UNITS } from "../layout.ts";

type Lesson = "basics" | "cover" | "kick" | "throw" | "remote" | "crown";

const LESSON_SECONDS: Record<Lesson, number> = {
  basics: 30,
  cover: 3,
  kick: 5,
  throw: 5,
  remote: 8,
  crown: 6,
};
const ROOM = 1500;
/** In CSS pixels: with smaller tiles than this, a line would be too small to read at their scale. */
const LEGIBLE_TILE = 45;

/** Teaches each person one line at a time, once a game, with the keys of their own device. */
export class Coach {
  private readonly taught = new Set<string>();
  private readonly current = new Map<number, { lesson: Lesson; until: number }>();

  constructor(private readonly live: Live) {}

  onEvent(event: GameEvent, now: number): void {
    if (event.type === "bombDropped") this.teach(event.seat, "cover", now);
    if (event.type !== "collected") return;
    const { powerUp, seat } = event;
    if (powerUp === "kick" || powerUp === "throw" || powerUp === "remote")
      this.teach(seat, powerUp, now);
  }

  /** Lines go along the bottom border, where they hide nothing. `tile` is in CSS pixels. */
  draw(brush: Brush, match: Match, now: number, tile: number): void {
    if (match.phase !== "ready" && match.phase !== "fight") return;
    const people = peopleIn(match.round);
    const lines = people.flatMap((bomber, person) => {
      this.teach(bomber.seat, "basics", now);
      if (match.round.isSuddenDeath && person === 0) this.teach(bomber.seat, "crown", now);
      const due = this.current.get(bomber.seat);
      if (!due || now > due.until || bomber.hasFallen) return [];
      return [
        lineFor(
          due.lesson,
          this.live.input.deviceInUse(this.live.players[person]),
          people.length > 1 ? bomber : null,
        ),
      ];
    });
    if (lines.length === 0) return;

    const scale = clamp(LEGIBLE_TILE / tile, 1.25, 1.9);
    brush.at({ y: ((ROWS - 1) / 2) * UNITS }, () =>
      drawCaption(brush, lines.join("      "), scale, ROOM),
    );
  }

  private teach(seat: number, lesson: Lesson, now: number): void {
    if (this.taught.has(`${seat} ${lesson}`)) return;
    this.taught.add(`${seat} ${lesson}`);
    this.current.set(seat, { lesson, until: now + LESSON_SECONDS[lesson] });
  }
}

function lineFor(lesson: Lesson, device: Device, named: Bomber | null): string {
  const key = (action: keyof typeof CONTROLS): string =>
    `[${promptFor(CONTROLS[action], device, named !== null)}]`;
  const steering = [...new Set((["up", "left", "down", "right"] as const).map(key))].join("");
  const lines: Record<Lesson, string> = {
    basics:
      device.kind === "touch"
        ? `Drag to move, and tap ${key("bomb")}`
        : `${steering} move ${key("bomb")} bomb`,
    crown: "Most points wears the crown, and wins a tie",
    cover: "Now hide round a corner!",
    kick: "Walk into a bomb to kick it",
    throw: `On a bomb, ${key("bomb")} again throws it`,
    remote: `Your bombs now wait for ${key("trigger")}`,
  };
  return named && lesson !== "crown" ? `${CAST[named.seat].name}: ${lines[lesson]}` : lines[lesson];
}
