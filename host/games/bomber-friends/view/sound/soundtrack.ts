import { type Cue, cueIn, type CueTable, inTune } from "../../../../audio/cues.ts";
import type { Song } from "../../../../audio/song.ts";
import type { Sound } from "../../../../audio/voice.ts";
import type { RoomContext } from "../../../../contract/online.ts";
import type { Soundtrack } from "../../../../contract/view.ts";
import { areAngry, isBoss } from "../../rules/adventure/species.ts";
import { hasBoss } from "../../rules/adventure/stage.ts";
import type { GameEvent, Match, Phase } from "../../rules/state.ts";
import { isHere } from "../input/people.ts";
import { turnEvent, turnMatch } from "../scene/turning.ts";
import { isWinForPeople } from "../words.ts";
import { SOUNDS } from "./effects.ts";
import { MATCH_SONG, MENU_SONG, SUDDEN_DEATH_SONG } from "./music.ts";

const STEREO_WIDTH = 0.6;
/** The clock ticks aloud, and turns red, for the last of its seconds. */
export const COUNTDOWN_SECONDS = 10;

const panOf = (cell: number, { round: { grid } }: Match): number =>
  ((2 * grid.columnOf(cell)) / (grid.columns - 1) - 1) * STEREO_WIDTH;

/** For a sound that comes from the side of the arena where its event happened. */
const fromCell =
  (sound: Sound) =>
  ({ cell }: { cell: number }, match: Match): Cue => ({ sound, pan: panOf(cell, match) });

const cuesFor = (room: RoomContext | null): CueTable<Match, GameEvent> => ({
  bombDropped: fromCell(SOUNDS.drop),
  bombKicked: fromCell(SOUNDS.kick),
  bombThrown: fromCell(SOUNDS.toss),
  bombBounced: fromCell(SOUNDS.bump),
  bombStopped: fromCell(SOUNDS.bump),
  blast: ({ bombCells }, match) => ({
    sound: bombCells.length > 1 ? SOUNDS.chain : SOUNDS.blast,
    pan: panOf(bombCells[0], match),
  }),
  crateBroken: fromCell(SOUNDS.splinter),
  powerUpRevealed: fromCell(SOUNDS.reveal),
  powerUpBurnt: fromCell(SOUNDS.sizzle),
  collected: ({ powerUp, seat }, { round }) =>
    powerUp === "skull"
      ? null
      : inTune(isHere(round, seat, room) ? SOUNDS.collect : SOUNDS.botCollect),
  scattered: fromCell(SOUNDS.toss),
  wallLanded: fromCell(SOUNDS.wall),
  suppliesSent: SOUNDS.parachute,
  supplyLanded: fromCell(SOUNDS.bump),
  cartBoarded: SOUNDS.cart,
  returned: inTune(SOUNDS.comeback),
  crowned: inTune(SOUNDS.crown),
  monsterHurt: fromCell(SOUNDS.clang),
  monsterBeaten: ({ kind }) => inTune(isBoss(kind) ? SOUNDS.comeback : SOUNDS.pop),
  monsterWound: fromCell(SOUNDS.whistle),
  monsterLanded: fromCell(SOUNDS.wall),
  monsterAppeared: fromCell(SOUNDS.reveal),
  bombEaten: fromCell(SOUNDS.gulp),
  strikeLanded: fromCell(SOUNDS.sizzle),
  exitOpened: inTune(SOUNDS.crown),
  monstersAngered: inTune(SOUNDS.alarm),
  cursed: SOUNDS.curse,
  shieldBroken: SOUNDS.shield,
  warped: SOUNDS.warp,
  fell: SOUNDS.knockout,
  phaseBegan: ({ phase }, match) => inTune(jingleFor(phase, match, room)),
  secondPassed: ({ secondsLeft }) =>
    secondsLeft <= COUNTDOWN_SECONDS ? inTune(SOUNDS.tick) : null,
  suddenDeath: inTune(SOUNDS.alarm),
});

export function createSoundtrack(
  isAttract: boolean,
  room: RoomContext | null = null,
  isTurned = (): boolean => false,
): Soundtrack<Match, GameEvent> {
  const cues = cuesFor(room);
  return {
    cueFor: (event, match) =>
      isTurned()
        ? cueIn(cues, turnEvent(match.round.grid, event), turnMatch(match))
        : cueIn(cues, event, match),
    songFor({ phase, round }): Song | null {
      if (isAttract || phase === "over") return MENU_SONG;
      if (phase !== "fight") return null;
      const isTense = round.stage
        ? hasBoss(round.stage.index) || areAngry(round)
        : round.isSuddenDeath;
      return isTense ? SUDDEN_DEATH_SONG : MATCH_SONG;
    },
  };
}

function jingleFor(phase: Phase, match: Match, room: RoomContext | null): Sound | null {
  const { winner } = match.round;
  const jingles: Record<Phase, Sound | null> = {
    ready: SOUNDS.ready,
    fight: SOUNDS.go,
    verdict: isWinForPeople(match, room) ? SOUNDS.roundWon : SOUNDS.roundLost,
    scoreboard: winner === null ? null : SOUNDS.trophy,
    over: null,
  };
  return jingles[phase];
}
