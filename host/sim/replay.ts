import { sealOf } from "./hash.ts";

export const REPLAY_FORMAT = "gridcade-replay";
export const REPLAY_VERSION = 1;

/** The commands of one tick, after its number. Ticks without commands are left out. */
export type CommandRow = readonly [tick: number, ...commands: unknown[]];

/** The hash of the state once this many ticks have run. */
export type HashRow = readonly [tick: number, hash: string];

/** A stretch of one game. Ticks count from the start of the game, not of the stretch. */
export interface Replay {
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: number;
  readonly options: unknown;
  /** The state to begin from, or null to begin from the options and seed. */
  readonly save: unknown;
  readonly startTick: number;
  readonly endTick: number;
  readonly commands: readonly CommandRow[];
  /** In order; the last is at `endTick`. */
  readonly hashes: readonly HashRow[];
}

/**
 * The text of a replay file: JSON with a row to a line, so that errors can point into it. The seal
 * catches the edits that the state's hashes cannot, such as a changed command with no lasting effect.
 */
export function writeReplay(replay: Replay): string {
  const { commands, hashes, ...facts } = replay;
  const header = { format: REPLAY_FORMAT, version: REPLAY_VERSION, ...facts };
  const rows = (items: readonly unknown[]): string =>
    `[${items.map((row) => `\n${JSON.stringify(row)}`).join(",")}\n]`;
  const fields = [
    ...Object.entries(header).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`),
    `"commands": ${rows(commands)}`,
    `"hashes": ${rows(hashes)}`,
    `"seal": "${sealOf(replay)}"`,
  ];
  return `{\n${fields.join(",\n")}\n}\n`;
}
