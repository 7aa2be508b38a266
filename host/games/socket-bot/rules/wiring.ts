import type { Kernels } from "../../../kernels/kernels.ts";
import { readLevel } from "./level/text.ts";
import { Mains } from "./mains.ts";
import { survey } from "./station.ts";

/** Gives the mains of the level that a text describes. */
export type Wiring = (text: string) => Mains;

/** Mains keep nothing from one question to the next, so games of one level share the last that was made. */
export function wiringWith(kernels: Kernels): Wiring {
  let last: { readonly text: string; readonly mains: Mains } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, mains: new Mains(kernels, survey(readLevel(text))) };
    return last.mains;
  };
}
