// Whether to press the bomb key or the trigger.

import { OPEN } from "../../../../kernels/flames.ts";
import { chance } from "../../../../sim/random.ts";
import { ignoreEvent } from "../../../../sim/rules.ts";
import { beltAt, bombAt, nextRemote } from "../board.ts";
import { throwBomb } from "../bomb-motion.ts";
import { cellAt } from "../geometry.ts";
import type { Bomber } from "../state.ts";
import { canStillOutlast, couldBackfire, ESCAPE_MARGIN_TICKS, hasSureEscape } from "./caution.ts";
import { FOREVER } from "./danger.ts";
import type { Outlook } from "./outlook.ts";
import { cratesInReach, hasBombToSpare, rivalsTrapped, type Situation } from "./situation.ts";

/** It adds no bomb to a chain that is nearer than this to going off. */
const SHORTEST_FUSE_TICKS = 40;

/** `isAtGoal` says that the bot has come here on purpose, and is not just passing. */
export function wantsToDrop(situation: Situation, isAtGoal: boolean): boolean {
  const { outlook, skill, random, reachFrom } = situation;
  const { me, friends, round } = outlook.sight;
  const here = cellAt(me);
  if (!hasBombToSpare(situation) || bombAt(round, here)) return false;
  if (outlook.danger.burnsIn(here) < SHORTEST_FUSE_TICKS) return false;
  // A belt could carry the bomb into a flame.
  if (beltAt(round, here) !== null && outlook.danger.cells.length > 0) return false;

  const near = outlook.rivalsNear(me);
  const burnt = reachFrom(here);
  const wouldWaste = burnt.some((at) => round.powerUps[at] && round.powerUps[at] !== "skull");
  const digs = isAtGoal && !wouldWaste && cratesInReach(situation, here) > 0;
  const attacks =
    near.some((rival) => burnt.includes(cellAt(rival))) && chance(random, skill.attackPercent);
  const trapped = skill.readsRivals && near.length > 0 ? rivalsTrapped(situation, here) : 0;
  const traps = trapped > 0;
  if (!digs && !attacks && !traps) return false;
  if (skill.readsRivals && couldBackfire(outlook, traps)) return false;

  const after = outlook.afterDrop(me);
  if (friends.some((friend) => endangers(outlook, after, friend))) return false;
  const wouldWin = traps && trapped === outlook.sight.rivals.length;
  if (skill.readsRivals) return (wouldWin || canStillOutlast(after)) && hasSureEscape(after, traps);
  return after.hasShelter(me, ESCAPE_MARGIN_TICKS);
}

/** A friend may be a person, who cannot be counted on to run in time. */
function endangers(before: Outlook, after: Outlook, friend: Bomber): boolean {
  const cell = cellAt(friend);
  if (after.danger.burnsIn(cell) < before.danger.burnsIn(cell)) return true;
  return !after.hasShelter(friend, ESCAPE_MARGIN_TICKS);
}

/** Throws the bomb underfoot to get out of a trap, or to land it where it threatens a rival. */
export function wantsToThrow({ outlook, skill }: Situation): boolean {
  const { me, rivals, friends, round } = outlook.sight;
  const bomb = bombAt(round, cellAt(me));
  if (!bomb || me.powers.throw === 0 || !skill.usesTricks) return false;

  const thrown = { ...bomb };
  throwBomb(thrown, me, ignoreEvent);
  const after = outlook.withBombs(round.bombs.map((other) => (other === bomb ? thrown : other)));
  if (!after.hasShelter(me, ESCAPE_MARGIN_TICKS)) return false;
  if (friends.some((friend) => endangers(outlook, after, friend))) return false;
  const isNewlyThreatened = (cell: number): boolean =>
    outlook.danger.burnsIn(cell) === FOREVER && after.danger.burnsIn(cell) < FOREVER;
  return !outlook.hasShelter(me, 0) || rivals.map(cellAt).some(isNewlyThreatened);
}

/** Fires the oldest remote bomb once the bot, its path and its friends are clear of the chain. */
export function wantsToTrigger({ outlook }: Situation, path: readonly number[]): boolean {
  const { me, friends, round } = outlook.sight;
  const oldest = nextRemote(round, me);
  if (!oldest) return false;
  const { danger } = outlook.withBombs(
    round.bombs.map((bomb) => (bomb === oldest ? { ...bomb, fuseTicks: 0 } : bomb)),
  );
  const spared = [...path.slice(0, 3), ...friends.map(cellAt)];
  return spared.every((cell) => round.tiles[cell] !== OPEN || danger.burnsIn(cell) > 0);
}
