import type { SeatCommand } from "../../sim/game/commands.ts";
import type { Guests } from "../../sim/game/logic.ts";
import { GuestThread } from "./guest-thread.ts";

/**
 * A bot that someone has written, in a seat. After a fault, and until a late answer has come, it
 * stands still.
 */
export class GuestBot {
  /** Since it sat down. */
  faults = 0;
  firstFault: string | null = null;
  private seat = 0;
  private seed = 0;
  /** The one that its module was last told had begun. */
  private round: number | null = null;
  private isReloading = false;
  private isClosed = false;

  private constructor(
    readonly path: string,
    private thread: GuestThread,
  ) {}

  /** Throws `InputError` if the module will not load. */
  static async open(path: string): Promise<GuestBot> {
    return new GuestBot(path, await GuestThread.open(path));
  }

  /** Call before each game. */
  async sit(seat: number, seed: number): Promise<void> {
    [this.seat, this.seed, this.round, this.faults, this.firstFault] = [seat, seed, null, 0, null];
    if (!this.thread.isFree()) await this.reload();
  }

  commands(guests: Guests, state: unknown): readonly SeatCommand[] {
    const { seat, seed, thread } = this;
    const idle = (): readonly SeatCommand[] => guests.commandsFor(state, seat, guests.idle) ?? [];
    const round = guests.roundOf(state);
    if (!thread.isFree()) {
      if (round !== this.round && !this.isReloading)
        this.reload().catch((error: unknown) => this.count(String(error)));
      return idle();
    }
    const observation = guests.observe(state, seat);
    if (!observation) return [];
    const answer = thread.ask({ start: round === this.round ? null : { seat, seed }, observation });
    this.round = round;
    const commands = "value" in answer && guests.commandsFor(state, seat, answer.value);
    if (commands) return commands;
    this.count("fault" in answer ? answer.fault : `it returned ${answer.value}`);
    return idle();
  }

  close(): void {
    this.isClosed = true;
    this.thread.close();
  }

  private count(fault: string): void {
    this.faults++;
    this.firstFault ??= fault;
  }

  private async reload(): Promise<void> {
    this.isReloading = true;
    this.thread.close();
    this.thread = await GuestThread.open(this.path);
    this.isReloading = false;
    if (this.isClosed) this.thread.close();
  }
}
