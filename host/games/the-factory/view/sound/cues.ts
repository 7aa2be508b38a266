import type { Speaker } from "../../../../audio/mixer.ts";
import type { Song } from "../../../../audio/song.ts";
import type { Sound } from "../../../../audio/voice.ts";
import { clamp } from "../../../../gfx/motion.ts";
import { ATTACKS } from "../../rules/enemies/attacks.ts";
import { isBoss } from "../../rules/enemies/bestiary.ts";
import type { GameEvent } from "../../rules/events.ts";
import { isNear } from "../../rules/geometry.ts";
import type { Phase, Run } from "../../rules/state.ts";
import { type Sector, STOREYS } from "../../rules/storeys.ts";
import { TUNING } from "../../rules/tuning.ts";
import { tiles } from "../../rules/units.ts";
import { bossOf } from "../sights.ts";
import { ATTACK_SOUNDS, GUNSHOTS, SOUNDS } from "./effects.ts";
import {
  ASSEMBLY_SONG,
  BOSS_SONG,
  CORE_SONG,
  DAWN_SONG,
  FOUNDRY_SONG,
  IDLE_SONG,
  LAST_STAND_SONG,
} from "./music.ts";

const EARSHOT = tiles(16);
const SECTOR_SONGS: Record<Sector, Song> = {
  assembly: ASSEMBLY_SONG,
  foundry: FOUNDRY_SONG,
  core: CORE_SONG,
};
const PHASE_SOUNDS: Partial<Record<Phase, Sound>> = {
  cleared: SOUNDS.clear,
  lift: SOUNDS.lift,
  dying: SOUNDS.death,
  escape: SOUNDS.victory,
};

type Cue<Event> = Sound | ((event: Event) => Sound | undefined);

const soundsOf = ({ attack }: { attack: keyof typeof ATTACKS }): readonly Sound[] => {
  const { strike } = ATTACKS[attack];
  return ATTACK_SOUNDS[strike.type === "volley" ? strike.shot : strike.type];
};

/** Every event has its sound. */
const CUES: { [Type in GameEvent["type"]]: Cue<GameEvent & { type: Type }> } = {
  fired: ({ weapon }) => GUNSHOTS[weapon],
  kicked: ({ hasLanded }) => (hasLanded ? SOUNDS.kick : SOUNDS.swing),
  rolled: SOUNDS.roll,
  heroFell: SOUNDS.fall,
  heroHurt: SOUNDS.hurt,
  discharged: SOUNDS.discharge,
  slowed: SOUNDS.slow,
  quickened: SOUNDS.quicken,
  swapped: SOUNDS.swap,
  ranDry: SOUNDS.dry,
  alarm: SOUNDS.alarm,
  shotEnded: SOUNDS.patter,
  blocked: SOUNDS.block,
  bounced: SOUNDS.bounce,
  parried: SOUNDS.parry,
  switched: SOUNDS.doors,
  barrelLit: SOUNDS.fuse,
  barrelLanded: SOUNDS.drum,
  barrelFell: SOUNDS.fall,
  exploded: SOUNDS.blast,
  collected: ({ pickup }) => (pickup === "repair" ? SOUNDS.repair : SOUNDS.arm),
  upgraded: SOUNDS.upgrade,
  phaseBegan: ({ phase }) => PHASE_SOUNDS[phase],
  arrived: ({ kind }) => (isBoss(kind) ? SOUNDS.roar : SOUNDS.land),
  noticed: SOUNDS.notice,
  gaveUp: SOUNDS.shrug,
  stunned: SOUNDS.stun,
  dodged: SOUNDS.dodge,
  raged: SOUNDS.roar,
  woundUp: (event) => soundsOf(event)[0],
  struck: (event) => soundsOf(event)[1],
  enemyHurt: SOUNDS.hit,
  enemyDied: ({ kind, cause }) =>
    isBoss(kind) ? SOUNDS.bossWreck : cause === "pit" ? SOUNDS.fall : SOUNDS.wreck,
};

const IN_TUNE: readonly GameEvent["type"][] = [
  "collected",
  "upgraded",
  "phaseBegan",
  "alarm",
  "switched",
];

export function playEvent(speaker: Speaker, event: GameEvent, { hero }: Run): void {
  const cue = CUES[event.type] as Cue<GameEvent>;
  const sound = typeof cue === "function" ? cue(event) : cue;
  const at = "at" in event ? event.at : hero;
  if (!sound || !isNear(at, hero, EARSHOT)) return;
  speaker.play(sound, {
    pan: clamp((at.x - hero.x) / EARSHOT, -0.7, 0.7),
    isInTune: IN_TUNE.includes(event.type),
  });
}

export function songFor({ phase, floor }: Run, isAttract: boolean): Song | null {
  if (isAttract || phase === "cleared" || phase === "lift") return IDLE_SONG;
  if (phase === "escape" || phase === "won") return DAWN_SONG;
  if (phase !== "fight") return null;
  const boss = bossOf(floor);
  if (!boss) return SECTOR_SONGS[STOREYS[floor.number].sector];
  if (boss.act === "arriving") return null;
  return boss.stage === TUNING.boss.stages - 1 ? LAST_STAND_SONG : BOSS_SONG;
}
