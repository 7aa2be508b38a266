import type { Ponder } from "../../../../contract/view.ts";
import type { Board, Wire } from "../../rules/board.ts";
import type { Answer, Question } from "../../rules/questions.ts";
import { orderFor } from "../../rules/orders.ts";
import type { Run } from "../../rules/state.ts";

export const ask = (ponder: Ponder, question: Question, signal: AbortSignal): Promise<Answer> =>
  ponder(question, signal) as Promise<Answer>;

/** Has each board made a level ahead of need, and keeps its solution for hints. */
export class Supplier {
  private readonly answers = new Map<number, Answer | null>();
  private readonly life = new AbortController();
  private failure: Error | null = null;

  /** `custom` is the player's own board, which is shown at once and solved meanwhile. */
  constructor(
    private readonly ponder: Ponder,
    private readonly custom: Board | undefined,
  ) {}

  /** Call on every tick. Returns this level's board once there is one. */
  boardFor(run: Run): Board | undefined {
    if (this.failure) throw this.failure;
    const { custom } = this;
    if (custom) this.request(run.level, { ask: "solve", board: custom, countsTidy: false });
    const level = this.answers.get(run.level) ? run.level + 1 : run.level;
    const order = orderFor(run, level);
    if (order) this.request(level, { ask: "generate", order });
    return custom ?? this.answers.get(run.level)?.board;
  }

  /** The solution's wire for a pair that is not connected, once the solution is known. */
  hintFor({ level, connected }: Run): Wire | undefined {
    return this.answers.get(level)?.solution.wires.find((_, pair) => !connected[pair]);
  }

  dispose(): void {
    this.life.abort();
  }

  private request(level: number, question: Question): void {
    if (this.answers.has(level)) return;
    this.answers.set(level, null);
    ask(this.ponder, question, this.life.signal).then(
      (answer) => this.answers.set(level, answer),
      (error: Error) => (this.failure = error),
    );
  }
}
