import type { Speaker } from "../../../../audio/mixer.ts";
import type { Song } from "../../../../audio/song.ts";
import type { Sound } from "../../../../audio/voice.ts";
import { isPerson } from "../../rules/board.ts";
import type { GameEvent } from "../../rules/events.ts";
import { columnOf, COLUMNS } from "../../rules/geometry.ts";
import type { Match, Phase } from "../../rules/state.ts";
import { isGoodNews } from "../words.ts";
import { SOUNDS } from "./effects.ts";
import { MATCH_SONG, SUDDEN_DEATH_SONG, STROLLING_SONG } from "./music.ts";

const STEREO_WIDTH = 0.6;
/** The clock ticks aloud, and turns red, for the last of its seconds. */
export const HURRY_SECONDS = 10;

const PLAIN_CUES = {
  bombDropped: SOUNDS.drop,
  bombKicked: SOUNDS.kick,
  bombThrown: SOUNDS.toss,
  bombBounced: SOUNDS.bump,
  bombStopped: SOUNDS.bump,
  crateBroken: SOUNDS.splinter,
  powerUpRevealed: SOUNDS.reveal,
  powerUpBurnt: SOUNDS.sizzle,
  scattered: SOUNDS.toss,
  wallLanded: SOUNDS.wall,
  cursed: SOUNDS.curse,
  shieldBroken: SOUNDS.shield,
  warped: SOUNDS.warp,
  fell: SOUNDS.knockout,
};

export function songFor({ phase, round }: Match): Song | null {
  if (phase === "over") return STROLLING_SONG;
  if (phase !== "fight") return null;
  return round.isSuddenDeath ? SUDDEN_DEATH_SONG : MATCH_SONG;
}

export function playEvent(speaker: Speaker, event: GameEvent, match: Match): void {
  const panOf = (cell: number): number => ((2 * columnOf(cell)) / (COLUMNS - 1) - 1) * STEREO_WIDTH;
  const jingle = (sound: Sound | null): void =>
    void (sound && speaker.play(sound, { isInTune: true }));

  if (event.type === "blast") {
    const [first, ...more] = event.bombCells;
    speaker.play(more.length > 0 ? SOUNDS.chain : SOUNDS.blast, { pan: panOf(first) });
  } else if (event.type === "collected") {
    if (event.powerUp !== "skull")
      jingle(isPerson(match.round, event.seat) ? SOUNDS.collect : SOUNDS.botCollect);
  } else if (event.type === "phaseBegan") {
    jingle(jingleFor(event.phase, match));
  } else if (event.type === "secondPassed") {
    if (event.secondsLeft <= HURRY_SECONDS) jingle(SOUNDS.tick);
  } else if (event.type === "suddenDeath") {
    jingle(SOUNDS.alarm);
  } else {
    speaker.play(PLAIN_CUES[event.type], { pan: "cell" in event ? panOf(event.cell) : 0 });
  }
}

function jingleFor(phase: Phase, match: Match): Sound | null {
  const { winner } = match.round;
  const jingles: Record<Phase, Sound | null> = {
    ready: SOUNDS.ready,
    fight: SOUNDS.go,
    verdict: isGoodNews(match) ? SOUNDS.roundWon : SOUNDS.roundLost,
    scoreboard: winner === null ? null : SOUNDS.trophy,
    over: null,
  };
  return jingles[phase];
}
