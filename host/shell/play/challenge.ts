// Challenge links: the address of a game, with a score to beat. They need no server.

import type { Launch } from "../../contract/game-ui.ts";
import { modeOf } from "../../contract/manifest.ts";
import type { SavedGame } from "../../contract/saving.ts";
import { InputError } from "../../sim/formats/input-error.ts";
import { readJsonAs } from "../../sim/formats/schemas.ts";
import { parseWholeNumber } from "../../sim/formats/text.ts";
import { rulesOfVersion } from "../../sim/game/logic.ts";
import { hashData } from "../../sim/state/hash.ts";
import { formatPoints } from "../../ui/format.ts";
import type { Game } from "../app/catalogue.ts";
import { isDay } from "../saves/days.ts";
import { MAX_NAME_LENGTH } from "../storage/scores.ts";

export interface Challenge {
  readonly score: number;
  /** Empty if the link has none. */
  readonly name: string;
  readonly rulesVersion: number | undefined;
  /** As JSON text. */
  readonly options: string | null;
}

export function challengeAddress(
  game: string,
  saved: SavedGame,
  score: number,
  name: string,
): string {
  const fields = new URLSearchParams({
    mode: saved.mode,
    seed: String(saved.seed),
    rules: String(saved.rulesVersion),
    options: JSON.stringify(saved.options),
    by: name,
    beat: String(score),
  });
  return `#/play/${game}?${fields.toString()}`;
}

/** Null unless the game is the daily that its mode and date lead to. */
export function dailyAddress(
  { manifest, ui }: Game,
  saved: SavedGame,
  score: number,
): string | null {
  const { mode, seed, options } = saved;
  const isDaily =
    modeOf(manifest, mode).isDaily &&
    isDay(seed) &&
    hashData(options) === hashData(ui.launch(mode, undefined).options);
  return isDaily ? `#/play/${manifest.id}?mode=${mode}&day=${seed}&beat=${score}` : null;
}

export function challengeIn(fields: URLSearchParams): Challenge | undefined {
  const score = parseWholeNumber("the score to beat", fields.get("beat"));
  if (score === undefined) return undefined;
  return {
    score,
    name: (fields.get("by") ?? "").slice(0, MAX_NAME_LENGTH).trim(),
    rulesVersion: parseWholeNumber("the rules' version", fields.get("rules")),
    options: fields.get("options"),
  };
}

/** Null if the link leaves the options to its mode and level. Throws `InputError` for bad ones. */
export function launchOf({ logic, ui }: Game, challenge: Challenge): Launch | null {
  const { optionsSchema } = rulesOfVersion(logic, challenge.rulesVersion ?? logic.rules.version);
  if (challenge.options === null) return null;
  const options = readJsonAs(optionsSchema, challenge.options);
  const launch = options === undefined ? null : ui.launchChallenge?.(options);
  if (!launch) throw new InputError("this challenge is damaged, or comes from a newer Gridcade");
  return launch;
}

const ownerOf = ({ name }: Challenge): string => (name ? `${name}’s` : "your friend’s");

export const describeChallenge = (challenge: Challenge): string =>
  `Beat ${ownerOf(challenge)} ${formatPoints(challenge.score)}`;

export function judgeChallenge(challenge: Challenge, score: number): string {
  const [lead, target] = [
    score - challenge.score,
    `${ownerOf(challenge)} ${formatPoints(challenge.score)}`,
  ];
  if (lead === 0) return `You matched ${target} exactly!`;
  return lead > 0
    ? `You beat ${target} by ${formatPoints(lead)}!`
    : `${formatPoints(-lead)} short of ${target}.`;
}
