/**
 * Every number that shapes play. Lengths are in 256ths of a tile and speeds in those per tick, so 16
 * is 3.75 tiles a second. A change here changes how replays play: raise the rules version with it.
 */
export const TUNING = {
  walkSpeed: 16,
  speedPerPowerUp: 2,
  /** A held key slides a bomber to a corridor whose middle is no farther than this. */
  cornerReach: 176,
  /** A second key, pressed no farther than this past a corridor, still takes it. */
  lateTurnReach: 64,
  /** A bomber this close to a safe cell is not burnt. */
  flameMercy: 20,
  /** A press of the bomb key that cannot be met yet is remembered this long. */
  pressBufferTicks: 6,

  startBombs: 1,
  startStrength: 2,
  fuseTicks: 120,
  remoteFuseTicks: 480,
  flameTicks: 30,
  kickSpeed: 36,
  throwTiles: 3,
  throwTicks: 24,
  bounceTicks: 12,

  maxPowerUps: { flame: 6, bomb: 5, speed: 4, kick: 1, throw: 1, remote: 1, shield: 1 },
  shieldGraceTicks: 90,
  curseTicks: 600,
  curseTouchReach: 192,
  sluggishSpeed: 9,
  hastySpeed: 40,

  cratePercent: 74,
  /** Each quarter of the arena hides one power-up from each row; all quarters get the same. */
  prizes: [
    ["flame"],
    ["flame"],
    ["bomb"],
    ["bomb"],
    ["speed"],
    ["kick", "throw"],
    ["remote", "shield", "shield", "kick"],
    ["skull", "skull", "speed"],
  ],

  beltSpeed: 6,
  warpReach: 48,

  roundsToWin: 3,
  readyTicks: 80,
  roundTicks: 90 * 60,
  hitStopTicks: 5,
  verdictTicks: 130,
  scoreboardTicks: 240,
  /** The scoreboard cannot be skipped sooner, so that a stray press does not hide it. */
  scoreboardHoldTicks: 50,
  firstWallTicks: 90,
  /** The walls race round the outside, then slow down to leave time for a fight in the middle. */
  outerWalls: 100,
  wallTicks: { outer: 10, inner: 40 },
  /** Once the last person has fallen, the bots get this long, and then faster walls. */
  hurriedRoundTicks: 120,
  hurriedWallTicks: { outer: 2, inner: 16 },

  ladderLives: 3,
  maxLadderLives: 5,
  points: {
    crate: 10,
    powerUp: 25,
    knockout: { easy: 200, normal: 400, hard: 800, human: 500 },
    round: 1000,
    secondLeft: 10,
    lifeLeft: 1000,
  },
} as const;
