// The hub takes anything without a word, so the right shape the wrong way round needs pointing out.

import type { Factory } from "../../rules/state.ts";
import type { Tally } from "./tally.ts";

/** As a cutter gives it: the left or the right. */
const HALF = /^(----\w{4}|\w{4}----)$/;

export interface NearMiss {
  readonly key: string;
  readonly remedy: string;
}

/** What is arriving in place of the order, if only a turn sets the two apart. */
export function nearMissOf({ shapes, goal }: Factory, tally: Tally): NearMiss | null {
  const turned = [2, 1, 3].map((turns) => shapes.rotate(goal.key, turns));
  const key = turned.find((each) => each !== goal.key && tally.rateOf(each) > 0);
  if (!key || tally.rateOf(goal.key) > 0) return null;
  const isOtherHalf = key === turned[0] && HALF.test(key);
  return {
    key,
    remedy: isOtherHalf ? "Use the cutter's other outlet." : "Turn it with a rotator.",
  };
}
