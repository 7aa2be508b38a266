import { type Kind, KINDS } from "./pieces.ts";

export interface Level {
  readonly name: string;
  readonly key: string;
  readonly count: number;
  /** What completing it unlocks. */
  readonly rewards: readonly Kind[];
}

const level = (name: string, key: string, count: number, ...rewards: Kind[]): Level => ({
  name,
  key,
  count,
  rewards,
});

/** Each level leans on the building that the one before it unlocked. */
export const LEVELS: readonly Level[] = [
  level("Coin", "CuCuCuCu", 15, "cutter"),
  level("Half moon", "----CuCu", 20, "trash"),
  level("Door", "RuRu----", 30, "balancer"),
  level("Spur", "SuSuSuSu", 100, "rotator"),
  level("Bowl", "--CuCu--", 60, "tunnelIn", "tunnelOut"),
  level("Pennant", "Wu------", 60, "painter"),
  level("Cherry", "CrCrCrCr", 70, "backRotator"),
  level("Sprout", "Sg----Sg", 90, "stacker"),
  level("Bullet", "CuCuRuRu", 100, "merger"),
  level("Acorn", "RgCrCrRg", 120, "mixer"),
  level("Pinwheel", "WyWyWyWy", 160, "splitter"),
  level("Brooch", "RpRpRpRp:CuCuCuCu", 180, "patientPainter"),
  level("Compass", "CcCcCcCc:SrSrSrSr", 220, "halfRotator"),
  level("Bow tie", "Rb--Rb--:CyCyCyCy", 240, "quadCutter"),
  level("Beach ball", "CrCyCbCg", 260),
  level("Leaf", "RgCgRgCg:--Sy--Sy", 300, "storage"),
  level("Target", "CrCrCrCr:CwCwCwCw:CrCrCrCr", 350),
  level("Sunflower", "SgSgSgSg:WyWyWyWy:CuCuCuCu", 400, "press"),
  level("Butterfly", "RpCpCpRp:ScCcCcSc", 450),
  level("Lantern", "Rr----Rr:CyCyCyCy:SwSwSwSw", 500),
  level("Koi", "CbCbCbCb:WwWrWwWr:--Cy----", 550),
  level("Totem", "RgRgRgRg:CyCyCyCy:RrRrRrRr:CbCbCbCb", 600),
  level("Stained glass", "RpRpRpRp:CcCcCcCc:SySrSySr:CwCwCwCw", 700),
  level("Crown jewel", "SyRpSyRp:WwWwWwWw:CcCbCcCb:RrRrRrRr", 800),
];

const OPEN_FROM = new Map(
  KINDS.map((kind) => [kind, LEVELS.findIndex(({ rewards }) => rewards.includes(kind)) + 2]),
);

/** The first level on which a kind can be built. */
export function openingLevel(kind: Kind): number {
  return OPEN_FROM.get(kind) ?? 1;
}
