// What the game calls its players, its power-ups and its results.

import type { Summary } from "../../../contract/game-ui.ts";
import type { RoomContext } from "../../../contract/online.ts";
import { OPEN } from "../../../kernels/flames.ts";
import { capitalised, counted, formatPoints } from "../../../ui/format.ts";
import type { Kind } from "../rules/adventure/species.ts";
import { STAGES } from "../rules/adventure/stages.ts";
import type { ArenaId } from "../rules/arenas.ts";
import { peopleIn } from "../rules/board.ts";
import type { Goal } from "../rules/house-rules.ts";
import { type BotLevel, isBattle } from "../rules/options.ts";
import { reportedBomberOf } from "../rules/score.ts";
import type { Bomber, Match, Round } from "../rules/state.ts";
import { type Curse, POWER_UPS, type PowerUp } from "../rules/tuning.ts";
import { CHARACTERS, TEAMS, teamsOf } from "./art/characters.ts";
import { peopleHere } from "./input/people.ts";

export const POWER_UP_WORDS: Readonly<Record<PowerUp, readonly [name: string, effect: string]>> = {
  flame: ["Flame", "Blasts reach a tile farther"],
  bomb: ["Extra bomb", "One more out at a time"],
  speed: ["Speed", "Run faster"],
  kick: ["Kick", "Walk into a bomb to send it sliding"],
  throw: ["Throw", "Press bomb again while on it"],
  remote: ["Remote", "Your bombs wait for the trigger"],
  shield: ["Shield", "Survive one blast"],
  skull: ["Skull", "A curse that spreads by touch"],
};

export const CURSE_NAMES: Readonly<Record<Curse, string>> = {
  sluggish: "Sluggish",
  hasty: "Too fast",
  muddled: "Back to front",
  butterfingers: "Butterfingers",
  dud: "No bombs",
  feeble: "Tiny flames",
};

/** Each arena's name, and a line on its twist that is shown before a round. */
export const ARENA_WORDS: Readonly<Record<ArenaId, readonly [title: string, twist: string]>> = {
  garden: ["Toy Garden", "Be the last toy standing"],
  works: ["Toy Works", "The belts carry toys and bombs alike"],
  pond: ["Frost Pond", "On ice you slide until you steer"],
  hollow: ["Moonlit Hollow", "A warp takes you to its twin"],
  cove: ["Castle Cove", "Awnings hide whatever is under them"],
  maze: ["Hedge Maze", "Long lanes, and few ways out"],
  line: ["Assembly Line", "Two long belts run opposite ways"],
  rink: ["Skating Rink", "Wide ice, and nowhere to hide"],
  isles: ["Four Glades", "Narrow gaps, or take the warp"],
  keep: ["The Keep", "Four covered gates lead to the yard"],
};

export const MONSTER_NAMES: Readonly<Record<Kind, string>> = {
  snail: "A snail",
  beetle: "A beetle",
  mouse: "A mouse",
  engine: "An engine",
  penguin: "A penguin",
  jack: "A jack",
  ghost: "A ghost",
  moth: "A moth",
  crab: "A crab",
  soldier: "A soldier",
  motherShell: "Mother Shell",
  bigEngine: "Big Engine",
  kingJack: "King Jack",
  oldSheet: "Old Sheet",
  captainClaw: "Captain Claw",
};

const FEW_POWER_UPS = 3;

/** The two lines of the sign before a round. */
export function signFor({ arena, rules, stage }: Round): readonly [title: string, advice: string] {
  if (stage) return [STAGES[stage.index].title, STAGES[stage.index].advice];
  const [title, twist] =
    arena === "drawn" || arena === "stage"
      ? [DRAWN_ARENA, ARENA_WORDS.garden[1]]
      : ARENA_WORDS[arena];
  const allowed = POWER_UPS.filter((powerUp) => !rules.banned.includes(powerUp));
  if (allowed.length > 0 && allowed.length <= FEW_POWER_UPS) {
    const names = new Intl.ListFormat("en-GB").format(
      allowed.map((each) => POWER_UP_WORDS[each][0]),
    );
    return [title, `${GOAL_WORDS[rules.goal][0]}, with only ${names}`];
  }
  return [title, rules.goal === "last" ? twist : GOAL_WORDS[rules.goal][1]];
}

/** What is left to do in a stage of the adventure. Null if it has no exit, as a boss's has not. */
export function taskOf({ stage, tiles }: Round): string | null {
  if (!stage || stage.exit === null) return null;
  const left = stage.monsters.length;
  if (left > 0) return `${counted(left, "monster")} to beat`;
  return tiles[stage.exit] === OPEN
    ? "The way out is open"
    : "The way out is under a crate that glints";
}

export const DRAWN_ARENA = "Home-made arena";

export const GOAL_WORDS: Readonly<Record<Goal, readonly [title: string, task: string]>> = {
  last: ["Last one standing", "The fallen ride carts, and a knockout brings them back"],
  crown: ["Hold the crown", "Wear the crown longest. A touch takes it"],
  paint: ["Paint the floor", "Your flames paint. Most floor wins"],
};

export const inWords = (count: number): string =>
  ["one", "two", "three", "four", "five"][count - 1] ?? String(count);

/** Online, a person goes by their own name. */
export const nameOfSeat = (seat: number, room: RoomContext | null): string =>
  room?.personIn(seat)?.name || CHARACTERS[seat].name;

/** Why a bomber fell. `blamed` has a bit for each seat whose bombs did it. */
export function causeOfFall(seat: number, blamed: number, room: RoomContext | null = null): string {
  if (blamed === 0) return "Squashed!";
  const rival = CHARACTERS.findIndex((_, other) => other !== seat && blamed & (1 << other));
  return rival < 0 ? "Your own bomb!" : `${nameOfSeat(rival, room)}'s bomb!`;
}

export function roleOf(match: Match, bomber: Bomber, room: RoomContext | null): string {
  const { player, seat } = bomber;
  if (player !== "human") return `${capitalised(player)} bot`;
  const people = peopleHere(match.round, room);
  if (people.length === 1 && people[0] === bomber) return "You";
  return room ? nameOfSeat(seat, room) : `Player ${people.indexOf(bomber) + 1}`;
}

/** The tag over a bomber as a round starts. A bot has one only if it is on the side of someone here. */
export function tagOf(match: Match, bomber: Bomber, room: RoomContext | null): string | null {
  if (bomber.player === "human") return roleOf(match, bomber, room);
  const isAlly = peopleHere(match.round, room).some(({ side }) => side === bomber.side);
  return isAlly && teamsOf(match) ? "Friend" : null;
}

function nameOfSide(match: Match, side: number, room: RoomContext | null): string {
  return teamsOf(match) ? TEAMS[side].name : nameOfSeat(side, room);
}

export function roundTitle({ tuning, options, rung, roundNumber, round }: Match): string {
  if (round.stage) return `Stage ${round.stage.index + 1} of ${STAGES.length}`;
  return options.kind === "ladder"
    ? `Fight ${rung + 1} of ${tuning.rungs.length}`
    : `Round ${roundNumber}`;
}

const lossOf = ({ clockTicks }: Round): string =>
  clockTicks === 0 ? "Out of time" : "Out of lives";

export function roundResult(match: Match, room: RoomContext | null = null): string {
  const { winner, bombers, isDecidedOnPoints, stage } = match.round;
  if (stage) return winner === null ? `${lossOf(match.round)}!` : "Cleared!";
  if (match.round.rules.goal === "last" && bombers.every(({ hasFallen }) => hasFallen))
    return "Draw!";
  if (match.options.kind === "ladder" && !isDecidedOnPoints)
    return winner === 0 ? "Cleared!" : "Knocked out!";
  if (winner === null) return "Draw!";
  return `${nameOfSide(match, winner, room)} ${isDecidedOnPoints ? "on points" : "takes it"}!`;
}

export function finalResult(match: Match, room: RoomContext | null = null): string {
  const { winner } = match.round;
  if (match.round.stage) return winner === null ? lossOf(match.round) : "Home at last!";
  if (match.options.kind === "ladder") return winner === 0 ? "Champion!" : "Out of lives";
  return winner === null ? "A draw" : `${nameOfSide(match, winner, room)} wins!`;
}

/** Such as "one normal bot and two easy bots". */
export function describeBots(bots: readonly BotLevel[]): string {
  const groups = [...new Set(bots)].map((level) => {
    const count = bots.filter((bot) => bot === level).length;
    return `${inWords(count)} ${level} bot${count > 1 ? "s" : ""}`;
  });
  return groups.join(" and ");
}

/** Whether a person's side won the round or, among bots alone, any side did. */
export function isWinForPeople(match: Match, room: RoomContext | null): boolean {
  const { winner } = match.round;
  const people = peopleHere(match.round, room);
  return winner !== null && (people.length === 0 || people.some(({ side }) => side === winner));
}

export function summarise(match: Match): Summary {
  const { seat } = reportedBomberOf(match);
  const { score, knockouts, wins } = match.seats[seat];
  const people = peopleIn(match.round).length;
  const steps = (match.round.stage ? STAGES : match.tuning.rungs).length;
  return {
    headline: finalResult(match),
    facts: [
      [people === 1 ? "Score" : `${CHARACTERS[seat].name}'s score`, formatPoints(score)],
      isBattle(match.options)
        ? ["Rounds", `${wins} of ${match.roundNumber}`]
        : ["Reached", `${Math.min(match.rung + 1, steps)} of ${steps}`],
      [match.round.stage ? "Monsters" : "Knockouts", String(knockouts)],
    ],
    isRanked: people > 0,
    sequel: retryOf(match),
  };
}

/** One player who has lost goes on from the stage that they had reached. */
function retryOf({ options, round }: Match): Summary["sequel"] {
  const isLost = options.kind === "adventure" && round.winner === null;
  if (!isLost || !round.stage || peopleIn(round).length !== 1) return undefined;
  const launch = { mode: "adventure", options: { ...options, firstStage: round.stage.index } };
  return { title: "Try the stage again", launch };
}
