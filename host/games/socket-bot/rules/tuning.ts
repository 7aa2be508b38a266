/** The bot's body moves in 256ths of a cell. */
export const CELL = 256;

/** Lengths are in those units, and speeds in those units a tick. */
export const TUNING = {
  halfWidth: 96,
  topSpeed: 24,
  acceleration: 4,
  braking: 6,
  /** Towards the middle of a socket or an elevator, and out of the way of what has just shut. */
  dockingSpeed: 7,
  gravity: 3,
  topFallSpeed: 60,
  rideAcceleration: 2,
  topRideSpeed: 28,
  stretchSpeed: 32,
  /** A held key waits this long before it stretches or rides again, so that a tap goes one stop. */
  repeatTicks: 18,
  /** A press that comes too early is kept this long. */
  wishTicks: 12,
  /** A socket still works from this far beyond its cell. */
  reachBeyond: 90,
  /** How far above its shaft the red elevator climbs before the level is over. */
  exitClimb: 3 * CELL,
  endingTicks: 540,
  /** In situations visited, with each flood of the wires counted as several. */
  solverBudget: 2_000_000,
} as const;
