import type { Factory } from "../../rules/state.ts";
import type { DeliveryRates } from "./delivery-rates.ts";

/** The left or the right half of a shape, as a cutter gives it. */
const HALF = /^(----\w{4}|\w{4}----)$/;

export interface NearMiss {
  readonly key: string;
  readonly remedy: string;
}

/**
 * The shape that is arriving in place of the wanted one, if it is that shape turned. The hub accepts
 * anything, so the player might not notice.
 */
export function nearMissOf(
  { shapes, goal, contract }: Factory,
  rates: DeliveryRates,
): NearMiss | null {
  if (contract) return null;
  const turned = [2, 1, 3].map((turns) => shapes.rotate(goal.key, turns));
  const key = turned.find((each) => each !== goal.key && rates.rateOf(each) > 0);
  if (!key || rates.rateOf(goal.key) > 0) return null;
  const isOtherHalf = key === turned[0] && HALF.test(key);
  return {
    key,
    remedy: isOtherHalf ? "Use the cutter's other outlet." : "Turn it with a rotator.",
  };
}
