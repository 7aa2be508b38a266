import type { Kind } from "../../../kernels/conveyor/buildings.ts";
import type { PartKind } from "./pieces.ts";

export const TRACKS = ["belts", "mining", "shaping", "finishing"] as const;
export type Track = (typeof TRACKS)[number];

/** Asks for shapes at a rate. It is judged in rounds, and the goal's count is of good rounds running. */
export interface Flow {
  /** All are wanted at once or, if it `isChanging`, a different one in each round. */
  readonly keys: readonly string[];
  /** Of each, a second. */
  readonly rate: number;
  /** One of these spoils the round that it arrives in. So does a key whose turn it is not. */
  readonly banned: readonly string[];
  readonly isChanging: boolean;
  readonly roundSeconds: number;
  /** Nothing counts for this long at the start of a round, while the last shape clears the belts. */
  readonly graceSeconds: number;
}

interface Level {
  readonly name: string;
  readonly key: string;
  readonly count: number;
  /** What completing it unlocks. */
  readonly rewards: readonly PartKind[];
  readonly flow?: Flow;
  /** The place in `SEAMS` of the one that it is meant to be mined from. */
  readonly seam?: number;
}

/** A number of the shape that some level asks for. */
type Price = readonly [level: number, count: number];

/** The numbers and content of one version of the rules. A released table never changes. */
export type Tuning = typeof VERSION_1 & {
  /** Generated goals are rates too. They rise by one a second every `levelsPerStep` levels. */
  readonly endlessFlow?: Omit<Flow, "keys"> &
    Record<"rounds" | "levelsPerStep" | "maxRate", number>;
  /** Recipes may prop up a floating layer, and cut the props away. */
  readonly hasFloatingRecipes?: boolean;
  /** Each patch is cells from the middle of the map, and a place in `SEAMS`. */
  readonly seams?: { readonly patchSize: number; readonly patches: readonly (readonly number[])[] };
};

const level = (name: string, key: string, count: number, ...rewards: PartKind[]): Level => ({
  name,
  key,
  count,
  rewards,
});

const VERSION_1 = {
  /** Each level makes use of the building that the one before it unlocked. */
  levels: [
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
  ],

  /** The goals that are generated after the last level. */
  endless: {
    /** A goal asks for `count` shapes, and `countStep` more for each level past the last. */
    count: 800,
    countStep: 50,
    /** Each layer is symmetric and has one or two kinds of piece, so that it looks designed. */
    patterns: ["aaaa", "aaaa", "abab", "abba", "aabb", "a-a-", "a--a"],
    colourCount: 3,
    layers: { least: 3, most: 4 },
  },

  /** A belt's ticks per item at each tier: from 3 to 10 items a second. */
  tierTicks: [20, 15, 12, 10, 8, 6],

  /** The track that speeds each machine up, and how many of it fill a belt of the same tier. */
  machines: {
    miner: ["mining", 4],
    cutter: ["shaping", 3],
    quadCutter: ["shaping", 4],
    rotator: ["shaping", 2],
    backRotator: ["shaping", 2],
    halfRotator: ["shaping", 2],
    mixer: ["finishing", 4],
    painter: ["finishing", 5],
    patientPainter: ["finishing", 5],
    stacker: ["finishing", 6],
    press: ["finishing", 8],
  } as Partial<Record<Kind, readonly [track: Track, perBelt: number]>>,

  /** What each tier after the first costs. */
  // oxfmt-ignore
  prices: {
    belts:     [[[1, 60]], [[4, 300]],           [[9, 400], [1, 800]],   [[13, 700], [4, 1500]], [[19, 1200], [9, 1500]]],
    mining:    [[[1, 40]], [[3, 150], [2, 100]], [[7, 400], [4, 500]],   [[12, 600], [7, 1000]], [[18, 1200], [11, 1500]]],
    shaping:   [[[2, 50]], [[5, 150], [6, 120]], [[8, 400], [3, 500]],   [[15, 700], [6, 1000]], [[20, 1200], [8, 1500]]],
    finishing: [[[7, 90]], [[8, 200], [9, 150]], [[11, 400], [10, 300]], [[16, 700], [10, 900]], [[22, 1200], [14, 1500]]],
  } as Record<Track, readonly (readonly Price[])[]>,

  /** In fast-forward, the factory runs this many ticks for each tick of the game. */
  fastSpeed: 4,

  /** Where the patches of ore lie. The size of a patch is about the square of its radius. */
  // oxfmt-ignore
  terrain: {
    /** In cells from the middle of the map: circles on the first screen, and squares opposite. */
    firstPatches: [[-9, 0], [11, 2]],
    /** The other five ores share the inner ring, and all seven share the outer ring. */
    innerRing: [[-12, -10], [1, -13], [14, -9], [7, 13], [-9, 12]],
    outerRing: [[-26, -4], [-18, -24], [10, -27], [28, -12], [26, 14], [2, 27], [-22, 19]],
    nearPatchSize: 4,
    /** Farther from the middle than `plotsFrom`, each square plot may have one patch. */
    plotsFrom: 32,
    plotSide: 16,
    patchPercent: 55,
    farPatchSize: { least: 3, most: 7 },
  },
};

const [HEIRLOOM, JEWEL] = ["SyRpSyRp:WwWwWwWw", "CcCbCcCb:RrRrRrRr"];

/** Deposits that yield two items, mixed. */
export const SEAMS = [`${HEIRLOOM}+${JEWEL}`, "w+p"];

const STEADY = { banned: [], isChanging: false, roundSeconds: 10, graceSeconds: 0 };

/** A level that asks for each of `keys` at a rate, for four rounds running. */
const flowLevel = (
  name: string,
  keys: string[],
  rate: number,
  rewards: PartKind[],
  { seam, ...flow }: Partial<Flow> & { seam?: number } = {},
): Level => ({
  ...level(name, keys[0], 4, ...rewards),
  flow: { ...STEADY, keys, rate, ...flow },
  seam,
});

const VERSION_2: Tuning = {
  ...VERSION_1,
  /** Every rate is more than one line of single machines can give, at any tier. */
  levels: [
    ...VERSION_1.levels.slice(0, 11),
    flowLevel("Blue tile", ["RbRbRbRb"], 3, ["patientPainter"]),
    flowLevel("Compass", ["CcCcCcCc:SrSrSrSr"], 2, ["halfRotator"]),
    flowLevel("Bow tie", ["Rb--Rb--:CyCyCyCy"], 2, ["quadCutter"]),
    flowLevel("Button flood", ["RuRuRuRu:CuCuCuCu"], 15, ["storage"]),
    flowLevel("Tea set", ["CrCgCrCg", "RyRyRyRy:SbSbSbSb"], 2, ["press"]),
    flowLevel("Sunflower", ["SgSgSgSg:WyWyWyWy:CuCuCuCu"], 3, [
      "wire",
      "crossing",
      "switch",
      "lamp",
      "gate",
    ]),
    flowLevel("Kite", ["Ru------:--Cr----"], 2, ["filter", "constant"]),
    flowLevel("Heirloom", [HEIRLOOM], 2, ["reader"], { banned: [JEWEL], seam: 0 }),
    flowLevel("Pearl", ["RbRbRbRb:CwCwCwCw"], 2, ["comparator"], {
      banned: ["RbRbRbRb:CpCpCpCp"],
      seam: 1,
    }),
    flowLevel(
      "Traffic lights",
      ["RuRuRuRu:CrCrCrCr", "RuRuRuRu:CyCyCyCy", "RuRuRuRu:CgCgCgCg"],
      2,
      ["and", "or", "xor", "not"],
    ),
    flowLevel("Totem", ["RgRgRgRg:CyCyCyCy:RrRrRrRr:CbCbCbCb"], 2, []),
    flowLevel("Crown jewel", [`${HEIRLOOM}:${JEWEL}`], 2, [], {
      banned: [HEIRLOOM, JEWEL, `${JEWEL}:${HEIRLOOM}`],
      seam: 0,
    }),
    flowLevel(
      "Weathervane",
      ["CuCuCuCu:WrWrWrWr", "RuRuRuRu:SgSgSgSg", "SuSuSuSu:CbCbCbCb"],
      3,
      [],
      { isChanging: true, roundSeconds: 16, graceSeconds: 6 },
    ),
  ],
  endless: { ...VERSION_1.endless, layers: { least: 2, most: 3 } },
  endlessFlow: { ...STEADY, rounds: 4, rate: 2, levelsPerStep: 3, maxRate: 20 },
  hasFloatingRecipes: true,

  /** Until level 16's shape pays for it, sixteen single stackers are too slow for level 15. */
  // oxfmt-ignore
  prices: {
    belts:     [[[3, 30]], [[9, 100]],          [[13, 70], [11, 160]],  [[17, 500], [4, 1200]], [[19, 800], [15, 3000]]],
    mining:    [[[1, 40]], [[4, 100], [5, 60]], [[7, 300], [4, 400]],   [[12, 600], [7, 800]],  [[18, 800], [11, 1500]]],
    shaping:   [[[2, 20]], [[5, 100], [6, 80]], [[8, 300], [3, 400]],   [[14, 500], [6, 800]],  [[20, 800], [8, 1500]]],
    finishing: [[[7, 70]], [[8, 150], [9, 120]], [[16, 200], [10, 300]], [[17, 600], [15, 2000]], [[22, 800], [14, 1500]]],
  },

  terrain: { ...VERSION_1.terrain, nearPatchSize: 7, farPatchSize: { least: 6, most: 9 } },
  // oxfmt-ignore
  seams: { patchSize: 9, patches: [[18, -20, 0], [-20, 7, 0], [16, 22, 1], [-6, -23, 1]] },
};

export const TUNINGS: readonly Tuning[] = [VERSION_1, VERSION_2];

const openings = new WeakMap<Tuning, Map<PartKind, number>>();

/** The first level on which a kind can be built. One that is newer than a table opens as in version 2. */
export function openingLevel(tuning: Tuning, kind: PartKind): number {
  let levels = openings.get(tuning);
  if (!levels) {
    const entries = [VERSION_2, tuning].flatMap((table) =>
      table.levels.flatMap(({ rewards }, index) =>
        rewards.map((each) => [each, index + 2] as const),
      ),
    );
    openings.set(tuning, (levels = new Map(entries)));
  }
  return levels.get(kind) ?? 1;
}
