// What is stored of contracts: the player's best at each, and those that they have set.

import * as v from "valibot";
import type { Format, Store } from "../../../../../contract/storage.ts";
import type { TickListener } from "../../../../../contract/view.ts";
import { readableText } from "../../../../../sim/formats/readable.ts";
import { integer } from "../../../../../sim/formats/schemas.ts";
import type { Removable } from "../../../../../ui/widgets/removable.ts";
import { partsIn } from "../../../rules/construction.ts";
import { MAX_CODE_LENGTH, readContract, writeContract } from "../../../rules/contracts/code.ts";
import {
  type Contract,
  contractSchema,
  type Measures,
  measuresSchema,
  plotOf,
  scoreOf,
} from "../../../rules/contracts/contract.ts";
import { packParts } from "../../../rules/packed-parts.ts";
import { type Factory, type GameEvent, layoutSchema } from "../../../rules/state.ts";

interface Best {
  /** The least of each measure, which may come from different solutions. */
  readonly least: Measures;
  /** The latest solution, as packed parts. */
  readonly layout: string;
}

/** By the contract's number. */
export const BESTS: Format<Readonly<Partial<Record<string, Best>>>> = {
  key: "shapez-mini/contracts",
  title: "Shapez mini contracts",
  migrations: [],
  schema: v.record(v.string(), v.object({ least: measuresSchema, layout: layoutSchema })),
  initial: {},
};

export interface Proved extends Removable {
  /** As it is shared, with its author's result for par. */
  readonly code: string;
}

interface Workshop {
  readonly draft: Contract;
  /** The latest is first. */
  readonly proved: readonly Proved[];
}

export const WORKSHOP: Format<Workshop> = {
  key: "shapez-mini/own-contracts",
  title: "Shapez mini contracts of your own",
  migrations: [],
  schema: v.object({
    draft: contractSchema,
    proved: v.array(
      v.object({
        code: readableText(readContract, MAX_CODE_LENGTH, []),
        removedAt: v.optional(v.nullable(integer(0))),
      }),
    ),
  }),
  initial: {
    draft: {
      ...{ name: "My contract", width: 4, height: 4, walls: [], par: null },
      ports: [
        { x: -1, y: 1, isInlet: true, key: "CuCuCuCu" },
        { x: 4, y: 2, isInlet: false, key: "--CuCu--" },
      ],
      kinds: ["belt", "trash", "cutter", "rotator"],
    },
    proved: [],
  },
};

/** Whether a proved contract is this one, but for its par. */
export const isProofOf = (contract: Contract, { code }: Proved): boolean =>
  writeContract({ ...readContract(code), par: null }) === writeContract({ ...contract, par: null });

export function trackContracts(store: Store): TickListener<Factory, GameEvent> {
  return {
    onEvent({ type }, factory) {
      const { contract, result, options } = factory;
      if (type !== "solved" || !contract || !result) return;
      const number = options.contract;
      const layout = packParts(partsIn(factory, plotOf(contract)));
      if (typeof number === "number") {
        void store.update(BESTS, (bests) => ({
          ...bests,
          [number]: { least: leastOf(result, bests[number]?.least), layout },
        }));
      } else if (!contract.par) {
        void store.update(WORKSHOP, (workshop) => ({
          ...workshop,
          proved: withProof(workshop.proved, contract, result),
        }));
      }
    },
  };
}

function leastOf(one: Measures, other = one): Measures {
  return {
    buildings: Math.min(one.buildings, other.buildings),
    area: Math.min(one.area, other.area),
    ticks: Math.min(one.ticks, other.ticks),
  };
}

/** A contract that is proved again keeps the better result for its par. */
function withProof(proved: readonly Proved[], contract: Contract, result: Measures): Proved[] {
  const earlier = proved.find((each) => isProofOf(contract, each));
  const former = earlier && readContract(earlier.code).par;
  const par = former && scoreOf(former, result) > scoreOf(result, result) ? former : result;
  return [
    { code: writeContract({ ...contract, par }) },
    ...proved.filter((each) => each !== earlier),
  ];
}
