import { CHECK_TICKS } from "../net/limits.ts";
import type { Vote } from "../net/protocol.ts";

/** A check is settled without those who have not voted so long after it. */
const PATIENCE_TICKS = 2 * CHECK_TICKS;

export interface Agreement extends Vote {
  /** The players who voted for it. */
  readonly backers: readonly number[];
  /** The members, watchers too, who voted otherwise. */
  readonly dissenters: readonly number[];
}

const keyOf = ({ hash, winners }: Vote): string => `${hash} ${winners?.join()}`;

/**
 * The peers' hashes of a match. The relay runs no game, so the true state is the one that most
 * players have.
 */
export class Ballot {
  private readonly votes = new Map<number, Map<number, Vote>>();

  constructor(private settledTick: number) {}

  add(member: number, vote: Vote, endTick: number): void {
    const { tick } = vote;
    if (tick % CHECK_TICKS > 0 || tick <= this.settledTick || tick > endTick) return;
    if (endTick - tick > 2 * PATIENCE_TICKS) return;
    this.votes.set(tick, (this.votes.get(tick) ?? new Map<number, Vote>()).set(member, vote));
  }

  /**
   * Settles the earliest check, if it is time to. In a tie, a match goes on rather than ends, and then
   * the earlier of `players` is believed. It has `winners` only if more than half of them say so.
   */
  settle(endTick: number, players: readonly number[]): Agreement | null {
    const tick = Math.min(...this.votes.keys());
    const votes = this.votes.get(tick);
    if (!votes) return null;
    if (endTick - tick < PATIENCE_TICKS && !players.every((id) => votes.has(id))) return null;
    this.votes.delete(tick);
    this.settledTick = tick;

    const votersFor = (vote: Vote): number[] =>
      [...votes].filter(([, other]) => keyOf(other) === keyOf(vote)).map(([id]) => id);
    const backersOf = (vote: Vote): number[] =>
      votersFor(vote).filter((id) => players.includes(id));
    const weightOf = (vote: Vote): number => 2 * backersOf(vote).length + (vote.winners ? 0 : 1);
    const cast = players.flatMap((id) => votes.get(id) ?? []);
    const best = cast.sort((one, other) => weightOf(other) - weightOf(one)).at(0);
    if (!best) return null;
    const backers = backersOf(best);
    return {
      ...best,
      winners: 2 * backers.length > players.length ? best.winners : null,
      backers,
      dissenters: [...votes.keys()].filter((id) => !votersFor(best).includes(id)),
    };
  }
}
