import type { Speaker } from "../../../../audio/mixer.ts";
import type { PlayContext, PlayerInput } from "../../../../contract/view.ts";
import { heldButtons } from "../../../../input/input.ts";
import type { Point } from "../../../../point.ts";
import { fromSeat, type SeatCommand } from "../../../../sim/game/commands.ts";
import { CONTROLS } from "../../controls.ts";
import { BUTTONS, type Command, commandsFor, headingOf } from "../../rules/commands.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Run } from "../../rules/state.ts";
import { backdropOf } from "../scene/backdrop.ts";
import { degreesOf } from "../scene/coordinates.ts";
import { aimAt, assisted } from "./aiming.ts";
import { type Chooser, LiftInput } from "./lift.tsx";

/** The degrees within which the aim snaps to an enemy: with a stick, and with neither stick nor mouse. */
const ASSIST = { stick: 9, none: 180 };

/** Turns people's keys, mouse, pads or touches into commands. */
export class FactoryInput implements PlayerInput<Run, Command, GameEvent> {
  /** Where the mouse is, in pixels, while it is what aims. */
  cursor: Point | null = null;
  private readonly lift: LiftInput;

  /** `placeAt` gives the place on the floor that a pixel shows, in painting units. */
  constructor(
    private readonly play: PlayContext,
    speaker: Speaker,
    private readonly placeAt: (pixel: Point) => Point,
  ) {
    this.lift = new LiftInput(play, speaker);
  }

  /** Those who play at this screen, in the order of their devices. */
  peopleIn({ heroes, options }: Run): Chooser[] {
    const { input, players, room } = this.play;
    const seats = room?.seats ?? [...heroes.keys()].filter((seat) => !options.bots?.includes(seat));
    return seats.slice(0, players.length).map((seat, person) => ({
      hero: heroes[seat],
      device: input.deviceInUse(players[person]),
      controller: input.controller(CONTROLS, players[person]),
    }));
  }

  commands(run: Run): SeatCommand<Command>[] {
    const people = this.peopleIn(run);
    const moves = people.flatMap((person) => {
      const hold = heldButtons(person.controller, BUTTONS);
      return fromSeat(
        person.hero.seat,
        commandsFor(person.hero, hold, this.aim(run, person, hold, person === people[0])),
      );
    });
    if (run.phase === "lift") return [...moves, ...this.lift.commands(run, people)];
    this.lift.close();
    return moves;
  }

  reset(): void {
    this.lift.close();
  }

  hidesTouchControls(run: Run): boolean {
    return backdropOf(run) !== "floor";
  }

  spentAction(run: Run): string | null {
    return this.peopleIn(run).at(0)?.hero.buttons.isSlowSpent ? "slow" : null;
  }

  private aim(
    run: Run,
    { hero, device, controller }: Chooser,
    hold: number,
    hasMouse: boolean,
  ): number {
    const stick = controller.rightStick();
    if (hasMouse) {
      const sample = this.play.input.pointer.findLast(({ kind }) => kind !== "leave");
      this.cursor = stick || device.kind !== "keys" ? null : (sample ?? this.cursor);
      if (this.cursor) return aimAt(run, hero, this.placeAt(this.cursor));
    }
    if (stick) return assisted(run, hero, degreesOf(stick.x, stick.y), ASSIST.stick);
    const ahead = headingOf(hold) ?? hero.aim;
    return hold & (BUTTONS.fire | BUTTONS.kick) ? assisted(run, hero, ahead, ASSIST.none) : ahead;
  }
}
