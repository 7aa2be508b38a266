import * as v from "valibot";
import type { Saving } from "../../../contract/saving.ts";
import type { Format } from "../../../contract/storage.ts";
import { DIFFICULTIES, type Difficulty, SIDES } from "../../../kernels/circuit.ts";
import { integer } from "../../../sim/formats/schemas.ts";
import { Drafts } from "../../../ui/editor/drafts.ts";
import { counted, formatPoints } from "../../../ui/format.ts";
import { boardSchema, cellSchema } from "../rules/board-schema.ts";
import { type Board, isValidBoard, isValidDraft, type Kind, KINDS } from "../rules/board.ts";
import { placeInSector, sectorOf, SECTORS } from "../rules/star-map/sectors.ts";
import { countConnected, emptyWiring, type GameEvent, type Run } from "../rules/state.ts";
import { blankDraft, type Draft } from "./screens/editor/draft.ts";

export const SAVING: Saving<Run, GameEvent, Board> = {
  describe(run) {
    const { tuning, options, level, score, connected } = run;
    const points = `${formatPoints(score)} points`;
    if (options.mode === "rescue") return `System ${level} of ${tuning.stages.length}, ${points}`;
    if (options.mode === "attack") return `Board ${level}, ${points}`;
    const pairs = run.board
      ? `${countConnected(run)} of ${counted(connected.length, "pair")}`
      : "not begun";
    if (options.mode !== "map") return pairs;
    return `${SECTORS[sectorOf(options.level)].name} ${placeInSector(options.level)}, ${pairs}`;
  },
  matters: ({ type }) => ["phaseBegan", "connected", "advised", "hinted"].includes(type),
  hasProgress: ({ totals, attempt, wires }) =>
    totals.levels > 0 || attempt.hints > 0 || wires.some(({ length }) => length > 0),
  isDecided: ({ options: { mode }, phase, lives }) =>
    phase === "homecoming" ||
    (phase === "failed" && lives === 0) ||
    (phase === "cleared" && mode !== "rescue" && mode !== "attack"),
  /** The player's own board. */
  viewDataSchema: v.pipe(boardSchema, v.check(isValidBoard)),
  carryOver(other, run) {
    // Loading a board would zero the clock, so a try with no board yet takes the other's, unwired.
    const base = run.board ? run : { ...other, ...emptyWiring(other.board), grip: null };
    const ticks = Math.max(other.attempt.ticks, run.attempt.ticks);
    const hints = Math.max(other.attempt.hints, run.attempt.hints);
    const attempt = { ...base.attempt, ticks, hints };
    return { ...base, attempt, totals: { ...base.totals, ticks } };
  },
};

export const DRAFTS = new Drafts<Draft, Draft>({
  key: "space-rescue/draft",
  title: "Space Rescue boards",
  schema: v.pipe(
    v.object({ board: boardSchema, single: v.nullable(cellSchema) }),
    v.check(({ board }) => isValidDraft(board)),
  ),
  blank: blankDraft({ width: 7, height: 7 }),
  read: (draft) => draft,
  write: (draft) => draft,
  nameOf: ({ board: { width, height, pairs } }) =>
    pairs.length === 0 ? null : `${width}×${height}, ${counted(pairs.length, "pair")}`,
});

export interface Preferences {
  /** Crossing a wire cuts only its tail, which comes back if you retreat. */
  readonly cutsTails: boolean;
  /** What was last chosen for free play. */
  readonly side: number;
  readonly difficulty: Difficulty;
  readonly kind?: Kind;
  readonly isTall?: boolean;
}

export const PREFERENCES: Format<Preferences> = {
  key: "space-rescue/preferences",
  title: "Space Rescue settings",
  migrations: [],
  schema: v.object({
    cutsTails: v.boolean(),
    side: integer(SIDES.least, SIDES.most),
    difficulty: v.picklist(DIFFICULTIES),
    kind: v.optional(v.picklist(KINDS)),
    isTall: v.optional(v.boolean()),
  }),
  initial: { cutsTails: false, side: 7, difficulty: "normal" },
};
