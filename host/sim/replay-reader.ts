import * as v from "valibot";
import { sealOf } from "./hash.ts";
import { JsonDocument } from "./json-document.ts";
import type { Logic } from "./logic.ts";
import { Playback, ReplayMismatch } from "./playback.ts";
import { type Replay, REPLAY_FORMAT, REPLAY_VERSION } from "./replay.ts";
import type { Rules } from "./rules.ts";
import { integer, seedSchema } from "./schemas.ts";
import { sizeLimit } from "./text.ts";

const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/, "expected eight hex digits"));

const contentSchema = v.object({
  game: v.string(),
  rulesVersion: integer(1),
  seed: seedSchema,
  options: v.unknown(),
  save: v.unknown(),
  startTick: integer(0),
  endTick: integer(0),
  commands: v.array(v.tupleWithRest([integer(0)], v.unknown())),
  hashes: v.array(v.strictTuple([integer(0), hash])),
  seal: hash,
});

export const checkReplaySize = sizeLimit("a replay", 16, "MB");

/**
 * Reads a replay file and plays it through; the playback comes back at its end. Throws
 * `ReplayMismatch` if it does not verify, and a plain `InputError` if it cannot be read.
 *
 * `breathe` is awaited after every few seconds of play, so that a page can stay responsive.
 */
export async function openReplay(
  text: string,
  logicOf: (game: string) => Promise<Logic | undefined>,
  breathe?: () => Promise<void>,
): Promise<Playback> {
  checkReplaySize(text.length);
  const document = new JsonDocument(text);
  document.checkFormat("a Gridcade replay", REPLAY_FORMAT, REPLAY_VERSION);
  const { seal, ...written } = document.check(contentSchema, document.data);
  const rules = findRules(document, written, await logicOf(written.game));
  checkTicks(document, written, rules);

  const playback = new Playback(rules, checkForGame(document, written, rules));
  for (const [row, [tick]] of written.hashes.entries()) {
    try {
      playback.seek(tick);
    } catch (error) {
      const cause =
        error instanceof ReplayMismatch ? error.message : `it cannot be played up to tick ${tick}`;
      throw new ReplayMismatch(cause, document.errorAt(["hashes", row], cause).line);
    }
    await breathe?.();
  }
  if (seal !== sealOf(written)) {
    const { message, line } = document.errorAt(["seal"], "its seal does not match its content");
    throw new ReplayMismatch(`the replay has been altered: ${message}`, line);
  }
  return playback;
}

function findRules(document: JsonDocument, replay: Replay, logic: Logic | undefined): Rules {
  const { game, rulesVersion } = replay;
  if (!logic) throw document.errorAt(["game"], `there is no game called ${JSON.stringify(game)}`);
  const rules = [logic.rules, ...logic.formerRules].find(({ version }) => version === rulesVersion);
  if (rules) return rules;
  throw document.errorAt(
    ["rulesVersion"],
    `rules version ${rulesVersion} is unknown: it comes from a newer Gridcade; update to play it`,
  );
}

function checkTicks(document: JsonDocument, replay: Replay, rules: Rules): void {
  const { startTick, endTick } = replay;
  const longest = 2 * rules.replayTicks;
  if (endTick < startTick || endTick - startTick > longest) {
    throw document.errorAt(["endTick"], `a replay of this game lasts from 0 to ${longest} ticks`);
  }
  const lastTicks = { commands: endTick - 1, hashes: endTick };
  for (const field of ["commands", "hashes"] as const) {
    let earliest = startTick;
    for (const [row, [tick]] of replay[field].entries()) {
      if (tick < earliest || tick > lastTicks[field]) {
        throw document.errorAt([field, row], `tick ${tick} is out of order or outside the replay`);
      }
      earliest = tick + 1;
    }
  }
  if (replay.hashes.at(-1)?.[0] !== endTick) {
    throw document.errorAt(["hashes"], `the replay is cut short: tick ${endTick} has no hash`);
  }
}

/** Checks the parts whose shape only the game knows. */
function checkForGame(document: JsonDocument, replay: Replay, rules: Rules): Replay {
  const rowSchema = v.tupleWithRest([v.number()], rules.commandSchema);
  return {
    ...replay,
    options: document.check(rules.optionsSchema, replay.options, ["options"]),
    save: replay.save === null ? null : document.check(rules.saveSchema, replay.save, ["save"]),
    commands: document.check(v.array(rowSchema), replay.commands, ["commands"]),
  };
}
